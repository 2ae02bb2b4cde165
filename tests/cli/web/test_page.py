"""The page, under any transport."""

import re
from pathlib import Path

from playwright.sync_api import expect

from support import evening
from support.phones import REDO, UNDO
from support.shell import FORMATS, answer


def test_a_ruling_follows_the_word_the_table_and_the_rules(phones, site):
    phone = phones(site)
    box = phone.box("Word to judge")
    expect(box).to_be_focused()
    expect(box).to_have_attribute("autocapitalize", "none")
    expect(box).to_have_css("text-transform", "none")
    phone.judge("monday")
    phone.sees("a proper noun (Monday)", "#verdict")
    phone.look("no")
    phone.judge("D I M E", "YES")
    phone.look("yes")
    phone.tap("length 4+ letters")
    phone.sees("too short", "#verdict")
    box.fill("blarg")
    expect(phone.page.locator(".verdict")).to_have_count(0)

    phone.unfold("Check the table too")
    phone.box("Letters on the table").fill("a f")
    phone.judge("draft", "does not begin with AF")
    phone.unfold("Check the table too")
    phone.sees("YES", "#verdict")

    phone.page.set_viewport_size({"width": 320, "height": 400})
    phone.judge("antidisestablishmentarianism")
    expect(phone.page.locator(".answer")).to_be_in_viewport(ratio=1)
    phone.look("long-word")
    assert phone.page.locator(".word").evaluate("word => word.scrollWidth <= word.clientWidth")


def test_rules_and_house_words_are_shared_with_no_game(phones, site):
    phone, other = phones(site), phones(site)
    other.is_doubling = True
    phone.judge("paris", "NO")
    other.judge("paris", "Ruled by: english")
    other.tap("Allow PARIS at this table")
    phone.sees("YES", "#verdict")
    other.open("House")
    other.tap("Ban a word")
    other.box("Word").fill("ice cream")
    other.tap("Ban it")
    other.sees("not made of letters", "#dialog")
    other.box("Word").fill("s h e e p")
    other.tap("Ban it")
    other.sees("SHEEP", "#house")
    other.look("house")
    other.tap("Forget PARIS")
    phone.sees("NO", "#verdict")

    phone.judge("sheeves", "YES")
    other.open("Hints")
    other.ask_hints("dim", target="dimple")
    other.sees(re.compile("Follow if you hold P.*Otherwise, change", re.S), "#moves")
    other.ask_hints("dim", hand="e s")
    other.sees("Best: lay E at the end", "#moves")
    other.look("hints")
    other.tap("direction Kiitos", "Rules")
    other.tick("Common words")
    other.tick("Squeezed In")
    other.look("rules")
    other.tap("Save the rules")
    phone.sees("NO", "#verdict")
    phones(site).sees(re.compile("Super Kiitos.*Squeezed In · Common words", re.S))
    phone.open("Score pad")
    phone.sees("Super Kiitos · Squeezed In · Common words", "#new-game")


def test_a_whole_evening_with_every_button_double_tapped(phones, site):
    phone, other = phones(site), phones(site)
    phone.is_doubling = True
    phone.start(evening.NAMES, full=True)
    phone.tap("Kiitos! Ana")
    phone.look("count")
    phone.book("5", then="Ana takes 5")
    phone.look("flip")
    phone.book("scoring Cards worth 1", then="worth 2")
    phone.book("Pick up Ben", "4", then="Ben picks up 4")
    phone.book("Fifth card for Ben", then="fifth")
    phone.sees("Ana leads.")
    for word, challenger, setter, loser in [
        ("SHEEVES", "Cai", "Ana", "Cai"),
        ("SHEEVISH", "Ana", "Dee", "Dee"),
    ]:
        phone.judge(word)
        phone.book(f"Book {word} as a challenge", challenger, setter, then=f"{loser} takes")
    phone.look("pad")
    phone.book("Kiitos! Cai", "6", then="Cai takes 6")
    phone.book("length 4+ letters", then="5+")
    phone.book("Pick up Dee", "6", then="Dee picks up")
    phone.book(UNDO, then="Undone: Dee")
    phone.book(REDO, then="Redone: Dee")
    phone.book(UNDO, then="Undone: Dee")
    phone.book("End round", "End the round", then="Round 1 ends")
    phone.page.reload()
    phone.book("Choose the leader", "Ana", then="Ana is given the lead")
    phone.book("Pick up Ana", "3", then="Ana picks up")
    phone.judge("paris")
    phone.look("challenge")
    phone.book("Book PARIS as a challenge", "Cai", "Ben", then="PARIS falls")
    phone.book("Kiitos! Ben", "4", then="Ben takes 4")
    phone.book("direction Kiitos", then="Super Kiitos")
    phone.does_not_see("Overrule PARIS")
    phone.mend(12, "Overrule PARIS")
    phone.sees("PARIS is now allowed", "#notices")
    phone.book("End round", "End the round", then="Round 2 ends")
    phone.tap("End round")
    for name, piles in zip(evening.NAMES, [(9, 4), (3, 7), (0, 0), (12, 2)], strict=True):
        for pile, count in zip(("positive", "negative"), piles, strict=True):
            phone.box(f"{name} {pile} cards").fill(str(count))
    phone.look("piles")
    phone.book("End the round", then="Round 3 ends")

    other.open("Score pad")
    other.sees(evening.OUTLOOK)
    cells = other.page.locator("#game td").all_inner_texts()
    columns = zip(*evening.ROUNDS, strict=True)
    assert [int(cell.replace("\u2212", "-")) for cell in cells] == [
        figure for scores in columns for figure in (*scores, sum(scores))
    ]
    other.sees("Log (17)")
    other.look("over")
    other.judge("paris", "YES")


