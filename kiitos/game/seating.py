"""Players as people name them: a person's name, or a bot's level with or without `bot:`."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from kiitos.game.records import Seat
from kiitos.storage.saved_lines import LONGEST_NAME, checked_names
from kiitos_lexicon.errors import check_type, not_one_of, typed

Player = TypeVar("Player")

_BOT = "bot:"


def level_in(text: str, levels: Collection[str]) -> str | None:
    """The level that `easy`, `Easy` or `bot:easy` names."""
    level = text.lower().removeprefix(_BOT)
    return level if level in levels else None


def is_person(player: object, levels: Collection[str]) -> bool:
    """Among players, `easy` is a bot and `Easy` somebody's name."""
    return isinstance(player, str) and player not in levels and not player.lower().startswith(_BOT)


def with_company(
    players: Iterable[Player], levels: Collection[str], opponent: str
) -> list[Player | str]:
    """Nobody named means you. One person alone gets the `opponent`, and one bot gets you."""
    check_type("players", players, Iterable)
    named: list[Player | str] = [*players] or ["You"]
    if len(named) > 1:
        return named
    return [*named, opponent] if is_person(named[0], levels) else ["You", *named]


def seated(players: Sequence[object], bots: Mapping[int, str]) -> tuple[Seat, ...]:
    """`bots` holds each bot's level by its seat. A bot is named after its level."""
    levels, names = [bots.get(seat) for seat in range(len(players))], list(players)
    for seat, level in bots.items():
        number = f" {levels[: seat + 1].count(level)}" if levels.count(level) > 1 else ""
        name = level[0].upper() + level[1:].removesuffix("Bot")
        names[seat] = f"{name[: LONGEST_NAME - len(' bot 1')]} bot{number}"
    return tuple(map(Seat, checked_names(names), levels))


def seats_of(players: Iterable[str], levels: Collection[str], opponent: str) -> tuple[Seat, ...]:
    """The seats of a game whose only bots are its `levels`."""
    players, bots = with_company(players, levels, opponent), {}
    for seat, player in enumerate(players):
        if not is_person(player, levels):
            if (level := level_in(player, levels)) is None:
                raise not_one_of("bot", player, ", ".join(levels))
            bots[seat] = level
    return seated(players, bots)


@typed
def seed_or_chance(seed: int | str | None) -> str:
    return str(secrets.randbelow(10**12) if seed is None else seed)
