"""The score pad as a value: booking an entry gives a new pad, so undoing is keeping the old."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypeVar

from kiitos.cards import MOST_CARDS
from kiitos.explanations import counted, listed
from kiitos.referee import entries
from kiitos.referee.entries import Entry
from kiitos.rules import RuleError, Rules
from kiitos.scoring import CHALLENGE_CARDS, PLAYERS, Cost, Piles, RuleCard, RuleCards, ScoreSheet
from kiitos.storage.saved_lines import checked_names
from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet
from kiitos_lexicon.errors import InputError, check_number, printable

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Pad:
    """The score pad at one moment. It never changes: booking an entry gives a new one."""

    names: tuple[str, ...]
    sheet: ScoreSheet
    rule_cards: RuleCards
    leader: int | None = None
    must_flip: int | None = None  # The scorer who has yet to flip a rule card.
    may_take_fifth: int | None = None
    contested: "tuple[Pad, entries.Challenge] | None" = None  # The pad before the last ruling.
    story: str = ""  # What the last entry did, in words.

    @classmethod
    def blank(cls, names: tuple[str, ...], rules: Rules) -> "Pad":
        """The pad at the start of a game."""
        return cls(names, ScoreSheet.blank(len(names), rules), RuleCards(rules))

    @property
    def rules(self) -> Rules:
        """The rules as the rule cards now show them."""
        return self.rule_cards.showing

    @property
    def winners(self) -> tuple[int, ...]:
        """Their seats. There are none until the game is over."""
        return self.sheet.first if self.sheet.is_over else ()

    @property
    def outlook(self) -> str:
        """What the table does next."""
        if self.winners:
            verb = "wins" if len(self.winners) == 1 else "share the win"
            return f"{self._named(self.winners)} {verb} with {max(self.sheet.totals)}."
        if self.must_flip is not None:
            return f"{self.names[self.must_flip]} flips a rule card."
        if self.leader is not None:
            return f"{self.names[self.leader]} leads."
        if not self.sheet.rounds:
            return "Cut the deck: the latest letter leads."
        choose = "chooses" if len(self.sheet.last) == 1 else "cut for the right to choose"
        return f"{self._named(self.sheet.last)} {choose} who leads round {self.sheet.round}."

    def capitals(self, word: str) -> str:
        """A word as this game's cards print it."""
        return printable(self.rules.deck.capitals(word))

    def needs_table(self, entry: Entry) -> bool:
        """Whether an entry hands a caught setter the table, without saying how long it is."""
        match entry, self.contested:
            case entries.Challenge(valid=False, cards=None), _:
                return self.rules.bluff_takes_table
            case entries.Overrule(cards=None), (_, entries.Challenge(valid=True, cards=None)):
                return self.rules.bluff_takes_table
        return False

    def by_name(
        self, values: Sequence[_Value], names: Sequence[str], default: _Value
    ) -> tuple[_Value, ...]:
        """A value for each of this pad's players, rearranged for the players `names`."""
        owned = dict(zip(self.names, values, strict=True))
        return tuple(owned.get(name, default) for name in names)

    @property
    def surplus(self) -> int:
        """How many more cards this round's piles hold than the game has."""
        return self._surplus(self.sheet.piles)

    def check_counts(self, entry: Entry) -> None:
        """Refuse a count that the deck cannot hold. `book` takes one, as saved games may have."""
        match entry:
            case entries.EndRound(positive, negative):
                piles = [Piles(p or 0, n or 0) for p, n in zip(positive, negative, strict=False)]
            case entries.Score(cards=cards):
                piles = [Piles(positive=cards)]
            case (
                entries.PickUp(cards=cards)
                | entries.Challenge(cards=cards)
                | entries.Overrule(cards)
            ):
                piles = [Piles(negative=cards or 0)]
            case _:
                return
        if self._surplus(piles):
            raise RuleError(
                f"that is {sum(map(sum, piles))} cards, but the game has "
                f"{len(self.rules.deck.cards)} letter cards and {CHALLENGE_CARDS} challenge cards: "
                "count them again"
            )

    def book(self, entry: Entry) -> "Pad":  # noqa: C901 (a case for each kind of entry)
        """The pad after an entry. One that is against the rules raises a `RuleError`."""
        self._check_turn(entry)
        # An offer or a ruling lapses with the next entry.
        pad = replace(self, may_take_fifth=None, contested=None)
        match entry:
            case entries.Score(player, cards, word):
                return pad._score(player, cards, word and Alphabet.UNICODE.word(word))
            case entries.PickUp(player, cards):
                return pad._pick_up(player, cards)
            case entries.Challenge():
                return replace(pad._settle(entry), contested=(pad, entry))
            case entries.Overrule(cards):
                return self._overrule(cards)
            case entries.TakeFifth():
                return pad._take_fifth(self.may_take_fifth)
            case entries.Flip(rule_card):
                return pad._flip(RuleCard(rule_card))
            case entries.EndRound(positive, negative):
                return (pad._counted(positive, negative) if positive or negative else pad)._end()
            case entries.ChooseLeader(leader):
                return replace(pad, leader=leader, story=f"{pad._name(leader)} is given the lead.")
            case entries.Join(name, seat):
                return pad._join(name, len(self.names) if seat is None else seat)
            case entries.Leave(player):
                return pad._leave(player)
            case entries.Agree(seasonings, vocabulary):
                return pad._agree(seasonings, vocabulary)
        raise InputError(f"{type(entry).__name__} is not an entry that the referee books")

    def _surplus(self, piles: Sequence[Piles]) -> int:
        positive, negative = sum(p.positive for p in piles), sum(p.negative for p in piles)
        letters = positive + max(0, negative - CHALLENGE_CARDS)
        return max(0, letters - len(self.rules.deck.cards))

    def _check_turn(self, entry: Entry) -> None:
        if self.sheet.is_over:
            raise RuleError("the game is over: undo its last entry to change it")
        if self.must_flip is not None and not isinstance(entry, entries.Flip):
            scorer, unlocked = self.names[self.must_flip], listed(self.rule_cards.unlocked, "or")
            raise RuleError(f"{scorer} scored, and must first flip a rule card: {unlocked}")

    def _score(self, player: int, cards: int, word: str) -> "Pad":
        name = self._name(player)
        check_number("the number of cards in a word", cards, 1, MOST_LETTERS)
        if cards < self.rules.min_length:
            raise RuleError(f"that is too short: a word needs {self.rules.min_length} letters now")
        story = f"Kiitos! {name} takes {cards} cards{word and f' for {self.capitals(word)}'}."
        if word and len(word) != cards:
            story += f" That word has {counted(len(word), 'letter')}: check the count."
        return replace(
            self,
            sheet=self.sheet.add(player, positive=cards),
            leader=player,
            must_flip=player if self.rules.full else None,
            story=story,
        )

    def _pick_up(self, player: int, cards: int, preface: str = "") -> "Pad":
        name = self._name(player)
        check_number("the number of cards picked up", cards, 1, MOST_LETTERS)
        return replace(
            self,
            sheet=self.sheet.add(player, negative=cards),
            leader=player,
            may_take_fifth=player if self.sheet.offers_fifth_card(cards) else None,
            story=f"{preface}{name} picks up {counted(cards, 'card')}.",
        )

    def _settle(self, challenge: entries.Challenge) -> "Pad":
        if self._name(challenge.challenger) == self._name(challenge.setter):
            raise RuleError("only an opponent can challenge: name two different players")
        word = self.capitals(challenge.word)
        ruling = f"{word} stands: " if challenge.valid else f"{word} falls: "
        loser, cost = self.sheet.penalty(
            challenge.challenger, challenge.setter, valid=challenge.valid
        )
        if cost is Cost.TABLE:
            if challenge.cards is None:
                raise RuleError("the caught setter takes the table: say how many cards it has")
            return self._pick_up(loser, challenge.cards, ruling)
        pays = "takes a challenge card" if cost is Cost.CHALLENGE_CARD else "pays a card from hand"
        if not challenge.valid:
            pays = f"takes the letter back, {pays} and goes again"
        story = f"{ruling}{self.names[loser]} {pays}."
        return replace(self, sheet=self.sheet.penalise(loser), story=story)

    def _overrule(self, cards: int | None) -> "Pad":
        if self.contested is None:
            raise RuleError("only a challenge just booked can be overruled")
        before, ruled = self.contested
        pad = before.book(replace(ruled, valid=not ruled.valid, cards=cards or ruled.cards))
        return replace(pad, story=f"Overruled. {pad.story}")

    def _take_fifth(self, player: int | None) -> "Pad":
        if player is None:
            raise RuleError("the fifth card is for one of four players who has just picked up 4")
        return replace(
            self,
            sheet=self.sheet.add(player, negative=1),
            leader=self.sheet.right_of(player),
            story=f"{self.names[player]} takes a fifth card.",
        )

    def _flip(self, card: RuleCard) -> "Pad":
        flipped = self.rule_cards.flip(card)
        story = f"The {card} card now shows: {card.side(flipped.showing)}."
        return replace(self, rule_cards=flipped, must_flip=None, story=story)

    def _counted(self, positive: Sequence[int | None], negative: Sequence[int | None]) -> "Pad":
        if not len(positive) == len(negative) == len(self.names):
            raise InputError("each player has a positive and a negative pile: give both for all")
        piles = tuple(
            Piles(booked.positive if p is None else p, booked.negative if n is None else n)
            for booked, p, n in zip(self.sheet.piles, positive, negative, strict=True)
        )
        for count in chain(*piles):
            check_number("a pile", count, 0, MOST_CARDS)
        return replace(self, sheet=replace(self.sheet, piles=piles))

    def _end(self) -> "Pad":
        sheet = self.sheet.end_round(self.rules)
        scores = zip(self.names, sheet.rounds[-1], strict=True)
        story = f"Round {self.sheet.round} ends: {', '.join(f'{n} {s}' for n, s in scores)}."
        # A simple game's rule cards stay as the table has set them.
        rule_cards = RuleCards(sheet.rules) if sheet.rules.full else self.rule_cards
        return Pad(self.names, sheet, rule_cards, story=story)

    def _join(self, name: str, seat: int) -> "Pad":
        if len(self.names) == max(PLAYERS):
            raise RuleError(f"Kiitos is for {max(PLAYERS)} players at most: one must leave first")
        check_number("a seat", seat, 0, len(self.names))
        names = checked_names([*self.names[:seat], name, *self.names[seat:]])
        return replace(self._seated(names), story=f"{names[seat]} joins the game.")

    def _leave(self, player: int) -> "Pad":
        leaver = self._name(player)
        if len(self.names) == min(PLAYERS):
            raise RuleError(f"Kiitos needs {min(PLAYERS)} players: another must join first")
        names = tuple(name for name in self.names if name != leaver)
        return replace(self._seated(names), story=f"{leaver} leaves the game.")

    def _seated(self, names: tuple[str, ...]) -> "Pad":
        """This pad for other players. Those who stay keep their piles, scores and lead."""
        sheet = replace(
            self.sheet,
            piles=self.by_name(self.sheet.piles, names, Piles()),
            rounds=tuple(self.by_name(scores, names, 0) for scores in self.sheet.rounds),
        )
        leader = None if self.leader is None else self.names[self.leader]
        seat = names.index(leader) if leader in names else None
        return replace(self, names=names, sheet=sheet, leader=seat)

    def _agree(self, seasonings: tuple[str, ...], vocabulary: str) -> "Pad":
        def agreed(rules: Rules) -> Rules:
            return replace(rules, seasonings=seasonings, vocabulary=vocabulary)

        showing = agreed(self.rules)
        return replace(
            self,
            sheet=replace(self.sheet, rules=agreed(self.sheet.rules)),
            rule_cards=self.rule_cards._replace(showing=showing),
            story=f"The rules are now: {showing}.",
        )

    def _name(self, player: int) -> str:
        return self.names[self.sheet.seat(player)]

    def _named(self, players: tuple[int, ...]) -> str:
        return listed([self.names[player] for player in players])
