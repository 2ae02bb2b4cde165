"""A whole game on the page, with a lexicon in another language."""

from pathlib import Path

import pytest

from support.serving import server
from support.shell import kiitos


@pytest.mark.parametrize(
    ("language", "word", "capitals", "others"),
    [
        ("fi", "pöytä", "PÖYTÄ", "kissa sauna järvi"),
        ("tr", "ışıklı", "IŞIKLI", "incir kapı şehir"),  # noqa: RUF001
        ("es", "cañada", "CAÑADA", "canción noche perro"),
    ],
)
def test_a_game_in_another_language(phones, language, word, capitals, others):
    Path("list.txt").write_text("\n".join([word, *others.split()]), encoding="utf-8")
    kiitos("lexicon", "build", "list.txt", "--language", language, "-o", "own.kiitos")
    with server("--lexicon", "own.kiitos") as (address, _):
        phone = phones(address)
        phone.judge(capitals, "YES")
        phone.sees("Own deck")
        phone.open("Hints")
        phone.ask_hints(capitals[:2])
        phone.sees(word, "#moves")
        phone.start()
        phone.judge(word, capitals)
        phone.book(f"Book {capitals} as a challenge", "Ben", then=f"{capitals} stands")
        for number in (1, 2, 3):
            phone.book("Kiitos! Ana", "5", then="Ana takes 5")
            phone.book("End round", "End the round", then=f"Round {number} ends")
        assert phone.totals() == [15, -1]
