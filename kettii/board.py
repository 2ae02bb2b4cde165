"""The three rings. A piece's position is counted from its owner's start."""

from enum import IntEnum

RING = 40
BASE, START, ENTRANCE, HOME = 0, 1, 121, 122
_COLOURED = (1, 9)  # In every stretch of ten tiles.


class Colour(IntEnum):
    """The seats, clockwise."""

    RED = 0
    BLUE = 1
    YELLOW = 2
    GREEN = 3


COLOURS = {
    2: (Colour.BLUE, Colour.GREEN),
    3: (Colour.BLUE, Colour.YELLOW, Colour.GREEN),
    4: tuple(Colour),
}


def tile(colour: Colour, position: int) -> tuple[int, int] | None:
    """The ring, and the place on it as red counts from 0. Base, entrance and home are private."""
    if not BASE < position < ENTRANCE:
        return None
    return (position - 1) // RING, (position - 1 + 10 * colour) % RING


def position_at(colour: Colour, place: tuple[int, int]) -> int:
    """A tile as this colour counts it."""
    ring, offset = place
    return ring * RING + (offset - 10 * colour) % RING + 1


def is_safe(position: int) -> bool:
    """Coloured tiles are safe for all; a rising lane only for its owner."""
    return position % 10 in _COLOURED or position % RING == 0 or position >= ENTRANCE
