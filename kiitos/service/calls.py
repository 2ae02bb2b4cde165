"""The service, and the calls that it takes. Each name is also the HTTP route `/api/NAME`."""

from collections.abc import Iterable, Mapping
from typing import Self

from kiitos.plumbing.fields import Fields, Json, as_fields
from kiitos.rules import Rules, rules_for
from kiitos.service import games, house, lookups, pad, state
from kiitos.service.matches import ending, playing, screen, sheet
from kiitos.service.requests import Call, arguments
from kiitos.service.room import Room, differences
from kiitos.storage.folder import Folder
from kiitos.storage.house import Overrulable
from kiitos.storage.saved_lines import rules_fields
from kiitos.words.in_play import Words
from kiitos_lexicon.entries import Dictionary
from kiitos_lexicon.errors import check_type, not_one_of
from kiitos_lexicon.files import FilePath
from kiitos_lexicon.lexicon import Lexicon

QUESTIONS: Mapping[str, Call] = {
    "judge": lookups.judge_word,
    "judge/batch": lookups.judge_words,
    "define": lookups.define_word,
    "find": lookups.find_words,
    "hint": lookups.give_hint,
    "game": state.state,
    "version": state.version,
    "health": state.health,
    "games": games.list_games,
    "games/export": games.export_game,
    "house": house.list_house,
    "house/export": house.export_house,
    "matches": sheet.list_matches,
    "matches/view": playing.view_match,
    "matches/screen": screen.show_match,
    "matches/hint": screen.hint_in_match,
    "matches/warm-up": screen.warm_up,
    "matches/review": ending.review_match,
    "stats": games.show_stats,
    "stats/export": games.export_stats,
}
CHANGES: Mapping[str, Call] = {
    "judge/batch": lookups.judge_words,  # It changes nothing, but is too long for a query string.
    "game": pad.new_game,
    "game/entries": pad.book_entry,
    "rules": pad.set_rules,
    "games/resume": games.resume_game,
    "games/import": games.import_game,
    "games/delete": games.delete_game,
    "house": house.rule_on_word,
    "house/import": house.import_house,
    "matches": playing.new_match,
    "matches/seats": playing.take_seat,
    "matches/moves": playing.make_move,
}


class Service:
    """A judge, hints, a shared score pad and matches, which keep their files in `folder`.

    It is safe to share between threads. A call that is refused raises a `KiitosError`.
    Where `rules` differ from the default, they replace the rules that the folder last had.
    `asked_for` names any more of them that should, such as "min_length" to go back to 4.
    """

    def __init__(
        self,
        folder: FilePath,
        *,
        rules: Rules | None = None,
        lexicon: Overrulable | None = None,
        second_opinions: Iterable[Dictionary] = (),
        house: bool = True,
        asked_for: Iterable[str] = (),
    ) -> None:
        files = Folder(folder)
        lexicon = Lexicon.default() if lexicon is None else lexicon
        words = Words(lexicon, files.house_words if house else None, second_opinions)
        words.dictionary()  # A fault in the house words should not wait for a challenge.
        rules = rules_for(rules, None)
        self._room = Room(files, words, rules, _options(rules, asked_for))

    @property
    def notes(self) -> list[str]:
        """What whoever started the service should be told about the game and rules it took up."""
        with self._room.lock:
            return self._room.notes

    def ask(self, name: str, request: Fields | None = None) -> Json:
        """Answer one of `QUESTIONS`, which change nothing."""
        return self._answer(QUESTIONS, name, request)

    def change(self, name: str, request: Fields | None = None) -> Json:
        """Carry out one of `CHANGES`. It is on the disk when this returns."""
        return self._answer(CHANGES, name, request)

    def close(self) -> None:
        """Let go of the folder's files. `with` does this too."""
        self._room.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _answer(self, calls: Mapping[str, Call], name: str, request: Fields | None) -> Json:
        if not isinstance(name, str) or name not in calls:
            raise not_one_of("call", name, ", ".join(calls))
        fields = as_fields({} if request is None else request, "a request")
        return dict(calls[name](self._room, **arguments(calls[name], fields)))


def _options(rules: Rules, asked_for: Iterable[str]) -> Json:
    check_type("asked_for", asked_for, Iterable)
    options, every = differences(rules, Rules()), rules_fields(rules)
    for name in asked_for:
        if not isinstance(name, str) or name not in every:
            raise not_one_of("rule", name, ", ".join(every))
        options[name] = every[name]
    return options
