"""Every rule has its words, and the examples are true."""

import re
from dataclasses import fields

import pytest

from kiitos import Rules, Seasoning, Vocabulary, judge, rulebook
from kiitos.scoring import RuleCard, RuleCards
from support.shell import kiitos


def test_every_rule_has_its_words():
    assert set(rulebook.SWITCHES) == {rule.name for rule in fields(Rules) if rule.type is bool}
    assert list(rulebook.RULE_CARDS) == list(RuleCard)
    assert list(rulebook.SEASONINGS) == list(Seasoning)
    assert list(rulebook.VOCABULARIES) == list(Vocabulary)


@pytest.mark.parametrize("vocabulary", Vocabulary)
def test_a_vocabularys_example_is_what_the_judge_rules(vocabulary):
    rulings = re.findall(r"([A-Z]+) (stands|falls)", rulebook.VOCABULARIES[vocabulary].example)
    assert rulings
    for word, fate in rulings:
        assert judge(word, rules=Rules(vocabulary=vocabulary)).valid == (fate == "stands")


def test_the_flags_help_is_the_rulebooks():
    shown = " ".join(kiitos("table", "--help").stdout.split())
    assert [line for _, line, _ in rulebook.SWITCHES.values() if line not in shown] == []


def test_the_prompts_explain_only_the_rules_in_force():
    shown = "\n".join(rulebook.rules_lines(RuleCards(Rules(seasonings=["flip"], tiebreak=True))))
    assert all(label in shown for label in ("Follow:", "[4+ letters]", "Flip:", "Tiebreak:"))
    assert not any(label in shown for label in ("Seconds:", "Full game:"))
