"""The Kettii board, and its moves in words."""

from collections.abc import Sequence
from typing import Any

from kettii import Game, Move
from kettii.board import BASE, ENTRANCE, HOME, RING, Colour, is_safe
from kiitos_cli.terminal.output import paint

_WIDEST_TILE = 4
_MARGIN = 3
_PLAIN = "o"
_HALF_HEIGHTS = (9, 7, 5)
_HALF_WIDTHS = (35, 30, 25)
_RING_NAMES = ("outer", "middle", "inner")
_INWARD = "^>v<"
_LEGEND = "Play goes clockwise.   * safe   r^ b> yv g< rising lanes, safe for their owner"


def rings(game: Game, names: Sequence[str]) -> str:
    """Three squares of 40 tiles, with a rising lane in the middle of each side."""
    canvas = [[" "] * (2 * _HALF_WIDTHS[0] + 2 * _MARGIN) for _ in range(2 * _HALF_HEIGHTS[0] + 1)]

    def write(row: int, column: int, text: str, **style: Any) -> None:
        canvas[row][column : column + len(text)] = [paint(char, **style) for char in text]

    for ring in range(len(_RING_NAMES)):
        (top, left), (bottom, right) = _spot(ring, 14), _spot(ring, 34)
        for row in range(top, bottom + 1):
            edge = "─" * (right - left) if row in (top, bottom) else "│"
            write(row, left, edge, dim=True)
            write(row, right, "│", dim=True)
        for place in range(RING):
            (row, column), (text, colour) = _spot(ring, place), _tile(game, ring, place)
            write(row, column - (len(text) - 1) // 2, text, fg=colour, bold=text != _PLAIN)
    for player, name in enumerate(names):
        row, colour = _HALF_HEIGHTS[0] - len(names) + 2 * player, game.colours[player].name.lower()
        write(row, 19, f"{colour.capitalize()}: {name}", fg=colour, bold=True)
        pieces = enumerate(game.positions[player])
        write(row + 1, 21, "  ".join(f"{label(game, player, n)} {_place(at)}" for n, at in pieces))
    return "\n".join(["", *("".join(row).rstrip() for row in canvas), paint(_LEGEND, dim=True)])


def label(game: Game, player: int, piece: int) -> str:
    return f"{game.colours[player].name[0]}{piece + 1}"


def describe(game: Game, move: Move) -> str:
    piece = label(game, game.player, move.piece)
    if move.start == BASE:
        return f"{piece} comes out with the 6"
    text = f"{piece} moves {move.die}, from {move.start} to {_place(move.end)}"
    if move.end < ENTRANCE and (move.end - 1) // RING > (move.start - 1) // RING:
        text += f" on the {_RING_NAMES[(move.end - 1) // RING]} ring"
    if move.fall:
        victim = label(game, move.fall.player, move.fall.piece)
        return f"{text}, and sends {victim} back to {_place(move.fall.end)}"
    return text + (" (safe)" if is_safe(move.end) and move.end < HOME else "")


def _place(position: int) -> str:
    return {BASE: "base", ENTRANCE: "entrance", HOME: "home"}.get(position, str(position))


def _spot(ring: int, place: int) -> tuple[int, int]:
    """The row and column of a tile. Red's rising lane, place 39, is at the bottom."""
    side, along = divmod((place - 4) % RING, 10)
    down, across = [(5 - along, -5), (-5, along - 5), (along - 5, 5), (5, 5 - along)][side]
    return (
        _HALF_HEIGHTS[0] + round(down * _HALF_HEIGHTS[ring] / 5),
        _MARGIN + _HALF_WIDTHS[0] + across * _HALF_WIDTHS[ring] // 5,
    )


def _tile(game: Game, ring: int, place: int) -> tuple[str, str | None]:
    """A tile's text and colour: its pieces, or else what kind of tile it is."""
    lane = Colour((place + 1) % RING // 10) if place % 10 == 9 else None
    mark = "*" if lane is None and is_safe(place + 1) else ""
    if pieces := game.occupants.get((ring, place)):
        labels = [label(game, *piece) for piece in pieces]
        text = "".join(labels if len(labels) < 3 else [each[0] for each in labels])
        colours = {game.colours[player].name.lower() for player, _ in pieces}
        if len(text) > _WIDEST_TILE:
            text = f"x{len(pieces)}"
        return text + mark, colours.pop() if len(colours) == 1 else None
    if lane is not None:
        return lane.name[0].lower() + _INWARD[lane], lane.name.lower()
    return mark or _PLAIN, None
