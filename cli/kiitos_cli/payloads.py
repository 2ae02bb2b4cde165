"""The JSON that the commands print and the server returns."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from kiitos import InputError, Lexicon, Rules, UnavailableError, Verdict
from kiitos.rules import Seasoning
from kiitos_lexicon.errors import not_one_of
from kiitos_lexicon.modes import Mode

if TYPE_CHECKING:
    from kiitos import Hint, Move

Json = dict[str, Any]

GAME_MODES = {"plain": Mode.PREFIX, "super": Mode.SUBSTRING, "squeezed": Mode.SUBSEQUENCE}
_RULE_KEYS = {"super": "super_kiitos", "seasoning": "seasonings"}


def rules_json(rules: Rules) -> Json:
    return {
        "min_length": rules.min_length,
        "super_kiitos": rules.super_kiitos,
        "seasonings": sorted(rules.seasonings),
    }


def rules_from_json(fields: object, defaults: Rules) -> Rules:
    """`defaults`, changed by the keys of `rules_json` or by the options' own names."""
    if not isinstance(fields, Mapping):
        raise InputError('"rules" is an object, such as {"min_length": 5}')
    changes: Json = {_RULE_KEYS.get(key) or key: value for key, value in fields.items()}
    if unknown := sorted(changes.keys() - rules_json(defaults).keys()):
        raise not_one_of("rule", unknown[0], ", ".join(rules_json(defaults)))
    return replace(defaults, **changes)


def verdict_json(verdict: Verdict, *, define: bool = False) -> Json:
    payload = {**vars(verdict), "rules": rules_json(verdict.rules)}
    return payload | meanings_json(verdict.word) if define else payload


def meanings_json(word: str) -> Json:
    """A missing WordNet is reported beside a verdict, and never in its place."""
    from kiitos import WordNet

    try:
        return {"meanings": [asdict(meaning) for meaning in WordNet().define(word)]}
    except UnavailableError as error:
        return {"meanings": [], "meanings_error": str(error)}


def search_mode(
    mode: str | None, *, super_kiitos: bool, squeezed: bool, seasonings: Collection[str]
) -> Mode:
    """Sliding a card in reaches every word that adding at either end does, so it prevails."""
    slides = squeezed or {Seasoning.SQUEEZED_IN, Seasoning.OPEN_SQUEEZE}.intersection(seasonings)
    implied = Mode.SUBSEQUENCE if slides else Mode.SUBSTRING if super_kiitos else None
    named = None if mode is None else GAME_MODES.get(mode) or Mode(mode)
    if named and implied and named is not implied:
        raise InputError(f"the mode {mode} contradicts the rule options: give only one of them")
    return named or implied or Mode.PREFIX


def find_json(
    lexicon: Lexicon,
    letters: str,
    mode: Mode,
    *,
    min_length: int,
    max_length: int | None,
    limit: int | None,
) -> Json:
    if max_length is not None and max_length < min_length:
        raise InputError(
            f"the greatest length, {max_length}, is below the least, {min_length}: "
            "lower the minimum length too"
        )
    letters = lexicon.alphabet.letters(letters, wildcards=True)
    lengths: Json = {"min_length": min_length, "max_length": max_length}
    return {
        "words": lexicon.find(letters, mode, limit=limit, **lengths),
        "total": lexicon.count(letters, mode, **lengths),
    }


def hint_json(hint: "Hint", limit: int | None) -> Json:
    moves = [_move_json(move) for move in hint.moves[:limit]]
    payload: Json = {"action": hint.action, "target_valid": hint.target_valid, "moves": moves}
    if hint.pick_up_points is not None:
        payload["pick_up_points"] = hint.pick_up_points
    return payload


def _move_json(move: "Move") -> Json:
    return {
        key: value
        for key, value in vars(move).items()
        if key != "suggestions" and value is not None
    }
