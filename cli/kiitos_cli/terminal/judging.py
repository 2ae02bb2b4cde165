"""Ruling on words as they arrive, from arguments or from stdin."""

import json
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from kiitos import InputError, Rules, Verdict
from kiitos.explanations import KNOWN_MISTAKE
from kiitos.plumbing.fields import Json, check_keys
from kiitos.verdicts import likeness
from kiitos.words.extras import extras
from kiitos.words.in_play import Words
from kiitos_cli.terminal.output import ERROR, NO, YES, say
from kiitos_cli.terminal.stdin import LONGEST_LINE, STDIN, stdin_batches
from kiitos_cli.terminal.verdicts import (
    how_to_overrule,
    show_meanings,
    show_suggestions,
    show_verdict,
    verdict_line,
)

_REQUEST_KEYS = ("word", "id", "table", "rules")
_MEANINGS_SHOWN = 3
_as_json = json.JSONEncoder(check_circular=False).encode


class Printer(NamedTuple):
    """Lines for a pipe are held until `flush`, since a write costs as much as a ruling."""

    quiet: bool
    as_json: bool
    piped: bool
    large: bool
    overrule: str | None
    defaults: str  # Where the rules and words that were not typed come from.
    suggesting: bool
    held: list[str]

    def verdict(self, verdict: Verdict, asked: Json, echo: Json, words: Words) -> None:
        if self.quiet:
            return
        if self.as_json:
            noted = {"defaults": self.defaults} if self.defaults else {}
            self.held.append(_as_json({**echo, **verdict.to_json(), **asked, **noted}))
        elif self.piped:
            self.held.append(verdict_line(verdict, self._remedy(verdict), self.defaults))
        else:
            show_verdict(verdict, self._remedy(verdict), self.defaults, large=self.large)
        if asked:
            self.flush()
        if asked and not self.as_json:
            self._extras(verdict, asked, words)

    def _remedy(self, verdict: Verdict) -> str:
        if verdict.detail == KNOWN_MISTAKE and not self.suggesting:
            return f"To see which: kiitos judge {verdict.word} --suggest"
        return how_to_overrule(verdict, self.overrule)

    def _extras(self, verdict: Verdict, asked: Json, words: Words) -> None:
        if "meanings" in asked:
            show_meanings(asked, most=_MEANINGS_SHOWN)
        if "suggestions" in asked and not verdict:
            show_suggestions(asked["suggestions"], words.plain.alphabet.capitals)

    def error(self, error: InputError, echo: Json) -> None:
        if self.quiet:
            raise error
        self.held.append(_as_json(echo | {"error": str(error)}))

    def flush(self) -> None:
        if self.held:
            say("\n".join(self.held))
            self.held.clear()


class Judging(NamedTuple):
    """Each method prints its answers, and gives their exit codes."""

    words: Words
    rules: Rules
    table: str | None
    define: bool
    suggest: bool
    printer: Printer

    def argument(self, typed: str) -> Iterator[int]:
        if typed != STDIN:
            yield self.word(typed, {})
            self.printer.flush()
            return
        for lines in stdin_batches():
            # The house words are read once for all the lines that arrive together.
            words = Words(self.words.dictionary(), second_opinions=self.words.second_opinions)
            judging = self._replace(words=words)
            yield from judging.by_kind(lines) if self._is_plain() else map(judging.line, lines)
            self.printer.flush()

    def by_kind(self, lines: list[str]) -> set[int]:
        """What `line` would print for each, though only one word of each kind is ruled on."""
        kind_of, held = likeness(self.rules, self.words.dictionary()), self.printer.held
        codes: set[int] = set()
        endings: dict[Hashable, str] = {}
        for line in lines:
            if (ending := endings.get(kind := kind_of(line))) is not None:
                held.append(line.upper() + ending)
                continue
            codes.add(self.line(line))
            if kind is not None:
                endings[kind] = held[-1][len(line) :]
        return codes

    def _is_plain(self) -> bool:
        """Whether each word gets one line of text, which rests on nothing but the word."""
        printer, words = self.printer, self.words
        extra = self.table is not None or self.define or self.suggest or words.second_opinions
        return printer.piped and not (extra or printer.as_json or printer.quiet)

    def word(self, word: str, echo: Json) -> int:
        verdict = self.words.judge(word, self.table, self.rules)
        asked = extras(verdict, self.words, define=self.define, suggest=self.suggest)
        self.printer.verdict(verdict, asked, echo, self.words)
        return YES if verdict.valid else NO

    def line(self, line: str) -> int:
        if not self.printer.as_json:
            return self.word(line, {}) if line else YES
        if not line.startswith(("{", "[")):
            return self.word(line, {})
        echo: Json = {}
        try:
            request = _request(line)
            echo = {"id": request["id"]} if "id" in request else {}
            return self._for(request).word(request["word"], echo)
        except InputError as error:
            self.printer.error(error, echo)
            return ERROR

    def _for(self, request: Json) -> "Judging":
        check_keys(request, _REQUEST_KEYS, "key")
        table, rules = request.get("table", self.table), request.get("rules")
        if not isinstance(request.get("word"), str) or not isinstance(table, str | None):
            raise InputError('a request needs a "word", and it and any "table" are strings')
        rules = self.rules if rules is None else self.rules.updated(rules)
        return self._replace(table=table, rules=rules)


def _request(line: str) -> Json:
    try:
        request = json.loads(line)
        json.dumps(request, allow_nan=False)  # An id of NaN could not be sent back as JSON.
    except (ValueError, RecursionError) as error:
        long = len(line) >= LONGEST_LINE
        problem = f"is past the limit of {LONGEST_LINE:,} characters" if long else "is not JSON"
        raise InputError(f"the line {problem}") from error
    if not isinstance(request, dict):
        raise InputError('a request is an object, such as {"word": "sheep"}')
    return request
