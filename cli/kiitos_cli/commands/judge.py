"""`kiitos judge`."""

import json
from collections.abc import Iterator
from typing import NamedTuple

import click

from kiitos import InputError, Rules, Verdict
from kiitos.fields import Json, check_keys
from kiitos.service.extras import extras
from kiitos.service.words import Words
from kiitos_cli.options import json_option, judging_options, ruling_options
from kiitos_cli.terminal.output import ERROR, NO, YES, on_terminal, say
from kiitos_cli.terminal.stdin import LONGEST_LINE, STDIN, stdin_batches
from kiitos_cli.terminal.verdicts import show_meanings, show_suggestions, show_verdict, verdict_line
from kiitos_cli.words import WordOptions

_REQUEST_KEYS = ("word", "id", "table", "rules")
_MEANINGS_SHOWN = 3
_as_json = json.JSONEncoder(check_circular=False).encode


@click.command("judge")
@click.argument("typed", metavar="WORD...", nargs=-1, required=True)
@click.option("--table", metavar="LETTERS", help="The cards as they lie, the setter's included.")
@click.option("--define", is_flag=True, help="Show the word's meaning too.")
@click.option("--suggest", is_flag=True, help="For a refused word, show the nearest spellings.")
@click.option("-q", "--quiet", is_flag=True, help="Print nothing: the exit code is the answer.")
@ruling_options
@judging_options
@json_option
def command(
    typed: tuple[str, ...],
    table: str | None,
    define: bool,
    suggest: bool,
    quiet: bool,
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
      kiitos judge sheeves --vocabulary large
      kiitos judge recieve --suggest
    """
    _refuse_loose_letters(typed, table)
    if len(typed) > 2 and all(len(each) == 1 and each.isalpha() for each in typed):
        typed = ("".join(typed),)  # The word was spelt out, with no quotes around it.
    words = word_options.open()
    printer = _Printer(
        quiet=quiet,
        as_json=as_json,
        piped=not on_terminal(),
        large=len(typed) == 1 and typed[0] != STDIN,
        overrule="kiitos house {ruling} {word}" if words.house else None,
        held=[],
    )
    judge = _Judge(words, rules, table, define and not quiet, suggest and not quiet, printer)
    return max((code for each in typed for code in judge.argument(each)), default=YES)


class _Printer(NamedTuple):
    """Lines for a pipe are held until `flush`, since a write costs as much as a ruling."""

    quiet: bool
    as_json: bool
    piped: bool
    large: bool
    overrule: str | None
    held: list[str]

    def verdict(self, verdict: Verdict, asked: Json, echo: Json, words: Words) -> None:
        if self.quiet:
            return
        if self.as_json:
            self.held.append(_as_json({**echo, **verdict.to_json(), **asked}))
        elif self.piped:
            self.held.append(verdict_line(verdict, self.overrule))
        else:
            show_verdict(verdict, large=self.large, overrule=self.overrule)
        if asked:
            self.flush()
        if asked and not self.as_json:
            self._extras(verdict, asked, words)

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


class _Judge(NamedTuple):
    """Each method prints its answers, and gives their exit codes."""

    words: Words
    rules: Rules
    table: str | None
    define: bool
    suggest: bool
    printer: _Printer

    def argument(self, typed: str) -> Iterator[int]:
        if typed != STDIN:
            yield self.word(typed, {})
            self.printer.flush()
            return
        for lines in stdin_batches():
            # The house words are read once for all the lines that arrive together.
            words = Words(self.words.dictionary(), second_opinions=self.words.second_opinions)
            yield from map(self._replace(words=words).line, lines)
            self.printer.flush()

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

    def _for(self, request: Json) -> "_Judge":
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


def _refuse_loose_letters(typed: tuple[str, ...], table: str | None) -> None:
    """The shell passes `--table S H E` as a table of S and two more words."""
    loose = [word for word in typed if len(word.strip(",")) == 1 and word != STDIN]
    named = [word for word in typed if word not in loose]
    if table and loose and (named or len(table.strip(",")) == 1):
        letters = "".join([table, *loose]).replace(",", "")
        words = " ".join(named) or "WORD"
        raise InputError(f"write the table without spaces: kiitos judge {words} --table {letters}")
