"""Playing on past a change: the word that a stuck player would name, and where it would lead."""

from collections.abc import Sequence

from kiitos.bots.lookahead import Ending, Line, Lookahead
from kiitos.bots.scouting import Scout
from kiitos.bots.valuation import Fate

_WORTH_PLAYING = 1 / 25  # A change that is less likely keeps its fitted worth.
_MOST_REPLIES = 14
_BELIEVED = 0.7  # The reply is a guess, so the fitted worth keeps the rest of the say.


class Replies:
    """Each seat's scout chooses by what that player can know, which is not the viewer's hand."""

    def __init__(self, ahead: Lookahead, scouts: Sequence[Scout], beam: int) -> None:
        self._ahead, self._scouts, self._beam = ahead, scouts, beam
        self._gains: dict[tuple[str, int, tuple[str, ...]], list[tuple[float, int]]] = {}

    def gain(self, endings: Sequence[Ending]) -> float:
        """The points that playing the changes out adds to the endings' own."""
        ahead, gain = self._ahead, 0.0
        for ending in endings:
            if ending.fate is Fate.CHANGES and ahead.chance(ending.samples) >= _WORTH_PLAYING:
                for more, samples in self._gains_after(ending):
                    gain += more * ahead.chance(samples & ending.samples)
        return _BELIEVED * gain

    def _gains_after(self, change: Ending) -> list[tuple[float, int]]:
        """For each way that the change turns out: its worth over the fitted, and its samples."""
        key, worth = (change.table, change.player, change.laid), self._ahead.worth
        if key not in self._gains:
            played = self._played_out(change)
            self._gains[key] = [(worth(end) - worth(change), end.samples) for end in played]
        return self._gains[key]

    def _played_out(self, change: Ending) -> list[Ending]:
        """For every sample that reaches this table, so that all the words through it share it."""
        ahead, (_, player, table, _, laid) = self._ahead, change
        stuck, waiting = Line(table, "", player, laid), self._reaching(laid)
        starts = [
            (play, stuck.after(player, play), able)
            for play in ahead.books[player].onward(table)
            if (able := waiting & ahead.holders(stuck, player, play.card))
        ]
        scout, endings = self._scouts[player], list[Ending]()
        picking_up = ahead.values.ending(Fate.PICKS_UP, player, len(table), player)
        replies = 0
        for prospect in scout.prospects(starts, self._beam):
            if prospect.promise < picking_up:
                return [*endings, Ending(Fate.PICKS_UP, player, table, waiting, laid)]
            if chosen := waiting & prospect.samples:
                line = stuck.after(player, prospect.opening)._replace(target=scout.word(prospect))
                endings += ahead.after_turn(line, player, chosen)
                waiting ^= chosen
                replies += 1
                if not waiting or replies == _MOST_REPLIES:
                    break
        return endings

    def _reaching(self, laid: Sequence[str]) -> int:
        """The samples in which everybody held the cards that they have laid."""
        samples = self._ahead.everything
        for player, cards in enumerate(laid):
            for card in cards:
                samples &= self._ahead.holding(player)[card * cards.count(card)]
        return samples
