"""A thumb that plays a match on the Play screen, knowing only what the screen shows."""

import re

from kiitos import Lexicon

# Null while there is nothing to do.
_SCREEN = """() => {
  const texts = (selector) => [...document.querySelectorAll(`#play ${selector}`)]
    .map((each) => each.textContent);
  return {
    isOver: texts(".outcome").length > 0,
    hasTip: texts(".tip .primary").length > 0,
    table: texts(".felt .card").join(""),
    target: texts(".target b").join(""),
    forced: texts(".hand .forced"),
    cards: texts(".hand .card:enabled"),
    choices: texts(".choices button"),
    asks: texts("#target").length > 0,
  };
}"""


def card(phone, letter):
    return phone.page.locator(".hand").get_by_role("button", name=letter, exact=True).first


def name(phone, word):
    phone.page.locator("#target").fill(word)
    phone.tap("Name it")


def make_a_move(phone, rng):
    """One decision, if the screen asks for any. Returns whether the match is over."""
    phone.page.clock.run_for(1200)
    seen = phone.page.evaluate(_SCREEN)
    words = {letter: _word_for(seen, seen["table"] + letter) for letter in seen["cards"]}
    letters = [letter for letter, word in words.items() if word]
    doubts = [label for label in seen["choices"] if label.startswith("Challenge")]
    others = [label for label in seen["choices"] if label not in doubts]
    if seen["hasTip"]:
        phone.tap("Got it")
    elif doubts and rng.random() < 0.15:
        phone.tap(doubts[0])
    elif seen["forced"]:
        _lay(phone, seen["forced"][0])
    elif seen["asks"] and (word := _word_for(seen, seen["table"])):
        name(phone, word)
    elif letters:
        _lay(phone, letter := rng.choice(letters))
        name(phone, words[letter])
    elif others:
        phone.tap(rng.choice(others))
    elif seen["cards"]:
        _lay(phone, seen["cards"][0])
        phone.tap(re.compile("^No word"))
    return seen["isOver"]


def _lay(phone, letter):
    phone.touch(card(phone, letter))
    places = phone.page.locator(".places button")
    if places.count():
        at_the_end = phone.button("At the end")
        phone.touch(at_the_end if at_the_end.count() else places.first)


def _word_for(seen, table):
    words = Lexicon.default().find(table.lower(), min_length=max(5, len(table) + 1), limit=2)
    return next((word for word in words if word != seen["target"].lower()), None)
