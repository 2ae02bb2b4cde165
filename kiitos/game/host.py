"""The host: shuffles, cuts and looks words up, so that the game needs no chance of its own."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from kiitos.game.actions import Action, Cut, Deal, Ruling, Step
from kiitos.game.events import Event
from kiitos.game.state import Game
from kiitos.rules import RuleError
from kiitos.verdicts import judge
from kiitos_lexicon.entries import Dictionary, checked_dictionary
from kiitos_lexicon.errors import typed


class Host:
    """A round's deal depends only on the seed, so games with one seed can be compared."""

    @typed
    def __init__(
        self,
        seed: int | str,
        lexicon: Dictionary | None = None,
        *,
        second_opinions: Iterable[Dictionary] = (),
    ) -> None:
        self._seed = seed
        self._lexicon = None if lexicon is None else checked_dictionary(lexicon)
        self._second_opinions = tuple(map(checked_dictionary, second_opinions))

    def run(self, game: Game, decide: Callable[[int], Action | None]) -> Iterator[list[Event]]:
        """The game loop. Yields each action's events, until the end or until `decide` has none."""
        while game.decision:
            seat = game.decision.player
            if (action := self.act(game) if seat is None else decide(seat)) is None:
                return
            yield game.apply(action)

    @typed
    def act(self, game: Game) -> Action:
        """The answer to a decision that has no player."""
        cards = game.rules.deck.cards
        match game.decision:
            case (Step.DEAL, _):
                rng = Random(f"{self._seed} deal {game.sheet.round}")
                return Deal("".join(rng.sample(cards, len(cards))))
            case (Step.CUT, _):
                rng = Random(f"{self._seed} cut {len(game.history)}")
                return Cut("".join(rng.choices(cards, k=len(game.cutting))))
            case (Step.RULING, _):
                rules = game.rule_cards.showing
                verdict = judge(
                    game.word.target,
                    rules=rules,
                    lexicon=self._lexicon,
                    second_opinions=self._second_opinions,
                )
                return Ruling(verdict.valid, verdict.message)
        raise RuleError("the game is not waiting for the host")
