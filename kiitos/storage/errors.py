"""The error of saved games."""

from kiitos_lexicon.errors import KiitosError


class RecordError(KiitosError):
    """A saved game cannot be read or written."""