def test_mending_with_every_button_double_tapped(phones, site):
    phone = phones(site)
    phone.is_doubling = True
    phone.start(["Ana", "Maximiliana Wolfeschlege"])
    phone.book("Kiitos! Ana", "4", then="Ana takes 4")
    phone.book("Pick up Ana", "2", then="Ana picks up 2")
    phone.book("End round", "End the round", then="Round 1 ends")
    phone.mend(1)
    phone.look("entry")
    phone.tap("Change it")
    phone.box("Cards").fill("3")
    phone.tap("Save the entry")
    phone.sees("too short", "#dialog")
    phone.look("change")
    phone.box("Entry").select_option(label="Pick up")
    phone.book("Save the entry", then="Entry 1 is now: Ana picks up 3")
    assert phone.totals() == [-5, 0]
    phone.mend(2, "Add an entry before it")
    phone.box("Cards").fill("4")
    phone.book("Save the entry", then="Added as entry 2")
    phone.mend(1, "Change it")
    phone.box("Entry").select_option(label="Flip a rule card")
    phone.tap("Save the entry")
    phone.sees("entry 2 (Kiitos! Ana takes 4 cards) would become impossible", "#dialog")
    phone.tap("Cancel")
    phone.mend(3, "Remove it")
    phone.sees("Entry 3 is removed", "#story")
    phone.look("log")

    phone.tap("Players")
    expect(phone.button("Remove Ana")).to_be_disabled()
    phone.tap("Add a player")
    phone.box("Name").fill("Cai")
    phone.tap("Add them", "Rename Ana")
    phone.box("Name").fill("Anna")
    phone.tap("Save the name")
    phone.sees("Anna", ".seat >> nth=0")
    phone.look("players")
    phone.tap("Remove Maximiliana Wolfeschlege", "Remove them", "Done")
    expect(phone.page.locator(".player h3")).to_have_text(["Anna", "Cai"])
    assert phone.totals() == [1, 0]


def test_the_second_phone_to_book_the_same_is_told_and_must_confirm(phones, site):
    phone, other = phones(site), phones(site)
    other.is_doubling = True
    other.open("Hints")
    other.sees("No seasonings")
    phone.start()
    other.sees("Ana and Ben", "#notices")
    phone.book("Pick up Ben", "2", then="Ben picks up 2")
    other.sees("Ben picks up 2", "#notices")
    other.open("Score pad")
    other.tap("Pick up Ben", "2")
    other.sees(" has just booked\nBen picks up 2 cards.", "#dialog")
    other.look("repeat")
    other.tap("Book mine too")
    phone.sees("Log (2)")
    for taps, story in [
        (["Kiitos! Ana", "5"], "Ana takes 5"),
        ([UNDO], "Undone"),
        (["End round", "End the round"], "Round 1 ends"),
    ]:
        phone.book(*taps, then=story)
        other.sees(story, "#notices")
        other.tap(*taps)
        other.sees(story, ".stories")
        other.tap(re.compile("^Leave (mine out|it)$"))
    other.tap("Cancel")
    other.sees("Round 2 of 3")
    for each in (phone, other):
        each.judge("blarg")
        each.tap("Book BLARG as a challenge", "Ana")
        each.sees("BLARG falls", "#story")
    other.sees("BLARG falls", ".stories")
    assert phone.totals() == other.totals() == [0, -5]


def test_typed_piles_outlast_a_refusal_and_another_phones_entry(phones, site):
    phone, other = phones(site), phones(site)
    phone.start()
    phone.tap("End round")
    phone.box("Ana positive cards").fill("155")
    phone.box("Ana negative cards").fill("3")
    other.open("Score pad")
    phone.tap("End the round")
    phone.sees("count them again", "#dialog")
    other.book("Pick up Ben", "2", then="Ben picks up 2")
    expect(phone.box("Ben negative cards")).to_have_value("2")
    phone.box("Ana positive cards").fill("15")
    phone.tap("End the round")
    phone.book("Book mine too", then="Round 1 ends: Ana 12, Ben -2")


