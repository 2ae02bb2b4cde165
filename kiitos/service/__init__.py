"""JSON in and JSON out, for everything that the page does."""

from kiitos.service.calls import Service
from kiitos.service.matches.playing import SeatError
from kiitos.service.room import StaleError

__all__ = ["SeatError", "Service", "StaleError"]
