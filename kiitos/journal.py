"""Released names, which now live in `kiitos.storage`."""

from kiitos.plumbing.fields import Fields, field
from kiitos.storage.errors import RecordError
from kiitos.storage.journal import MOST_BYTES, VERSIONS, Journal, Saved

__all__ = ["MOST_BYTES", "VERSION", "Fields", "Journal", "RecordError", "Saved", "field"]

VERSION = max(VERSIONS.values())
