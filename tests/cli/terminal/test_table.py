from pathlib import Path

import pytest

from kiitos import KiitosError, Rules
from kiitos.journal import Saved
from kiitos.referee import (
    Challenge,
    EndRound,
    Flip,
    Overrule,
    PickUp,
    Referee,
    Score,
    TakeFifth,
)
from support import evening
from support.shell import Terminal, answer, kiitos, read_until, refusal, running

SAVE = Path("table.jsonl")


def at_table(lines, *options, names=("Ana", "Ben")):
    """What the prompt said, and the pad that it saved."""
    said = kiitos("table", *names, "--save", SAVE, *options, stdin=lines).stdout
    with Referee.resume(SAVE) as referee:
        return said, referee.pad


def test_a_whole_evening():
    said, pad = at_table(evening.LINES, "--full", names=evening.NAMES)
    assert pad.sheet.rounds == evening.ROUNDS
    assert all(
        line in said for line in (evening.OUTLOOK, "Ben chooses who leads round 2", "Ana leads.")
    )
    assert answer("judge", "paris")["lexicon"] == "house words"


def test_a_kill_in_mid_round_loses_nothing():
    before, _, after = evening.LINES.partition("length\n")
    with running("table", *evening.NAMES, "--full") as process:
        process.stdin.write(before)
        read_until(process, "Cai flips")
    assert evening.OUTLOOK in kiitos("table", "--resume", stdin="length\n" + after).stdout


def test_abbreviations_and_slips():
    lines = "k a SHEEP.\np b 3\npick up 2 ben\nkitos Bne shed\nscore ana 4\nchalenge a b zzzz\nu\n"
    assert at_table(lines)[1].sheet.piles == ((9, 0), (4, 5))


def test_scores_line_up_under_accented_and_wide_names():
    def figures(*names):
        said = kiitos("table", *names, stdin="score\n").stdout
        for name, plain in zip(("Zoë", "美咲"), ("Zoe", "Mika"), strict=True):
            said = said.replace(name, plain)
        return [line for line in said.splitlines() if "Saved" not in line]

    assert figures("Zoe\u0308", "美咲") == figures("Zoe", "Mika")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("kiitos zed sheep", "Ana or Ben"),
        ("kiitos ana cat", "too short"),
        ("pickup ana many", "number"),
        ("challenge ana ana sheep", "opponent"),
        ("challenge ana ben cat", "no bluff"),
        ("challenge ana", "CHALLENGER SETTER WORD"),
        ("overrule", "just booked"),
        ("undo", "nothing to undo"),
        ("end 1 2 3", "give both"),
        ("end\n\n", "Nothing is booked."),
    ],
)
def test_a_slip_is_explained_and_books_nothing(line, said):
    shown, pad = at_table(line)
    assert (said in shown, pad.story) == (True, "")


def test_a_word_is_judged_even_if_it_is_a_name_or_begins_a_command():
    said, _ = at_table("mark\nrule\njudge score\nflip length\nmark\n", names=("Mark", "Mary Ann"))
    assert all(f"{word} is allowed" in said for word in ("MARK", "RULE", "SCORE"))
    assert "needs 5 letters" in said
    assert "For the player" in said


def test_undoing_an_overruling_restores_the_house_word():
    kiitos("house", "ban", "sheep")
    assert at_table("challenge ana ben sheep\noverrule\n")[1].sheet.piles == ((0, 1), (0, 0))
    assert answer("judge", "sheep")["valid"]
    kiitos("table", "--resume", SAVE, stdin="undo\n")
    assert answer("judge", "sheep")["reason"] == "banned"


def test_bluff_takes_table_asks_for_the_table():
    _, pad = at_table("challenge ana ben sheevish\n5\n", "--bluff-takes-table")
    assert (pad.sheet.piles[1], pad.leader, pad.sheet.challenge_cards) == ((0, 5), 1, 8)


def test_completion_and_history():
    with Terminal("table", "Annika", "Ben") as terminal:
        terminal.wait("table> ")
        assert "Annika picks up 3" in terminal.type("pi\tan\t3", r"leads\.\s+table> ")
        terminal.type("\x1b[A", r"leads\.\s+table> ")
        assert "-6" in terminal.type("score", "cards left")


