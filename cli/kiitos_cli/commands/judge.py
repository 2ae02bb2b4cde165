"""`kiitos judge`."""

import json
from dataclasses import dataclass, replace

import click

from kiitos import InputError, Rules
from kiitos.fields import Json
from kiitos.service.judging import extras
from kiitos.service.words import Words
from kiitos.text import not_one_of
from kiitos_cli.options import json_option, judging_options, ruling_options
from kiitos_cli.terminal.output import ERROR, NO, YES, say_json
from kiitos_cli.terminal.stdin import LONGEST_LINE, stdin_lines
from kiitos_cli.terminal.verdicts import show_meanings, show_verdict
from kiitos_cli.words import WordOptions

STDIN = "-"
_REQUEST_KEYS = ("word", "id", "table", "rules")


@click.command("judge")
@click.argument("typed", metavar="WORD...", nargs=-1, required=True)
@click.option("--table", metavar="LETTERS", help="The cards as they lie, the setter's included.")
@click.option("--define", is_flag=True, help="Show the word's meaning too.")
@ruling_options
@judging_options
@json_option
def command(
    typed: tuple[str, ...],
    table: str | None,
    define: bool,
    rules: Rules,
    word_options: WordOptions,
    as_json: bool,
) -> int:
    """Rule on words. Exits 0 if all are allowed, 1 if not.

    A WORD of - reads one word a line from stdin, and answers each at once. With --json, a line
    may also be an object: {"word": "draft", "id": 1, "table": "dr", "rules": {"min_length": 5}}.

    \b
    Examples:
      kiitos judge sheep
      kiitos judge draft --table af --super
    """
    _refuse_loose_letters(typed, table)
    bench = _Bench(word_options.open(), rules, table, define, as_json)
    worst = YES
    for word in typed:
        if word == STDIN:
            worst = max(worst, max(map(bench.answer_line, stdin_lines()), default=YES))
        else:
            worst = max(worst, bench.rule_on(word, large=len(typed) == 1))
    return worst


@dataclass(frozen=True)
class _Bench:
    words: Words
    rules: Rules
    table: str | None
    define: bool
    as_json: bool

    def rule_on(self, word: str, *, large: bool = False, echo: Json | None = None) -> int:
        verdict = self.words.judge(word, self.table, self.rules)
        asked = extras(verdict, self.words, define=self.define, suggest=False)
        if self.as_json:
            say_json((echo or {}) | verdict.to_json() | asked)
        else:
            show_verdict(verdict, large=large, overrule="kiitos house {ruling} {word}")
            if self.define:
                show_meanings(asked, most=3)
        return YES if verdict else NO

    def answer_line(self, line: str) -> int:
        if not self.as_json:
            return self.rule_on(line) if line else YES
        if not line.startswith(("{", "[")):
            return self.rule_on(line)
        echo: Json = {}
        try:
            request = _request(line)
            echo = {"id": request["id"]} if "id" in request else {}
            return self._for(request).rule_on(request["word"], echo=echo)
        except InputError as error:
            say_json(echo | {"error": str(error)})
            return ERROR

    def _for(self, request: Json) -> "_Bench":
        if unknown := sorted(request.keys() - _REQUEST_KEYS):
            raise not_one_of("key", unknown[0], ", ".join(_REQUEST_KEYS))
        table, rules = request.get("table", self.table), request.get("rules")
        if not isinstance(request.get("word"), str) or not isinstance(table, str | None):
            raise InputError('a request needs a "word", and it and any "table" are strings')
        rules = self.rules if rules is None else self.rules.updated(rules)
        return replace(self, table=table, rules=rules)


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


def _refuse_loose_letters(typed: tuple[str, ...], table: str | None) -> None:
    """The shell passes `--table S H E` as a table of S and two more words."""
    loose = [word for word in typed if len(word.strip(",")) == 1 and word != STDIN]
    named = [word for word in typed if word not in loose]
    if table and loose and (named or len(table.strip(",")) == 1):
        letters = "".join([table, *loose]).replace(",", "")
        words = " ".join(named) or "WORD"
        raise InputError(f"write the table without spaces: kiitos judge {words} --table {letters}")
