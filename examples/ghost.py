"""A referee for Ghost: add a letter in turn, and lose by spelling a word or by leading to none.

In Ghost the letter goes at the end. In Superghost it may go at either end.

Try it: python examples/ghost.py gho --super
"""

import sys

import kiitos

WORDS = kiitos.Lexicon.default().restricted(vocabulary="large", offensive=False)
SHORTEST = 4


def why_it_loses(letters: str, mode: kiitos.Mode) -> str | None:
    """Why the player who made these letters has lost, or None if play goes on."""
    if len(letters) >= SHORTEST and letters in WORDS:
        return f"{letters.upper()} is a word"
    if not WORDS.exists(letters, mode, min_length=SHORTEST):
        return f"no word can be made from {letters.upper()}"
    return None


def safe_moves(letters: str, mode: kiitos.Mode) -> list[str]:
    """What the next player can make without losing at once."""
    moves = WORDS.extensions(letters, mode, min_length=SHORTEST)
    return sorted(move for move in moves if why_it_loses(move, mode) is None)


if __name__ == "__main__":
    fit = kiitos.Mode.SUBSTRING if "--super" in sys.argv else kiitos.Mode.PREFIX
    so_far = next((word for word in sys.argv[1:] if word != "--super"), "")
    print(why_it_loses(so_far, fit) or " ".join(safe_moves(so_far, fit)) or "every move loses")
