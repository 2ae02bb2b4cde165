"""What may be asked for beside a verdict. A bare ruling loads none of it."""

from kiitos.fields import Json
from kiitos.service.words import Words
from kiitos.verdicts import Verdict


def extras(verdict: Verdict, words: Words, *, define: bool, suggest: bool) -> Json:
    """The keys that are added to the verdict's JSON."""
    found: Json = {}
    if define:
        import kiitos.meanings

        found |= kiitos.meanings.define(verdict.word, lexicon=words.dictionary())
    if suggest:
        from kiitos.spellings import nearest_spellings

        found["suggestions"] = nearest_spellings(verdict, words.lexicon())
    return found
