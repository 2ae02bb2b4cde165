"""The search behind the expert, advice and reviews: it reads hands, and plays words out."""

from kiitos.bots.search.options import Effort, Option, Search

__all__ = ["Effort", "Option", "Search"]
