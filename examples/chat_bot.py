"""A chat bot's message handler. All that it keeps between messages is a string of JSON a chat.

Try it: python examples/chat_bot.py
"""

import json
import sys
from collections.abc import MutableMapping

import kiitos

YOU = 0


def reply(message: str, chat: str, store: MutableMapping[str, str]) -> str:
    """Answer a message. `store` could be any database."""
    if chat not in store or message == "/new":
        match = kiitos.Match.new(["You", "bot:easy"], rules=kiitos.Rules(rounds=1))
        lines = match.narration
    else:
        match = kiitos.Match.from_json(json.loads(store[chat]))
        try:
            # A chat cannot send an empty message, so "ok" stands for Enter.
            lines = match.say(YOU, "" if message.lower() == "ok" else message)
        except kiitos.KiitosError as slip:
            return f"Sorry: {slip}"
    store[chat] = json.dumps(match.to_json())

    if match.question is None:
        return "\n".join([*lines, "Send /new to play again."])
    hand = " ".join(match.view(YOU).hand.upper())
    return "\n".join([*lines, f"Your hand: {hand}", match.question.replace("[Enter]", "[ok]")])


if __name__ == "__main__":
    games: dict[str, str] = {}
    print(reply("/new", "terminal", games))
    for line in sys.stdin:
        print(reply(line.strip(), "terminal", games))
