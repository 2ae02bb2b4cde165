"""Games for tests: stacked deals, random play, and a second count of the score."""

from collections import Counter
from random import Random

from kiitos import Deck, RuleError, Rules
from kiitos.cards import without
from kiitos.game import (
    Challenge,
    Change,
    ChooseLeader,
    Cut,
    Deal,
    Discard,
    Flip,
    Follow,
    Game,
    Host,
    Lead,
    Pass,
    PickUp,
    Record,
    Resign,
    RuleCard,
    Seat,
    Step,
    TakeFifth,
    save_game,
)
from kiitos.rules import Seasoning


class Stacked(Game):
    """A game in which seat 0 leads, with hands padded by letters that no example needs."""

    def __init__(self, *hands, top="", spare=40, **options):
        cards = "".join(hand.ljust(8, "z") for hand in hands) + top + "x" * spare
        super().__init__(len(hands), Rules(deck=Deck(cards), **options))
        self.apply(Cut("z" + min(cards) * (len(hands) - 1)))
        self.apply(Deal(cards))

    def play(self, *actions):
        """Apply actions. Nobody challenges unless a `Challenge` comes next."""
        for action in actions:
            if action != Challenge():
                self.let_stand()
            self.apply(action)
            if action == Challenge():
                self.apply(Host(0).act(self))
        return self

    def let_stand(self):
        while self.decision.step is Step.CHALLENGE:
            self.apply(Pass())
        return self

    def refuses(self, action):
        """Why the action is refused, having checked that it changed nothing."""
        before = snapshot(self.let_stand())
        try:
            self.apply(action)
        except RuleError as error:
            reason = str(error)
        else:
            raise AssertionError(f"{action} was allowed")
        assert snapshot(self) == before
        return reason


def snapshot(game):
    cards = game.cards
    placed = *cards.hands, *cards.face_down, cards.face_up, cards.deck
    progress = game.decision, len(game.history), len(game.events)
    return placed, progress, game.word, game.sheet, game.rule_cards


def random_rules(rng):
    full = rng.random() < 0.4
    return Rules(
        min_length=rng.choice([4, 5] if full else [2, 3, 4, 5]),
        seasonings=[each for each in Seasoning if rng.random() < 0.3],
        full=full,
        rounds=rng.choice([1, 1, 2]),
        **{
            name: rng.random() < 0.3
            for name in ("double", "super_kiitos", "tiebreak", "bluff_takes_table")
        },
    )


def random_action(view, rng, lexicon, daring):
    """Anything that a player might try, legal or not."""
    card = rng.choice(view.hand) if view.hand else None
    step = view.decision.step
    if step is Step.CHALLENGE:
        return Challenge() if rng.random() < daring else Pass()
    if view.follows and rng.random() < 0.7:
        return Follow(*rng.choice(view.follows)[:2])
    if step in (Step.LEAD, Step.TURN) and rng.random() < 0.9 and (card or view.turned_up):
        place = rng.choice([len(view.table), rng.randint(0, len(view.table))])
        table = view.table if view.turned_up else view.table[:place] + card + view.table[place:]
        real = lexicon.find(table, limit=5) if rng.random() > daring else []
        target = rng.choice(real or [table + "".join(rng.choices("aeirst", k=rng.randint(0, 4)))])
        return (
            Change(target, card, place)
            if view.target
            else Lead(target, None if view.turned_up else card)
        )
    others = [Pass(), PickUp(), Discard(card), TakeFifth(), Follow(card or "e")]
    return rng.choice([*others, Flip(rng.choice(list(RuleCard))), ChooseLeader(rng.randrange(2))])


def random_steps(seed, lexicon):
    """Yields a random game after each of its legal actions."""
    rng = Random(seed)
    game, host = Game(rng.randint(2, 4), random_rules(rng)), Host(seed, lexicon)
    daring = rng.choice([0.1, 0.3, 0.9])
    while game.decision:
        assert len(game.history) < 20_000, "the game does not end"
        seat, before = game.decision.player, snapshot(game)
        if seed % 10 == 9 and len(game.history) == 40:
            game.apply(Resign(seed % game.players))
            yield game
            continue
        try:
            game.apply(
                host.act(game)
                if seat is None
                else random_action(game.view(seat), rng, lexicon, daring)
            )
        except RuleError:
            assert snapshot(game) == before
        else:
            yield game


def recount(game):
    """The totals, from the events alone."""
    totals = [0] * game.players
    for event in game.events:
        match type(event).__name__:
            case "RoundBegan":
                positive, negative, value = Counter(), Counter(), 1 + game.rules.double
            case "Scored":
                positive[event.player] += len(event.word)
            case "PickedUp":
                negative[event.player] += len(event.table)
            case "TookChallengeCard" | "Discarded" | "TookFifth":
                negative[event.player] += 1
            case "Flipped" if event.rule_card == "scoring":
                value = 3 - value
            case "RoundEnded":
                totals = [t + positive[p] * value - negative[p] for p, t in enumerate(totals)]
    return tuple(totals)


def check_random_game(seed, lexicon, folder):
    """Every invariant, on one game. Returns the kinds of event that it had."""
    states = []
    for game in random_steps(seed, lexicon):
        cards = game.cards
        placed = "".join(
            [*cards.hands, *cards.face_down, cards.face_up, cards.deck, game.word.table]
        )
        assert not placed or sorted(placed) == sorted(game.rules.deck.cards)
        if game.decision and game.decision.step is Step.TURN:
            on_piles = sum(map(sum, game.sheet.piles)) - (8 - game.sheet.challenge_cards)
            assert on_piles == len(
                without(placed, "".join(cards.hands) + cards.deck + game.word.table)
            )
        states.append(snapshot(game))
    assert game.sheet.totals == recount(game)

    path = folder / f"{seed}.jsonl"
    save_game(path, game, [Seat(f"Seat {n}") for n in range(game.players)])
    record = Record.read(path)
    again = record.new_game()
    assert [snapshot(again) for _ in record.replay(again)] == states
    assert again.events == game.events
    path.unlink()
    return {type(event).__name__ for event in game.events}
