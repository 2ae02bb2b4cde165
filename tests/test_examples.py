import runpy
import subprocess
import sys

import pytest

from kiitos import Mode
from support.shell import ROOT


def example(name):
    return runpy.run_path(str(ROOT / "examples" / name))


def test_the_chat_bot_plays_a_whole_game_from_its_store(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)  # The seed.
    reply, store = example("chat_bot.py")["reply"], {}
    said = reply("hello", "chat", store)
    kept = store["chat"]
    assert (reply("12 34 !", "chat", store)[:6], store["chat"]) == ("Sorry:", kept)
    for _ in range(500):
        if "Game over" in said:
            break
        card = said.rpartition("Your hand: ")[2][0]
        answers = {"Challenge": "n", "You must follow": "1", "Lead": f"{card}qqqq", "Pay": card}
        asked = said.splitlines()[-1]
        said = reply(next((answers[cue] for cue in answers if cue in asked), "-"), "chat", store)
    assert said.endswith("Send /new to play again.")


@pytest.mark.parametrize("mode", [Mode.PREFIX, Mode.SUBSTRING])
@pytest.mark.parametrize("letters", ["gho", "ast", "zz"])
def test_ghost_agrees_with_a_search_of_every_word(letters, mode):
    ghost = example("ghost.py")
    words = [word for word in ghost["WORDS"] if len(word) >= 4]
    fits = str.startswith if mode is Mode.PREFIX else str.__contains__
    holding = [word for word in words if letters in word]
    tries = {letters + x for x in "abcdefghijklmnopqrstuvwxyz"}
    tries |= {x[-1] + letters for x in tries if mode is Mode.SUBSTRING}
    safe = [x for x in tries if x not in holding and any(fits(word, x) for word in holding)]
    assert ghost["safe_moves"](letters, mode) == sorted(safe)


@pytest.mark.parametrize(
    ("command", "shown"), [("chat_bot.py", "Your hand:"), ("ghost.py ghost", "GHOST is a word")]
)
def test_each_runs_as_a_script(command, shown):
    run = [sys.executable, *command.split()]
    assert shown in subprocess.check_output(run, cwd=ROOT / "examples", input="", text=True)
