"""What a player can learn from a finished match."""

from typing import TypedDict

from kiitos.bots.review import Decision, bluff_lines, costliest, review_game, standing_bluffs
from kiitos.game import Game, events
from kiitos.game.narration import Narrator
from kiitos.rules import RuleError
from kiitos.service.lookups import Meaning
from kiitos.service.matches.story import meaning_of
from kiitos.service.room import Room
from kiitos_lexicon.entries import RARITY, Vocabulary
from kiitos_lexicon.lexicon import Lexicon

_MOST_WORDS = 5


class NewWord(TypedDict):
    word: str
    meaning: Meaning | None


class Ending(TypedDict):
    """The `bluffs` that went unchallenged, and the least familiar `words` that others named."""

    bluffs: list[str]
    words: list[NewWord]


class Decisions(TypedDict):
    decisions: list[Decision]


def review_match(room: Room, id: str, seat: int) -> Decisions:
    """The costliest decisions of one `seat` in a finished match, in plain words."""
    game = room.matches.get(id).game
    if game.decision:
        raise RuleError("a review shows the hands, so it waits for the end of the match")
    review = review_game(game, room.words.lexicon(), vocabulary=Vocabulary.COMMON, seat=seat)
    return {"decisions": costliest(review, seat, game.rules.deck)}


def ending(game: Game, seat: int | None, narrator: Narrator, lexicon: Lexicon) -> Ending:
    capitals = narrator.deck.capitals
    return {
        "bluffs": bluff_lines(standing_bluffs(game, lexicon), narrator),
        "words": [
            {"word": capitals(word), "meaning": meaning_of(word, lexicon)}
            for word in _new_words(game, seat, lexicon)
        ],
    }


def _new_words(game: Game, seat: int | None, lexicon: Lexicon) -> list[str]:
    namings = [event for event in game.events if isinstance(event, events.Named)]
    own = {each.target for each in namings if each.player == seat}
    decent = lexicon.restricted(offensive=False)
    rarity = {
        each.target: RARITY[decent.look_up(each.target).vocabulary]
        for each in namings
        if each.target not in own and each.target in decent
    }
    return sorted(filter(rarity.get, rarity), key=lambda word: -rarity[word])[:_MOST_WORDS]
