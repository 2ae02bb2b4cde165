"""JSON in and JSON out, for everything that the page does."""

from typing import TYPE_CHECKING

from kiitos.plumbing import lazy

if TYPE_CHECKING:
    from kiitos.service.calls import Service
    from kiitos.service.room import StaleError
else:
    __getattr__, __dir__ = lazy.exports(
        __name__, {"Service": "kiitos.service.calls", "StaleError": "kiitos.service.room"}
    )

__all__ = ["Service", "StaleError"]
