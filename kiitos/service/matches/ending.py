"""What a player can learn from a finished match."""

from dataclasses import dataclass
from typing import TypedDict

from kiitos.bots.review import Mistake, review_game, standing_bluffs
from kiitos.cards import Deck
from kiitos.explanations import counted
from kiitos.game import Game, events
from kiitos.game.narration import Narrator
from kiitos.rules import RuleError
from kiitos.service.lookups import Meaning
from kiitos.service.matches.story import meaning_of
from kiitos.service.room import Room
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.lexicon import Lexicon

_MOST_WORDS = 5
_MOST_DECISIONS = 3


class NewWord(TypedDict):
    word: str
    meaning: Meaning | None


class Ending(TypedDict):
    """The `bluffs` that went unchallenged, and the least familiar `words` that others named."""

    bluffs: list[str]
    words: list[NewWord]


class Decision(TypedDict):
    position: str
    advice: str
    reason: str


class Decisions(TypedDict):
    decisions: list[Decision]


@dataclass(frozen=True, kw_only=True)
class ReviewMatch:
    """The costliest decisions of one `seat` in a finished match, in plain words."""

    id: str
    seat: int

    def answer(self, room: Room) -> Decisions:
        game = room.matches.get(self.id).game
        if game.decision:
            raise RuleError("a review shows the hands, so it waits for the end of the match")
        lexicon = room.words.lexicon()
        review = review_game(game, lexicon, vocabulary=Vocabulary.COMMON, seat=self.seat)
        costliest = review.mistakes[:_MOST_DECISIONS]
        return {"decisions": [_in_words(mistake, game.rules.deck) for mistake in costliest]}


def ending(game: Game, seat: int | None, narrator: Narrator, lexicon: Lexicon) -> Ending:
    capitals = narrator.deck.capitals
    return {
        "bluffs": [
            f"{capitals(bluff.word)}, by {narrator.names[bluff.player]} in round {bluff.round}"
            for bluff in standing_bluffs(game, lexicon)
        ],
        "words": [
            {"word": capitals(word), "meaning": meaning_of(word, lexicon)}
            for word in _new_words(game, seat, lexicon)
        ],
    }


def _new_words(game: Game, seat: int | None, lexicon: Lexicon) -> list[str]:
    namings = [event for event in game.events if isinstance(event, events.Named)]
    own = {each.target for each in namings if each.player == seat}
    decent = lexicon.restricted(offensive=False)
    rarity = {
        each.target: list(Vocabulary).index(decent.look_up(each.target).vocabulary)
        for each in namings
        if each.target not in own and each.target in decent
    }
    return sorted(filter(rarity.get, rarity), key=lambda word: -rarity[word])[:_MOST_WORDS]


def _in_words(mistake: Mistake, deck: Deck) -> Decision:
    table, hand = deck.capitals(mistake.table), deck.capitals(mistake.hand)
    position = f"{table} on the table" if table else "your lead"
    points = counted(max(1, round(mistake.cost)), "point")
    return {
        "position": f"Round {mistake.round}: {position}, and {hand} in your hand",
        "advice": f"Your move: {mistake.played}. About {points} better: {mistake.better}.",
        "reason": mistake.reason,
    }
