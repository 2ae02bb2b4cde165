// Past games and matches: their sheets, and taking one up again.

import { element, plain } from "../dom.js";
import { deleteGame, exportFile, importFile } from "../files.js";
import { button, header, options, quiet } from "../parts.js";
import { show } from "../play/match.js";
import { answerTo, shown } from "../question.js";
import { isOver, isSaving, keepDrawn, state, update } from "../state.js";
import { sentence } from "../wording.js";
import { showRecord } from "./record.js";
import { openNewGame, takeUp } from "./setup.js";
import { sheet } from "./sheet.js";

const MORE = 20;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {File} file */
const whenPlayed = (file) => ({ played: Math.floor(file.lastModified / 1000) });
const importGame = () => importFile("games/import", whenPlayed);

keepDrawn("games", () => {
  if (state.screen !== "games") return null;
  const manner = { basis: [state.room?.version, isSaving()], isSteady: true };
  const past = state.room ? answerTo("games", { limit: state.gamesShown }, manner) : {};
  return [
    header(plain("h2", "Games"), button("Record", showRecord), button("Import", importGame)),
    shown(past, "Fetching the games…", gameList),
  ];
});

/** @param {PastGames} past */
function gameList({ games, matches, unreadable, total, total_matches }) {
  const latest = [...games, ...matches].sort((one, other) => other.played - one.played);
  return [
    latest.length === 0 && quiet("Every game is kept here. There are none yet."),
    latest.slice(0, state.gamesShown).map(gameCard),
    unreadable.map((why) => plain("p.fault", sentence(`A game cannot be shown: ${why}`))),
    total + total_matches > state.gamesShown &&
      button("Show older games", () => update({ gamesShown: state.gamesShown + MORE })),
  ];
}

/** @param {PastGame | MatchSheet} game */
function gameCard(game) {
  const { id, played } = game;
  const [isMatch, isOnPad] = ["seats" in game, id === state.room?.game?.id];
  const badge = isMatch ? "match" : isOnPad && "on the pad";
  return element(
    "article.past.panel.list",
    { key: id },
    header(plain("span.quiet", WHEN.format(played * 1000)), badge && plain("span.badge", badge)),
    plain("h3", isOver(game) ? game.outlook : `Unfinished: ${game.round}`),
    sheet(game),
    options(
      isMatch && button(isOver(game) ? "Open" : "Go on", () => show(id)),
      !isMatch && [
        !isOnPad &&
          button(isOver(game) ? "Open" : "Take up", () => takeUp(id), { disabled: isSaving() }),
        button("Rematch", () => openNewGame(game)),
      ],
      (!isMatch || isOver(game)) && [
        button("Export", () => exportFile("games/export", { id })),
        button("Delete", () => deleteGame(game)),
      ],
    ),
  );
}
