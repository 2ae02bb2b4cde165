"""Booking for the prompt and the page. An overruling makes a house word while it stands."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from kiitos.explanations import counted
from kiitos.referee import Challenge, Fix, Insert, Overrule, Redo, Referee, Step, Undo
from kiitos.referee.log import Edit
from kiitos.referee.mends import Action
from kiitos.storage.house import RULINGS, Ruling
from kiitos.words.in_play import Words
from kiitos_lexicon.alphabet import Alphabet, capitals, is_letters

_NOW = {
    "allow": "is now allowed here",
    "ban": "is now banned here",
    None: "is no longer a house word",
}


class _Overruled(NamedTuple):
    ruling: Ruling
    former: Ruling | None


def book(referee: Referee, action: Action, words: Words, ticket: str | None = None) -> str:
    """Book an entry or a mend, and tell what it did.

    The game and the house words change both or neither, and a `ticket` makes a retry harmless.
    """
    if story := referee.story_of(ticket):
        return story
    action = _keeping_its_ruling(action, referee)
    edit = referee.plan(action)
    rulings = _house_changes(action, edit, words)
    news = [edit.story]
    if words.house and rulings:
        with words.house.amending(rulings, referee.path) as former:
            referee.book(_noting(former, action, edit), ticket)
        news += [house_news(referee.pad.capitals(word), rulings[word]) for word in rulings]
    else:
        referee.book(action, ticket)
    if surplus := referee.pad.surplus:
        news.append(f"This round has {counted(surplus, 'card')} more than the deck: check the log.")
    return " ".join(news)


def house_news(word: str, ruling: Ruling | None) -> str:
    return f"{capitals(word)} {_NOW[ruling]}."


def _keeping_its_ruling(action: Action, referee: Referee) -> Action:
    """The words may have changed since, so a fix is judged anew only if its word is another."""
    if not isinstance(action, Fix):
        return action
    old = referee.step(action.number).entry
    match old, action.entry:
        case Challenge() as old, Challenge() as new if old.word == new.word:
            return Fix(action.number, replace(new, valid=old.valid, cards=new.cards or old.cards))
        case Overrule(former=former), Overrule(cards):
            return Fix(action.number, Overrule(cards, former))
    return action


def _house_changes(action: Action, edit: Edit, words: Words) -> dict[str, Ruling | None]:
    """Only a new overruling replaces a ruling that someone has made since an earlier one."""
    old, new, changes = _overruled(edit.old), _overruled(edit.new), {}
    for word in old | new:
        was = old[word].ruling if word in old else new[word].former
        becomes = new[word].ruling if word in new else old[word].former
        is_new = word in new and not isinstance(action, Undo | Redo)
        is_changed = word not in old or word not in new or was != becomes
        if is_changed and (is_new or words.house_rulings().get(word) == was):
            changes[word] = becomes
    return changes


def _overruled(steps: Iterable[Step]) -> dict[str, _Overruled]:
    """For each word, its last overruling in these steps, and its house ruling before the first."""
    found: dict[str, _Overruled] = {}
    for step in steps:
        if isinstance(step.entry, Overrule) and (word := _contested_word(step)):
            former = found[word].former if word in found else RULINGS.get(step.entry.former or "")
            stands = step.after.contested and step.after.contested[1].valid
            found[word] = _Overruled("allow" if stands else "ban", former)
    return found


def _contested_word(step: Step) -> str | None:
    word = step.before.contested[1].word if step.before.contested else ""
    return Alphabet.UNICODE.word(word) if is_letters(word) else None


def _noting(former: Mapping[str, Ruling | None], action: Action, edit: Edit) -> Action:
    """A new overruling notes the house ruling that it replaces, to restore if it is taken back."""
    entry = action.entry if isinstance(action, Fix | Insert) else action
    if not isinstance(entry, Overrule):
        return action
    noted = replace(entry, former=former.get(_contested_word(edit.new[0]) or ""))
    return replace(action, entry=noted) if isinstance(action, Fix | Insert) else noted
