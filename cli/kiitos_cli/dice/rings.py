"""The Kettii board, and its moves in words."""

from collections.abc import Sequence

from kettii import Game, Move
from kettii.board import BASE, ENTRANCE, HOME, RING, Colour, is_safe
from kiitos_cli.terminal import padded, paint

_CELL = 5
_HALF_HEIGHTS = (9, 7, 5)
_HALF_WIDTHS = (35, 30, 25)
_RING_NAMES = ("outer", "middle", "inner")
_INWARD = "v<^>"
_LEGEND = "Play goes clockwise.   * safe   r^ b> yv g< rising lanes, safe for their owner"


def rings(game: Game, names: Sequence[str]) -> str:
    """Three squares of 40 tiles, with a rising lane in the middle of each side."""
    cells = {_spot(r, place): _cell(game, r, place) for r in range(3) for place in range(RING)}
    for player, name in enumerate(names):
        row = _HALF_HEIGHTS[0] - len(names) + 2 * player
        cells[row, 18] = _coloured(
            f"{game.colours[player].name.capitalize()}: {name}", game, player
        )
        cells[row + 1, 20] = "  ".join(
            f"{label(game, player, piece)} {_place(position)}"
            for piece, position in enumerate(game.positions[player])
        )
    lines = [""] * (2 * _HALF_HEIGHTS[0] + 1)
    for (row, column), text in sorted(cells.items()):
        lines[row] = padded(lines[row], column) + text
    return "\n".join(["", *(line.rstrip() for line in lines), paint(_LEGEND, dim=True)])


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
        _HALF_WIDTHS[0] + across * _HALF_WIDTHS[ring] // 5,
    )


def _cell(game: Game, ring: int, place: int) -> str:
    mark = "*" if is_safe(place + 1) and place % 10 != 9 else ""
    if pieces := game.occupants.get((ring, place)):
        labels = [label(game, *piece) for piece in pieces]
        text = "".join(labels if len(labels) < 3 else [each[0] for each in labels])
        text = text if len(text) < _CELL else f"x{len(pieces)}"
        mixed = len({player for player, _ in pieces}) > 1
        text = (text + mark)[: _CELL - 1].center(_CELL - 1)
        return paint(text, bold=True) if mixed else _coloured(text, game, pieces[0][0])
    if place % 10 == 9:
        owner = Colour((place + 1) % RING // 10)
        return paint(f" {owner.name[0].lower()}{_INWARD[owner - 2]}", fg=owner.name.lower())
    return f" {mark}" if mark else paint(" .", dim=True)


def _coloured(text: str, game: Game, player: int) -> str:
    return paint(text, fg=game.colours[player].name.lower(), bold=True)
