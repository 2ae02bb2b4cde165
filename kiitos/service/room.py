"""What every phone in the room shares: the words, the rules, one score pad and the matches."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from kiitos import KiitosError, Rules
from kiitos.explanations import listed
from kiitos.game.match.saved import Matches
from kiitos.plumbing.fields import Fields, Json
from kiitos.referee import Referee
from kiitos.referee.book import KIND
from kiitos.scoring import RuleCards
from kiitos.storage.errors import RecordError
from kiitos.storage.folder import Folder
from kiitos.storage.journal import Journal, Saved
from kiitos.storage.notes import notes_on
from kiitos.storage.room_file import Settings
from kiitos.storage.saved_lines import rules_fields
from kiitos.words.in_play import Words
from kiitos_lexicon.errors import InputError, quoted
from kiitos_lexicon.files import cause, shown


class StaleError(KiitosError):
    """Another phone got there first."""


class Room:
    """Opening one writes nothing. Hold `lock` while using its game or its settings.

    `options` are those of the rules in `started` that somebody asked for.
    """

    def __init__(self, folder: Folder, words: Words, started: Rules, options: Json) -> None:
        self.folder, self.words, self.started, self._options = folder, words, started, options
        self.lock = threading.RLock()
        self.matches = Matches(folder, words)  # They have locks of their own.
        self.referee: Referee | None = None
        self.settings = Settings()
        self._notes: list[str] = []
        self._is_resumed = True
        try:
            self.settings = Settings.read(folder)
        except KiitosError as error:
            self._notes.append(f"The shared rules start afresh, because Kiitos {error}")
        try:
            self._reopen()
        except KiitosError as error:
            self._notes.append(f"The score pad starts empty, because {error}")

    @property
    def game_id(self) -> str | None:
        return os.path.basename(self.referee.path or "") if self.referee else None

    @property
    def in_play(self) -> Referee | None:
        return self.referee if self.referee and not self.referee.pad.winners else None

    @property
    def rule_cards(self) -> RuleCards:
        """The rules in force."""
        return self.in_play.pad.rule_cards if self.in_play else RuleCards(self.next_rules)

    @property
    def next_rules(self) -> Rules:
        """The rules between games: the last game's, as the phones or new options changed them."""
        rules = self.started
        if self.referee:
            pad = self.referee.pad
            # A full game's flips are no choice of where the next game starts.
            rules = replace(pad.sheet.rules if pad.rules.full else pad.rules, deck=rules.deck)
        try:
            return rules.updated(self._chosen)
        except InputError:  # The new options cannot be mixed with the old rules.
            return self.started

    @property
    def notes(self) -> list[str]:
        """What the table should know about the game and the rules that were taken up."""
        rules = self.rule_cards.showing
        overridden = [name for name in differences(rules, self.started) if name in self._options]
        if not (overridden and self._is_resumed):
            return self._notes
        whose = "The resumed game keeps its own rules" if self.in_play else "The last rules stay"
        kept = listed([_in_words(name, rules_fields(rules)[name]) for name in overridden])
        return [*self._notes, f"{whose} ({kept}), in place of those that Kiitos was set up with."]

    def games(self) -> dict[str, str]:
        """The path of each saved score pad, by its id, the last one booked first."""
        return {os.path.basename(path): path for path in self.folder.games(KIND)}

    def saved(self, game: str) -> Saved:
        if not (path := self.games().get(game)):
            raise InputError(f"there is no saved game {quoted(game)}")
        return Saved.read(path, KIND)

    def start(self, names: Sequence[str], rules: Rules, ticket: str | None) -> None:
        rules = rules.for_lexicon(self.words.plain)
        path = self.folder.new_game(KIND)
        referee = Referee(names, rules, path=path, lexicon_name=self.words.name)
        try:
            self._put_on_pad(referee, ticket)
        except KiitosError:
            with suppress(OSError):
                os.remove(path)
            raise
        self._notes, self._is_resumed = [], False

    def take_up(self, game: str) -> None:
        saved = self.saved(game)
        self._put_on_pad(Referee.resume(saved), None)
        self._notes, self._is_resumed = notes_on(saved, self.words.name), True

    def choose(self, rules: Fields) -> None:
        """Change the rules between games."""
        if self.in_play:
            raise StaleError("a game has started, and its rules are in force")
        self.next_rules.updated(rules)  # Refuses those that cannot be mixed.
        self._keep(replace(self.settings, game=self.game_id, chosen=self._chosen | dict(rules)))
        self._is_resumed = False

    def _keep(self, settings: Settings) -> None:
        settings = replace(settings, last_booked=self._last_booked(), options=self._options)
        settings.write(self.folder)
        self.settings = settings

    @contextmanager
    def rewriting(self, path: str) -> Iterator[None]:
        """Free a game's file to be made, replaced or removed. The pad keeps to its own game."""
        game = os.path.basename(path)
        self._keep_game()  # If the room cannot be saved, nothing changes.
        if is_on_pad := game == self.game_id:
            self.close()
            self.referee = None
        try:
            if os.path.exists(path):
                Journal(path, "r+b").close()  # Refused while another Kiitos has it open.
            yield
        except OSError as error:
            raise RecordError(f"cannot change {shown(path)}: {cause(error)}") from error
        finally:
            if is_on_pad and os.path.exists(path):
                self.referee = Referee.resume(path)
        if game == self.settings.replaced and not os.path.exists(path):
            self.settings = replace(self.settings, replaced=None)
        self._keep_game()

    def close(self) -> None:
        with self.lock:  # An entry may be half way to the disk.
            if self.referee:
                self.referee.close()

    @property
    def _chosen(self) -> Json:
        """An option that the service was not last started with is a newer choice than any."""
        options = self._options.items()
        new = {name: value for name, value in options if self.settings.options.get(name) != value}
        return self.settings.chosen | new

    def _keep_game(self) -> None:
        """Note which game is on the pad, so that a newer file does not take its place."""
        self._keep(replace(self.settings, game=self.game_id, chosen=self._chosen))

    def _reopen(self) -> None:
        """Take up the game that was last put on the pad, or booked since at `kiitos table`."""
        games, game = self.games(), self.settings.game
        if self.settings.last_booked != self._last_booked() or game not in (None, *games):
            game = next(iter(games), None)
        if game != self.settings.game:
            self.settings = Settings(game=game)
        if game:
            saved = self.saved(game)
            self.referee = Referee.resume(saved)
            self._notes += notes_on(saved, self.words.name)

    def _last_booked(self) -> str | None:
        for game, path in self.games().items():
            with suppress(OSError):
                return f"{game} {os.path.getsize(path)}"
        return None

    def _put_on_pad(self, referee: Referee, ticket: str | None) -> None:
        game = os.path.basename(referee.path or "")
        replaced = self.game_id if self.in_play else None
        try:
            self._keep(Settings(game=game, replaced=replaced, ticket=ticket))
        except KiitosError:
            referee.close()
            raise
        self.close()
        self.referee = referee


def differences(rules: Rules, others: Rules) -> Json:
    """Those of `rules` that are not as in `others`, as JSON."""
    usual = rules_fields(others)
    return {name: value for name, value in rules_fields(rules).items() if value != usual[name]}


def _in_words(rule: str, value: object) -> str:
    if isinstance(value, list):
        value = " + ".join(value) or "none"
    if isinstance(value, bool):
        value = "on" if value else "off"
    return f"{rule.replace('_', ' ')} {value}"
