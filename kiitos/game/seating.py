"""Players as people name them: a person's name, or `bot:LEVEL`."""

import secrets
from collections.abc import Collection, Sequence

from kiitos.game.records import Seat
from kiitos.storage.saved_lines import checked_names, checked_seed
from kiitos_lexicon.errors import check_type, not_one_of, reject_bare_string

_BOT = "bot:"


def seats_of(players: Sequence[str], levels: Collection[str], opponent: str) -> tuple[Seat, ...]:
    """Nobody named means you, and one player alone gets the `opponent`."""
    reject_bare_string(players, "players")
    players = [*players] or ["You"]
    for player in players:
        check_type("a player", player, str, "a name or `bot:LEVEL`")
    if len(players) == 1:
        players = ["You", *players] if _level(players[0], levels) else [*players, _BOT + opponent]
    bots = [_level(player, levels) for player in players]
    names = []
    for seat, (player, level) in enumerate(zip(players, bots, strict=True)):
        number = f" {bots[: seat + 1].count(level)}" if bots.count(level) > 1 else ""
        names.append(f"{level.capitalize()} bot{number}" if level else player)
    return tuple(map(Seat, checked_names(names), bots))


def seed_or_chance(seed: int | str | None) -> str:
    return checked_seed(secrets.randbelow(10**12) if seed is None else seed)


def _level(player: str, levels: Collection[str]) -> str | None:
    if not player.lower().startswith(_BOT):
        return None
    level = player[len(_BOT) :].lower()
    if level not in levels:
        raise not_one_of("bot", level, ", ".join(levels))
    return level
