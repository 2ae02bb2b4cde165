"""The kind of move table that serves each mode."""

from kiitos_lexicon.index.spreads import SpreadTable
from kiitos_lexicon.index.stems import PrefixTable, SubstringTable
from kiitos_lexicon.index.tables import MoveTable
from kiitos_lexicon.modes import Mode

TABLE_KINDS: dict[str, type[MoveTable]] = {
    Mode.PREFIX: PrefixTable,
    Mode.SUBSTRING: SubstringTable,
    Mode.SUBSEQUENCE: SpreadTable,
}
