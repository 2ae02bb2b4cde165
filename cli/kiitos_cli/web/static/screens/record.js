// Each player's record across all games.

import { dialog } from "../dialogs.js";
import { element, plain } from "../dom.js";
import { exportFile } from "../files.js";
import { button, quiet, rows } from "../parts.js";
import { answerTo, shown } from "../question.js";
import { counted, sentence, signed } from "../wording.js";

export function showRecord() {
  const body = () => shown(answerTo("stats", {}, { isSearch: true }), "Counting…", record);
  return dialog("The record across games", body, "Done");
}

/** @param {Stats} stats */
const record = ({ players, unfinished, unreadable }) => [
  players.length === 0 && quiet("No game is finished yet."),
  rows(players.map(playerRecord)),
  unfinished > 0 && quiet(`Left out: ${counted(unfinished, "unfinished game")}.`),
  unreadable.map((why) => plain("p.fault", sentence(`A game is left out: ${why}`))),
  players.length > 0 && button("Export as CSV", () => exportFile("stats/export")),
];

/** @param {PlayerStats} player */
function playerRecord(player) {
  const wins = `${counted(player.wins, "win")} in ${counted(player.games, "game")}`;
  return [
    element("h3", { dir: "auto" }, player.name),
    plain("p", `${wins}, with an average score of ${signed(player.average_score)}`),
    quiet(`Challenges: ${player.challenges_won} won, ${player.challenges_lost} lost`),
    player.best_words.length > 0 && quiet(`Best words: ${player.best_words.join(", ")}`),
  ];
}
