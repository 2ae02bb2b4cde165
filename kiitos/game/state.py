"""The game itself: one pending decision at a time, with no chance, no dictionary and no I/O."""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple, Self

from kiitos.cards import HAND_SIZE
from kiitos.game import actions, checks, events
from kiitos.game.actions import Action, Decision, Step
from kiitos.game.dealt import Dealt
from kiitos.game.events import Event
from kiitos.game.past import Past
from kiitos.game.view import View
from kiitos.placement import Play, wanted_letters
from kiitos.rules import RuleError, Rules, Seasoning
from kiitos.scoring import PLAYERS, Cost, RuleCard, RuleCards, ScoreSheet, seats_with
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.errors import InputError, check_type

# Most decisions are one of these, so they are made once.
_TURNS = [Decision(Step.TURN, seat) for seat in range(max(PLAYERS))]
_CHALLENGES = [Decision(Step.CHALLENGE, seat) for seat in range(max(PLAYERS))]


class Word(NamedTuple):
    table: str = ""
    target: str = ""  # Empty until the leader names one.
    setter: int = 0


class Naming(NamedTuple):
    """A target that can still be challenged, with what it takes to undo it."""

    before: Word
    card: str
    challenger: int = 0


class Game:
    """The true state, hidden cards included. Players are seat numbers, clockwise from 0.

    `decision` is what the game waits for, or None once it is over. `sheet` has the scores, `events`
    all that has happened, and `history` each decision with the action that answered it.
    """

    def __init__(self, players: int = 2, rules: Rules | None = None) -> None:
        self.rules = Rules() if rules is None else rules
        self.sheet = ScoreSheet.blank(players, self.rules)
        if len(self.rules.deck.cards) <= HAND_SIZE * players:
            raise InputError(f"{players} players need a deck of over {HAND_SIZE * players} cards")
        self.players = players
        self.rule_cards = RuleCards(self.rules)
        self.cards = Dealt.of("", players)
        self.word = Word()
        self.cutting = tuple(range(players))
        self.resigned: tuple[int, ...] = ()
        self.decision: Decision | None = Decision(Step.CUT)
        self.history: list[tuple[Decision, Action]] = []
        self.events: list[Event] = []
        self._naming = Naming(self.word, "")
        self._leader = 0

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody, until the game is over."""
        return () if self.decision else self._ahead()

    def copy(self) -> Self:
        """A game that goes on apart from this one."""
        other = copy(self)
        other.cards = self.cards.copy()
        other.history, other.events = list(self.history), list(self.events)
        return other

    def view(self, player: int | None) -> View:
        """What a player may know or, with None, a spectator."""
        cards, (table, target, setter) = self.cards, self.word
        hand = face_down = ""
        if player is not None:
            hand, face_down = cards.hands[self.sheet.seat(player)], cards.face_down[player]
        return View(
            player,
            self.decision,
            hand,
            table,
            target or None,
            setter if target else None,
            self.rule_cards,
            self.sheet,
            tuple(map(len, cards.hands)),
            len(cards.deck),
            cards.face_up + face_down,
            Past(self.events),
        )

    def apply(self, action: Action) -> list[Event]:
        """Answer the pending decision. An illegal action raises an error and changes nothing."""
        if (decision := self.decision) is None:
            raise RuleError("the game is over")
        answers = _ANSWERS[decision.step]
        if (answer := answers.get(type(action)) or _AT_ANY_TIME.get(type(action))) is None:
            check_type("action", action, Action, "an action of kiitos.game")
            kinds = " or ".join(kind.__name__ for kind in answers)
            raise RuleError(f"the {decision.step} takes {kinds}, not {type(action).__name__}")
        told = len(self.events)
        self.decision = answer(self, decision.player, action)
        self.history.append((decision, action))
        return self.events[told:]

    # Each method below checks before it changes anything, and returns the next decision.

    # A round begins

    def _cut(self, _: None, cut: actions.Cut) -> Decision:
        check_type("a cut", cut.cards, str, "a string of cards")
        if len(cut.cards) != len(self.cutting) or set(cut.cards) - set(self.rules.deck.cards):
            raise RuleError(f"a cut shows one of the deck's cards for each of {len(self.cutting)}")
        self.events.append(events.CardsCut(self.cutting, cut.cards))
        self.cutting = tuple(self.cutting[at] for at in seats_with(max(cut.cards), cut.cards))
        return self._after_cutting()

    def _after_cutting(self) -> Decision:
        if len(self.cutting) > 1:
            return Decision(Step.CUT)
        if self.sheet.rounds:
            return Decision(Step.NEXT_LEADER, self.cutting[0])
        self._leader = self.cutting[0]
        return Decision(Step.DEAL)

    def _choose_leader(self, _: int, choice: actions.ChooseLeader) -> Decision:
        self._leader = self.sheet.seat(choice.leader)
        return Decision(Step.DEAL)

    def _deal(self, _: None, deal: actions.Deal) -> Decision:
        check_type("a deal", deal.cards, str, "a string of cards")
        if "".join(sorted(deal.cards)) != self.rules.deck.cards:
            raise RuleError("a deal holds every card of the deck, once")
        self.cards = Dealt.of(deal.cards, self.players)
        self.events.append(events.RoundBegan(self.sheet.round, self._leader))
        return self._begin_word(self._leader)

    def _begin_word(self, leader: int) -> Decision:
        if Seasoning.FLIP in self.rules.seasonings:
            self.word = Word(self.cards.draw())
            self.events.append(events.TurnedUp(self.word.table))
        return Decision(Step.LEAD, leader)

    # Laying cards

    def _lead(self, player: int, lead: actions.Lead) -> Decision | None:
        target, rules = Alphabet.UNICODE.word(lead.target), self.rule_cards.showing
        if not self.word.table:
            card = self._held(player, lead.card)
            return self._name(player, checks.changing(card, 0, "", target, rules), target)
        if lead.card is not None:
            raise RuleError("under flip the first card comes from the deck: only name a target")
        checks.nameable(self.word.table, target, rules)
        return self._name(player, None, target)

    def _follow(self, player: int, follow: actions.Follow) -> Decision | None:
        (table, target, setter), hands = self.word, self.cards.hands
        card = self._held(player, follow.card)
        play = checks.following(card, follow.position, table, target, self.rule_cards.showing)
        self.cards.take(player, card)
        self.word = Word(play.table, target, setter)
        self.events.append(events.Followed(player, play))
        seconds = Seasoning.SECONDS in self.rules.seasonings and play.table != target
        # Asked whatever the hand holds, or the question would give it away.
        if seconds and hands[player] and self.decision == (Step.TURN, player):
            return Decision(Step.SECOND_CARD, player)
        return self._play_on(player)

    def _change(self, player: int, change: actions.Change) -> Decision | None:
        table, hand, rules = self.word.table, self.cards.hands[player], self.rule_cards.showing
        checks.cannot_follow(table, self.word.target, hand, rules)
        card, target = self._held(player, change.card), Alphabet.UNICODE.word(change.target)
        checks.new_target(target, self.word.target, rules.deck)
        play = checks.changing(card, change.position, table, target, rules)
        self._show_stuck(player)
        return self._name(player, play, target)

    def _show_stuck(self, player: int) -> None:
        wanted = wanted_letters(self.word.table, self.word.target, self.rule_cards.showing.mode)
        self.events.append(events.CouldNotFollow(player, wanted))

    def _name(self, player: int, play: Play | None, target: str) -> Decision | None:
        card, table = (play.card, play.table) if play else ("", self.word.table)
        self.cards.take(player, card)
        self._naming = Naming(self.word, card)
        self.word = Word(table, target, player)
        self.events.append(events.Named(player, play, table, target))
        return self._ask_after(player)

    def _play_on(self, player: int, _: object = None) -> Decision | None:
        if self.word.table == self.word.target:
            return self._score()
        return _TURNS[self._left_of(player)]

    # Challenges

    def _ask_after(self, player: int, _: object = None) -> Decision | None:
        opponent = self._left_of(player)
        if opponent == self.word.setter:
            return self._play_on(opponent)
        if self.sheet.challenge_cards or self.cards.hands[opponent]:
            return _CHALLENGES[opponent]
        return self._ask_after(opponent)  # A player who could not pay cannot challenge.

    def _challenge(self, player: int, _: actions.Challenge) -> Decision:
        self._naming = self._naming._replace(challenger=player)
        return Decision(Step.RULING)

    def _rule(self, _: None, ruling: actions.Ruling) -> Decision | None:
        check_type("a ruling's `valid`", ruling.valid, bool)
        check_type("a ruling's message", ruling.message, str)
        challenger, (_table, target, setter) = self._naming.challenger, self.word
        self.events.append(
            events.Challenged(challenger, setter, target, ruling.valid, ruling.message)
        )
        loser, cost = self.sheet.penalty(challenger, setter, valid=ruling.valid)
        if cost is Cost.TABLE:
            return self._take_table(loser)
        if not ruling.valid:
            self._take_back(setter)
        if cost is Cost.CARD_FROM_HAND:
            can_pay = self.cards.hands[loser]
            return Decision(Step.PAYMENT, loser) if can_pay else self._take_table(loser)
        self.sheet = self.sheet.penalise(loser)
        self.events.append(events.TookChallengeCard(loser))
        return self._after_penalty(loser)

    def _take_back(self, setter: int) -> None:
        self.word, card, _challenger = self._naming
        if card:
            self.cards.give(setter, card)
            self.events.append(events.TookBack(setter, card))

    def _pay(self, loser: int, discard: actions.Discard) -> Decision | None:
        self._discard(loser, discard.card)
        return self._after_penalty(loser)

    def _after_penalty(self, loser: int) -> Decision | None:
        if loser == self._naming.challenger:
            return self._play_on(self.word.setter)
        return Decision(Step.TURN if self.word.target else Step.LEAD, loser)

    def _discard(self, player: int, card: str | None) -> None:
        card = self._held(player, card)
        self.cards.take(player, card)
        self.cards.face_down[player] += card
        self.sheet = self.sheet.add(player, negative=1)
        self.events.append(events.Discarded(player))

    # A word ends

    def _score(self) -> Decision | None:
        word, _target, setter = self.word
        self._clear_table()
        self.sheet = self.sheet.add(setter, positive=len(word))
        self.events.append(events.Scored(setter, word))
        return Decision(Step.FLIP, setter) if self.rules.full else self._end_word(setter)

    def _flip(self, player: int, flip: actions.Flip) -> Decision | None:
        card = RuleCard(flip.rule_card)
        self.rule_cards = self.rule_cards.flip(card)
        self.events.append(events.Flipped(player, card, self.rule_cards.showing))
        return self._end_word(player)

    def _pick_up(self, player: int, _: actions.PickUp) -> Decision | None:
        table, target, _setter = self.word
        if not table:
            raise RuleError("an empty table cannot be picked up: lead, or discard a card")
        if target:
            checks.cannot_follow(table, target, self.cards.hands[player], self.rule_cards.showing)
            self._show_stuck(player)
        return self._take_table(player)

    def _forfeit(self, leader: int, discard: actions.Discard) -> Decision | None:
        if self.word.table:
            raise RuleError("under flip, a leader who names no word picks up the turned card")
        if self.cards.hands[leader] or discard.card is not None:
            self._discard(leader, discard.card)
        return self._end_word(leader)

    def _take_table(self, player: int) -> Decision | None:
        table = self.word.table
        self._clear_table()
        self.sheet = self.sheet.add(player, negative=len(table))
        self.events.append(events.PickedUp(player, table))
        if self.sheet.offers_fifth_card(len(table)) and self.cards.deck:
            return Decision(Step.FIFTH_CARD, player)
        return self._end_word(player)

    def _take_fifth(self, player: int, _: actions.TakeFifth) -> Decision | None:
        self.cards.face_down[player] += self.cards.draw()
        self.sheet = self.sheet.add(player, negative=1)
        self.events.append(events.TookFifth(player))
        return self._refill(player, leader=self.sheet.right_of(player))

    def _clear_table(self) -> None:
        self.cards.face_up += self.word.table
        self.word = Word()

    def _end_word(self, taker: int, _: object = None) -> Decision | None:
        return self._refill(taker, leader=taker)

    def _refill(self, taker: int, *, leader: int) -> Decision | None:
        if not self.cards.can_refill:
            return self._end_round()
        for player in [*range(taker, self.players), *range(taker)]:
            if count := self.cards.refill(player):
                self.events.append(events.Drew(player, count))
        if Seasoning.FLIP in self.rules.seasonings and not self.cards.deck:
            return self._end_round()
        return self._begin_word(leader)

    # A round or the game ends

    def _resign(self, _: int | None, resign: actions.Resign) -> Decision | None:
        if self.sheet.seat(resign.player) in self.resigned:
            raise RuleError("that player has resigned already")
        self.resigned += (resign.player,)
        self.events.append(events.Resigned(resign.player))
        if resign.final or len(self.resigned) == self.players - 1:
            return self._end_round(is_last=True)
        return self.decision

    def _end_round(self, *, is_last: bool = False) -> Decision | None:
        self.sheet = sheet = self.sheet.end_round(self.rule_cards.showing)
        self.rule_cards = RuleCards(self.rules)
        self.events.append(events.RoundEnded(len(sheet.rounds), sheet.rounds[-1], sheet.totals))
        if is_last or sheet.is_over:
            self.events.append(events.GameEnded(self._ahead(), sheet.totals))
            return None
        self.cutting = sheet.last
        return self._after_cutting()

    def _ahead(self) -> tuple[int, ...]:
        totals = [None if at in self.resigned else n for at, n in enumerate(self.sheet.totals)]
        return seats_with(max(total for total in totals if total is not None), totals)

    def _held(self, player: int, card: str | None) -> str:
        return checks.held(card, self.cards.hands[player], self.rules.deck)

    def _left_of(self, player: int) -> int:
        return (player + 1) % self.players


_Answers = dict[type, Callable[[Game, Any, Any], Decision | None]]
_AT_ANY_TIME: _Answers = {actions.Resign: Game._resign}
_ANSWERS: dict[Step, _Answers] = {
    Step.CUT: {actions.Cut: Game._cut},
    Step.DEAL: {actions.Deal: Game._deal},
    Step.LEAD: {
        actions.Lead: Game._lead,
        actions.Discard: Game._forfeit,
        actions.PickUp: Game._pick_up,
    },
    Step.TURN: {
        actions.Follow: Game._follow,
        actions.Change: Game._change,
        actions.PickUp: Game._pick_up,
    },
    Step.SECOND_CARD: {actions.Follow: Game._follow, actions.Pass: Game._play_on},
    Step.CHALLENGE: {actions.Challenge: Game._challenge, actions.Pass: Game._ask_after},
    Step.RULING: {actions.Ruling: Game._rule},
    Step.PAYMENT: {actions.Discard: Game._pay},
    Step.FIFTH_CARD: {actions.TakeFifth: Game._take_fifth, actions.Pass: Game._end_word},
    Step.FLIP: {actions.Flip: Game._flip},
    Step.NEXT_LEADER: {actions.ChooseLeader: Game._choose_leader},
}
