// What the Games screen shows of Play: past matches, and the record across all games.

import { dialog } from "../dialogs.js";
import { button, element, plain } from "../dom.js";
import { deleteGame, exportFile } from "../files.js";
import { Question } from "../question.js";
import { sheet } from "../screens/sheet.js";
import { counted, sentence, signed } from "../wording.js";
import { show } from "./match.js";

/**
 * @param {MatchSheet} match
 * @param {string} when
 */
export function matchCard(match, when) {
  const isOver = match.winners.length > 0;
  return element(
    "article.past.list",
    { key: match.id },
    plain("header", plain("span.quiet", when), plain("span.badge", "match")),
    plain("h3", match.outlook ?? `Unfinished: ${match.round}`),
    sheet(match),
    plain(
      "div.options",
      button(isOver ? "Open" : "Go on", () => show(match.id), { class: "small" }),
      isOver &&
        button("Export", () => exportFile("games/export", { id: match.id }), { class: "small" }),
      isOver && button("Delete", () => deleteGame(match), { class: "small" }),
    ),
  );
}

export async function showRecord() {
  /** @type {Question<Stats>} */
  const record = new Question("stats", { isSearch: true });
  function body() {
    const { value, refusal } = record.answerTo({}, null);
    if (!value) return refusal ? plain("p.fault", refusal) : plain("p.waiting", "Counting…");
    const { players, unfinished, unreadable } = value;
    return [
      players.length === 0 && plain("p.quiet", "No game is finished yet."),
      plain("ul.rows", players.map(playerRecord)),
      unfinished > 0 && plain("p.quiet", `Left out: ${counted(unfinished, "unfinished game")}.`),
      unreadable.map((why) => plain("p.fault", sentence(`A game is left out: ${why}`))),
      players.length > 0 && button("Export as CSV", () => exportFile("stats/export")),
    ];
  }
  await dialog("The record across games", body, "Done");
  record.forget();
}

/** @param {PlayerStats} player */
const playerRecord = (player) =>
  plain(
    "li",
    element("h3", { dir: "auto" }, player.name),
    plain(
      "p",
      `${counted(player.wins, "win")} in ${counted(player.games, "game")}, `,
      `with an average score of ${signed(player.average_score)}`,
    ),
    plain("p.quiet", `Challenges: ${player.challenges_won} won, ${player.challenges_lost} lost`),
    player.best_words.length > 0 && plain("p.quiet", `Best words: ${player.best_words.join(", ")}`),
  );
