"""The service, and the calls that it takes. Each name is also the HTTP route `/api/NAME`."""

from collections.abc import Iterable, Mapping
from typing import Protocol, Self

from kiitos.plumbing.fields import Fields, Json, as_fields, check_keys, filled, keys_of
from kiitos.rules import Rules, rules_for
from kiitos.service import games, house, lookups, pad, state, stats
from kiitos.service.matches import ending, playing, screen, sheet
from kiitos.service.room import Room, differences
from kiitos.storage.folder import Folder
from kiitos.storage.house import Overrulable
from kiitos.storage.saved_lines import rules_fields
from kiitos.words.in_play import Words
from kiitos_lexicon.entries import Dictionary
from kiitos_lexicon.errors import check_type, not_one_of
from kiitos_lexicon.files import FilePath
from kiitos_lexicon.lexicon import Lexicon


class Request(Protocol):
    """A dataclass whose fields are the keys of a call, and whose docstring describes it.

    The type that its `answer` returns is the one declaration of that answer.
    """

    def answer(self, room: Room) -> Fields: ...


QUESTIONS: Mapping[str, type[Request]] = {
    "judge": lookups.JudgeWord,
    "judge/batch": lookups.JudgeWords,
    "define": lookups.DefineWord,
    "find": lookups.FindWords,
    "hint": lookups.GiveHint,
    "game": state.ShowGame,
    "version": state.Version,
    "health": state.Health,
    "games": games.ListGames,
    "games/export": games.ExportGame,
    "house": house.ListHouse,
    "house/export": house.ExportHouse,
    "matches": sheet.ListMatches,
    "matches/view": playing.ViewMatch,
    "matches/screen": screen.ShowMatch,
    "matches/hint": screen.HintInMatch,
    "matches/warm-up": screen.WarmUp,
    "matches/review": ending.ReviewMatch,
    "stats": stats.ShowStats,
    "stats/export": stats.ExportStats,
}
CHANGES: Mapping[str, type[Request]] = {
    "judge/batch": lookups.JudgeWords,  # It changes nothing, but is too long for a query string.
    "game": pad.NewGame,
    "game/entries": pad.Booking,
    "rules": pad.SetRules,
    "games/resume": games.ResumeGame,
    "games/import": games.ImportGame,
    "games/delete": games.DeleteGame,
    "house": house.RuleOnWord,
    "house/import": house.ImportHouse,
    "matches": playing.NewMatch,
    "matches/seats": playing.TakeSeat,
    "matches/moves": playing.MakeMove,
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
        return dict(_read(QUESTIONS, name, request).answer(self._room))

    def change(self, name: str, request: Fields | None = None) -> Json:
        """Carry out one of `CHANGES`. It is on the disk when this returns."""
        return dict(_read(CHANGES, name, request).answer(self._room))

    def close(self) -> None:
        """Let go of the folder's files. `with` does this too."""
        self._room.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _options(rules: Rules, asked_for: Iterable[str]) -> Json:
    check_type("asked_for", asked_for, Iterable)
    options, every = differences(rules, Rules()), rules_fields(rules)
    for name in asked_for:
        if not isinstance(name, str) or name not in every:
            raise not_one_of("rule", name, ", ".join(every))
        options[name] = every[name]
    return options


def _read(calls: Mapping[str, type[Request]], name: str, request: Fields | None) -> Request:
    if not isinstance(name, str) or name not in calls:
        raise not_one_of("call", name, ", ".join(calls))
    kind, fields = calls[name], as_fields({} if request is None else request, "a request")
    check_keys(fields, keys_of(kind), "key")
    return filled(kind, fields)