def test_table_needs_its_players():
    assert "name the players" in refusal("table")
    assert "2 to 4" in refusal("table", "Ana")


def test_the_ninth_lost_challenge_is_paid_from_hand():
    referee = Referee(["Ana", "Ben"])
    stories = [referee.book(Challenge(0, 1, "sheep", True)).story for _ in range(9)]
    assert ["from hand" in story for story in stories] == [False] * 8 + [True]
    assert referee.book(EndRound()).sheet.challenge_cards == 8


def test_every_entry_can_be_undone():
    referee = Referee(evening.NAMES, Rules(full=True, rounds=1))
    entries = [
        Score(0, 5),
        Flip("length"),
        PickUp(1, 4),
        TakeFifth(),
        Challenge(0, 1, "zzzzz", False),
    ]
    pads = [referee.pad, *map(referee.book, [*entries, Overrule(), EndRound()])]
    assert [referee.undo() for _ in pads[1:]] == pads[-2::-1]


@pytest.mark.parametrize(
    "entries",
    [
        [Score(0, 4), PickUp(1, 3)],
        [Score(0, 4), Flip("scoring"), Score(1, 4), Flip("scoring")],
        [PickUp(0, 4), TakeFifth()],
        [PickUp(-1, 4)],
        [PickUp(0, 0)],
        [EndRound(), Score(0, 4)],
    ],
)
def test_a_refused_entry_changes_nothing(entries):
    with Referee(["Ana", "Ben"], Rules(full=True, rounds=1), path=SAVE) as referee:
        for entry in entries[:-1]:
            referee.book(entry)
        before = referee.pad, SAVE.read_text()
        with pytest.raises(KiitosError):
            referee.book(entries[-1])
        assert (referee.pad, SAVE.read_text()) == before


def test_a_word_too_short_for_the_card_is_still_judged_and_not_obeyed():
    said, _ = at_table("challenge ana ben sheevish\nover\n", "--min-length", 5)
    assert "OVER is not allowed here: too short" in said
    assert answer("house", "list")["allow"] == []


def test_a_round_of_only_challenges_says_how_to_give_the_piles():
    lines = "challenge ana ben sheevish\nend\nkiitos ana 4\nchallenge ana ben zzzz\nend\n"
    assert at_table(lines)[0].count("Only challenges were booked") == 1


def test_a_minimum_length_of_the_tables_own_has_no_card_to_flip():
    said, pad = at_table("flip length\n", "--min-length", 3)
    assert ("no length card" in said, pad.rules.min_length) == (True, 3)


def test_resuming_keeps_the_lexicon_or_warns():
    Path("suomi.txt").write_text("pöytä\n", encoding="utf-8")
    said, _ = at_table("", "--lexicon", "suomi.txt", "--no-house")
    again = kiitos(*said.partition("To go on: kiitos")[2].split(), stdin="pöytä\n")
    assert ("PÖYTÄ is allowed" in again.stdout, again.stderr) == (True, "")
    assert "began with the lexicon 'suomi.txt'" in kiitos("table", "--resume", SAVE).stderr


def test_resuming_from_an_old_reading_drops_no_entry():
    with Referee(["Ana", "Ben"], path=SAVE) as referee:
        early = Saved.read(SAVE, "kiitos-table")
        referee.book(PickUp(1, 3))
    with pytest.raises(KiitosError, match="has changed"):
        Referee.resume(early)
    with Referee.resume(SAVE) as referee:
        assert referee.history == [PickUp(1, 3)]


def test_an_earlier_entry_is_mended_and_the_rest_kept():
    evening = "kiitos ana sheep\npickup ben 4\nend\npickup ana 3\n"
    said, pad = at_table(
        evening + "fix 2 pickup ana 2\ninsert 1 kiitos ben 6\ndrop 5\nundo\nredo\n"
        'rename ana "Mary Ann"\njoin Cai\nlog\n'
    )
    assert (pad.names, pad.sheet.rounds) == (("Mary Ann", "Ben", "Cai"), ((3, 6, 0),))
    assert pad.sheet.piles == ((0, 0),) * 3
    assert "   3  Mary Ann picks up 2 cards." in said


