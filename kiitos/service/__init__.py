"""JSON in and JSON out, for everything that the page does."""

from typing import TYPE_CHECKING

from kiitos.plumbing import lazy

if TYPE_CHECKING:
    from kiitos.service.calls import Service
    from kiitos.service.matches.playing import SeatError
    from kiitos.service.room import StaleError
else:
    __getattr__, __dir__ = lazy.exports(
        __name__,
        {
            "SeatError": "kiitos.service.matches.playing",
            "Service": "kiitos.service.calls",
            "StaleError": "kiitos.service.room",
        },
    )

__all__ = ["SeatError", "Service", "StaleError"]
