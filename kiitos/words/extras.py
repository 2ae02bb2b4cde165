"""What may be asked for beside a verdict. A bare ruling loads none of it."""

from kiitos.plumbing.fields import Json
from kiitos.verdicts import Verdict
from kiitos.words.in_play import Words


def extras(verdict: Verdict, words: Words, *, define: bool, suggest: bool) -> Json:
    """The keys that are added to the verdict's JSON."""
    found: Json = {}
    if define:
        from kiitos.words.meanings import define_briefly

        found |= define_briefly(verdict.word, words.dictionary())
    if suggest:
        from kiitos.words.suggestions import nearest_spellings

        found["suggestions"] = nearest_spellings(verdict, words.lexicon())
    return found
