"""One sitting: people and bots take their decisions, and each is saved before it is shown."""

from collections.abc import Sequence
from random import Random

from kiitos import InputError, Lexicon, RuleError
from kiitos.bots import make_bot
from kiitos.game import Game, Host, Seat
from kiitos.game.events import Event
from kiitos.game.records import line
from kiitos.storage.journal import Journal
from kiitos_cli.terminal.narration import tell
from kiitos_cli.terminal.output import say
from kiitos_cli.terminal.play.keyboard import Keyboard
from kiitos_cli.terminal.prompts import explain
from kiitos_cli.terminal.scores import score_table


class Session:
    def __init__(self, game: Game, seats: Sequence[Seat], seed: str, lexicon: Lexicon) -> None:
        self._game, self._seed = game, seed
        self._names = [seat.name for seat in seats]
        self._host = Host(seed, lexicon)
        self._bots = {at: make_bot(seat.bot, lexicon) for at, seat in enumerate(seats) if seat.bot}
        self._keyboard = Keyboard(self._names, len(seats) - len(self._bots), lexicon)

    def tell(self, happened: Sequence[Event]) -> None:
        tell(happened, self._names)

    def play(self, journal: Journal) -> None:
        game = self._game
        try:
            while game.decision:
                happened = self._decide(game.decision.player)
                journal.write([line(*game.history[-1])])
                self.tell(happened)
        finally:
            self._keyboard.before(None, game.events)
        say("\n" + score_table(self._names, game.sheet, game.rules))

    def _decide(self, player: int | None) -> list[Event]:
        game = self._game
        if player is None:
            return game.apply(self._host.act(game))
        # Seeded for each move, so that a resumed game goes on as it would have.
        view, rng = game.view(player), Random(f"{self._seed} move {len(game.history)}")
        if player in self._bots:
            return game.apply(self._bots[player].act(view, rng))
        self._keyboard.before(player, game.events)
        while True:
            try:
                return game.apply(self._keyboard.act(view))
            except (InputError, RuleError) as slip:
                explain(slip)
