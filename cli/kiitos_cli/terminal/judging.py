"""Ruling on words as they arrive, from arguments or from stdin."""

import json
from collections.abc import Hashable
from dataclasses import dataclass

from kiitos import InputError, Rules, Verdict
from kiitos.explanations import KNOWN_MISTAKE
from kiitos.plumbing.fields import Json, check_keys
from kiitos.verdicts import likeness
from kiitos.words.in_play import Words
from kiitos_cli.defaults import unspoken_note
from kiitos_cli.terminal.output import ERROR, NO, YES, on_terminal, say, say_indented
from kiitos_cli.terminal.stdin import LONGEST_LINE, STDIN, stdin_batches
from kiitos_cli.terminal.verdicts import how_to_overrule, show_meanings, show_verdict, verdict_line

_as_json = json.JSONEncoder(check_circular=False).encode


@dataclass(repr=False, eq=False)
class Judge:
    """Prints rulings as the options of `kiitos judge` ask. `code` is the worst exit code so far."""

    words: Words
    rules: Rules
    table: str | None
    define: bool
    suggest: bool
    quiet: bool
    as_json: bool
    large: bool
    code: int = YES

    def __post_init__(self) -> None:
        self._piped, self._defaults = not on_terminal(), unspoken_note()
        self._overrule = "kiitos house {ruling} {word}" if self.words.house else None
        self._held: list[str] = []  # Lines wait here, since a write costs as much as a ruling.

    def argument(self, typed: str) -> None:
        if typed != STDIN:
            self._word(typed, self.table, self.rules, {})
            self._flush()
            return
        live = self.words
        for lines in stdin_batches():
            # The house words are read once for all the lines that arrive together.
            self.words = Words(live.dictionary(), second_opinions=live.second_opinions)
            self._lines(lines)
            self._flush()
        self.words = live

    def _lines(self, lines: list[str]) -> None:
        """Where a ruling is one line that rests on the word alone, it serves all of that kind."""
        extra = self.table is not None or self.define or self.suggest or self.words.second_opinions
        is_plain = self._piped and not (extra or self.as_json or self.quiet)
        kind_of = likeness(self.rules, self.words.dictionary()) if is_plain else lambda _: None
        endings: dict[Hashable, str] = {}
        for line in lines:
            if (ending := endings.get(kind := kind_of(line))) is not None:
                self._held.append(line.upper() + ending)
            elif self.as_json and line.startswith(("{", "[")):
                self._request(line)
            elif line or self.as_json:
                self._word(line, self.table, self.rules, {})
                if kind is not None:
                    endings[kind] = self._held[-1][len(line) :]

    def _request(self, line: str) -> None:
        echo: Json = {}
        try:
            request = _parsed(line)
            echo = {"id": request["id"]} if "id" in request else {}
            check_keys(request, ("word", "id", "table", "rules"), "key")
            table, rules = request.get("table", self.table), request.get("rules")
            if not isinstance(request.get("word"), str) or not isinstance(table, str | None):
                raise InputError('a request needs a "word", and it and any "table" are strings')
            rules = self.rules if rules is None else self.rules.updated(rules)
            self._word(request["word"], table, rules, echo)
        except InputError as error:
            if self.quiet:
                raise
            self._held.append(_as_json(echo | {"error": str(error)}))
            self.code = ERROR

    def _word(self, word: str, table: str | None, rules: Rules, echo: Json) -> None:
        verdict = self.words.judge(word, table, rules)
        self.code = max(self.code, YES if verdict.valid else NO)
        if self.quiet:
            return
        asked = self.words.extras(verdict, define=self.define, suggest=self.suggest)
        if self.as_json:
            noted = {"defaults": self._defaults} if self._defaults else {}
            self._held.append(_as_json({**echo, **verdict.to_json(), **asked, **noted}))
        elif self._piped:
            self._held.append(verdict_line(verdict, self._remedy(verdict), self._defaults))
        else:
            show_verdict(verdict, self._remedy(verdict), large=self.large)
        if asked:
            self._flush()
        if asked and not self.as_json:
            self._show_extras(verdict, asked)

    def _remedy(self, verdict: Verdict) -> str:
        if verdict.detail == KNOWN_MISTAKE and not self.suggest:
            return f"To see which: kiitos judge {verdict.word} --suggest"
        return how_to_overrule(verdict, self._overrule)

    def _show_extras(self, verdict: Verdict, asked: Json) -> None:
        if self.define:
            show_meanings(asked, most=3)
        if self.suggest and not verdict:
            near = ", ".join(map(self.words.plain.alphabet.capitals, asked["suggestions"]))
            say_indented([f"Nearest spellings: {near}" if near else "No allowed word is near it."])

    def _flush(self) -> None:
        if self._held:
            say("\n".join(self._held))
            self._held.clear()


def _parsed(line: str) -> Json:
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
