"""The JSON that the commands print and the server returns."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from kiitos import InputError, Rules, UnavailableError, Verdict
from kiitos_lexicon.errors import not_one_of

if TYPE_CHECKING:
    from kiitos import Hint, Move

Json = dict[str, Any]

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


def hint_json(hint: "Hint", limit: int | None, *, suggestions: bool = False) -> Json:
    moves = [_move_json(move, suggestions) for move in hint.moves[:limit]]
    payload: Json = {"action": hint.action, "target_valid": hint.target_valid, "moves": moves}
    if hint.declining_points is not None:
        payload["declining_points"] = hint.declining_points
    return payload


def _move_json(move: "Move", suggestions: bool) -> Json:
    payload = {key: value for key, value in asdict(move).items() if value is not None}
    if not suggestions:
        del payload["suggestions"]
    return payload
