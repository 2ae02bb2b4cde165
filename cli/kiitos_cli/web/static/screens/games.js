// Past games: their sheets, and taking one up again.

import { button, byId, element, plain, redraw } from "../dom.js";
import { deleteGame, exportFile, importFile } from "../files.js";
import { matchCard, showRecord } from "../play/record.js";
import { Question } from "../question.js";
import { isSaving, onUpdate, state, update } from "../state.js";
import { sentence } from "../wording.js";
import { openNewGame, takeUp } from "./setup.js";
import { sheet } from "./sheet.js";

const MORE = 20;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {Question<PastGames>} */
const listing = new Question("games");

/** @param {File} file */
const whenPlayed = (file) => ({ played: Math.floor(file.lastModified / 1000) });

onUpdate(() => {
  if (state.screen !== "games") return listing.forget();
  const { refusal } = listing.answerTo({ limit: state.gamesShown }, [
    state.room?.version,
    isSaving(),
  ]);
  const pending = refusal ? plain("p.fault", refusal) : plain("p.waiting", "Fetching the games…");
  redraw(
    byId("games"),
    plain(
      "header",
      plain("h2", "Games"),
      plain(
        "div.options",
        button("Record", showRecord, { class: "small" }),
        button("Import", () => importFile("games/import", whenPlayed), { class: "small" }),
      ),
    ),
    listing.latest && state.room ? gameList(listing.latest, state.room.game) : pending,
  );
});

/**
 * @param {PastGames} past
 * @param {Game | null} onPad
 */
function gameList({ games, matches, unreadable, total, total_matches }, onPad) {
  const latest = [
    ...games.map((game) => ({ ...game, card: gameCard(game, onPad) })),
    ...matches.map((match) => ({
      ...match,
      card: matchCard(match, WHEN.format(match.played * 1000)),
    })),
  ].sort((one, other) => other.played - one.played);
  return [
    latest.length === 0 && plain("p.quiet", "Every game is kept here. There are none yet."),
    latest.slice(0, state.gamesShown).map(({ card }) => card),
    unreadable.map((why) => plain("p.fault", sentence(`A game cannot be shown: ${why}`))),
    total + total_matches > state.gamesShown &&
      button("Show older games", () => update({ gamesShown: state.gamesShown + MORE })),
  ];
}

/**
 * @param {PastGames["games"][number]} game
 * @param {Game | null} onPad
 */
function gameCard(game, onPad) {
  const isOver = game.winners.length > 0;
  const isOnPad = game.id === onPad?.id;
  return element(
    "article.past.list",
    { key: game.id },
    plain(
      "header",
      plain("span.quiet", WHEN.format(game.played * 1000)),
      isOnPad && plain("span.badge", "on the pad"),
    ),
    plain("h3", isOver ? game.outlook : `Unfinished: ${game.round}`),
    sheet(game),
    plain(
      "div.options",
      !isOnPad &&
        button(isOver ? "Open" : "Take up", () => takeUp(game.id, onPad), {
          class: "small",
          disabled: isSaving(),
        }),
      button("Rematch", () => openNewGame(game), { class: "small" }),
      button("Export", () => exportFile("games/export", { id: game.id }), { class: "small" }),
      button("Delete", () => deleteGame(game), { class: "small" }),
    ),
  );
}