def test_the_full_game_offers_only_what_may_be_booked(phones, site):
    phone = phones(site)
    phone.start(full=True)
    phone.tap("scoring Cards worth 1")
    phone.sees("out of turn", "#dialog")
    phone.tap("Cancel")
    phone.judge("cat", "too short")
    phone.does_not_see("as a challenge")
    phone.open("Score pad")
    phone.book("Kiitos! Ana", "5", then="Ana takes 5")
    for name in ("Pick up Ben", "Challenge", "End round"):
        expect(phone.button(name)).to_be_disabled()
    phone.judge("sheep", "YES")
    phone.does_not_see("as a challenge")
    phone.tap("scoring Cards worth 1")
    phone.sees("Book SHEEP as a challenge")
    phone.tap("scoring, locked Cards worth 2")
    phone.sees("The scoring card is locked", "#dialog")


def test_past_games_are_replaced_taken_up_and_played_again(phones, site):
    phone = phones(site)
    phone.is_doubling = True
    phone.start(["Ana", "Ben", "Cai"])
    phone.book("Pick up Ben", "2", then="Ben picks up 2")
    phone.tap("New game")
    phone.box("Player 3").fill("")
    phone.unfold("Change these rules")
    phone.box("Rounds").fill("0")
    phone.tap("Start the game", "Replace it")
    phone.sees("rounds is a whole number from 1", "#new-game")
    phone.look("new-game-rules")
    phone.box("Rounds").fill("1")
    phone.tap("Start the game", "Replace it")
    phone.sees("Round 1 of 1")
    phone.book("Back to the earlier game", "Replace it", then="Ben picks up 2")

    phone.open("Games")
    phone.tap("Take up", "Replace it")
    phone.book("Kiitos! Ben", "4", "End round", "End the round", then="Round 1 ends")
    phone.open("Games")
    phone.sees("Ben wins with 4.", "#games")
    phone.look("games")
    phone.touch(phone.button("Rematch").first)
    names = [phone.box(f"Player {number}").input_value() for number in (1, 2, 3, 4)]
    assert names == ["Ana", "Ben", "", ""]
    phone.sees("It starts with: 1 round")
    phone.look("rematch")


def test_games_and_house_words_travel_as_the_commands_files(phones, site):
    phone = phones(site)
    for tab, name, sign in [
        ("Games", "table-1.jsonl", evening.OUTLOOK),
        ("House", "house-1.txt", "JNANA"),
    ]:
        phone.open(tab)
        with phone.page.expect_file_chooser() as chooser:
            phone.tap("Import")
        chooser.value.set_files(FORMATS / name)
        phone.sees(sign)
        with phone.page.expect_download() as download:
            phone.tap("Export")
        download.value.save_as(
            Path("copy", "games" * (tab == "Games"), download.value.suggested_filename)
        )
    elsewhere = {"KIITOS_HOME": "copy"}
    assert answer("house", "list", env=elsewhere)["ban"] == ["jnana"]
    assert answer("games", env=elsewhere)["games"][0]["totals"] == [12, -5, 10, 9]


def test_back_closes_a_dialog_and_then_returns_to_the_last_screen(phones, site):
    phone = phones(site)
    phone.page.get_by_role("tab", name="Judge").press("ArrowRight")
    phone.start()
    phone.tap("Kiitos! Ana")
    phone.page.go_back()
    expect(phone.page.locator("#dialog")).to_have_count(0)
    phone.button("Pick up Ana").focus()
    for _ in range(2):
        phone.page.keyboard.press("Enter")
    phone.page.keyboard.press("Escape")
    phone.sees("Log (0)")
    phone.page.go_back()
    expect(phone.box("Word to judge")).to_be_visible()


def test_the_best_move_comes_first_with_its_meaning_and_its_reason(phones, site):
    phone = phones(site)
    phone.open("Hints")
    phone.ask_hints("dim", "aenrst", "dimple")
    phone.sees("Best: lay N at the end, and say DIMNESS", ".best")
    phone.sees(re.compile("dim.*: .*They probably hold E", re.S), ".best")
    phone.does_not_see("equally good")
    phone.ask_hints("sh", "aeelnrstaeioubc")
    phone.sees("A hand holds 8 cards, and you gave 15")


RACE = """async () => {
    const { ask } = await import("./transport.js");
    await Promise.all([ask("version", {}, { isSearch: true }), ask("judge", { word: "fish" })]);
    const heavy = { hand: "aeiorstl", best: true, seasoning: ["open-squeeze"] };
    const search = ask("hint", heavy, { isSearch: true }).then(() => "search");
    await new Promise((resolve) => setTimeout(resolve, 50));
    return Promise.race([search, ask("judge", { word: "sheep" }).then(() => "ruling")]);
}"""


def test_a_ruling_overtakes_a_search(phones, site):
    assert phones(site).page.evaluate(RACE) == "ruling"


def test_the_judge_says_what_it_went_by(phones, site):
    phone = phones(site)
    phone.start()
    phone.judge("x-ray", "a hyphenated word")
    phone.ask_judge(" ")
    phone.sees("Type a word", "#verdict")
    phone.unfold("Check the table too")
    phone.box("Letters on the table").fill("shee")
    phone.judge("sheep", "With “shee” on the table")
    phone.judge("blarg")
    phone.sees("Book BLARG as a challenge")