def test_a_mend_that_breaks_a_later_entry_names_it():
    said, pad = at_table("kiitos ana sheep\nlength\ndrop 9\nfix 1 score\ndrop x\n", "--full")
    assert all(part in said for part in ("books nothing", "`log` shows"))
    assert pad.sheet.piles[0] == (5, 0)
    again = kiitos("table", "--resume", SAVE, stdin="pickup ben 3\ndrop 2\n").stdout
    assert "entry 3" in again


def test_an_old_ruling_is_overruled_by_its_number():
    _, pad = at_table("challenge ana ben sheevish\npickup ana 3\noverrule 1\n")
    assert pad.sheet.piles == ((0, 4), (0, 0))
    assert answer("house", "list")["allow"] == ["sheevish"]


def test_house_words_are_made_at_the_prompt_with_no_penalty():
    said, pad = at_table("allow blarg\nban sheep\nban shed\nforget shed\nblarg\n")
    listed = answer("house", "list")
    assert (listed["allow"], listed["ban"], pad.story) == (["blarg"], ["sheep"], "")
    assert "BLARG is allowed" in said


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ice cream", "two words"),
        ("bank robber", "two words"),
        ("S H E E P", "SHEEP is allowed"),
        ("forget", "FORGET is allowed"),
        ("hint", "HINT is allowed"),
        ("ben sheep", "is no command"),
        ("hint dim --hand e n --target dimple", "DIMEnsion"),
        ("hint dim p dimple", "must follow"),
        ("hint dim --hnad e", "--hand LETTERS"),
        ("hint dim --hand", "--hand LETTERS"),
        ("d 1", "`define WORD` or `drop NUMBER`"),
        ("judge recieve --suggest", "`judge WORD`"),
        pytest.param("sheep" + " " * 70_000 + "junk", "is no command", id="too long"),
    ],
)
def test_a_line_that_books_nothing_changes_nothing(line, said):
    shown, pad = at_table(line + "\n")
    assert (said in shown, pad.story, answer("house", "list")["ban"]) == (True, "", [])


def test_shortened_commands_keep_their_meaning():
    _, pad = at_table("l ben\nf sc\nr\nh\nj sheep\n")
    assert (pad.leader, pad.rules.double) == (1, True)


def test_with_a_flip_due_a_word_that_begins_a_card_is_judged():
    said, pad = at_table("kiitos ana sheep\ndirect\nlen\n", "--full")
    assert "DIRECT is allowed" in said
    assert (pad.rules.super_kiitos, pad.rules.min_length) == (False, 5)


def test_the_tables_dictionary_is_saved_with_its_game():
    at_table("", "--vocabulary", "large")
    said = kiitos("table", "--resume", SAVE, stdin="challenge ana ben sheeves\n").stdout
    assert "SHEEVES falls" in said


def test_undo_takes_back_a_house_word_just_made_and_not_the_last_score():
    kiitos("house", "ban", "paris")
    _, pad = at_table("kiitos ana 5\nallow paris\nundo\n")
    assert (pad.sheet.piles[0], answer("house", "list")["ban"]) == ((5, 0), ["paris"])


def test_a_name_with_a_space_needs_no_quotes():
    _, pad = at_table("kiitos mary jane 5\nrename Mary Jane Mo\n", names=("Mary Jane", "Mary"))
    assert (pad.names, pad.sheet.piles[0]) == (("Mo", "Mary"), (5, 0))


def test_a_mend_says_what_still_follows_from_the_old_entry():
    lines = "challenge ana ben zzzz\noverrule\nfix 1 challenge ben ana zzzz\n"
    said, _ = at_table(lines + "kiitos ana 5\nlength\ndrop 3\n", "--full")
    assert "Entry 2 still overrules that." in said
    assert "Its flip stays, as entry 3" in said
