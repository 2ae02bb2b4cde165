// The Play screen: the choice of a match, the match itself, or its end.

import { byId, element, plain } from "../dom.js";
import { button, header, list, options } from "../parts.js";
import { keepDrawn, onUpdate, state } from "../state.js";
import { afterTheGame } from "./ending.js";
import { lobby } from "./lobby.js";
import { keepUpWithMatch, show } from "./match.js";
import { scored } from "./pace.js";
import { menu, seatButtons } from "./seats.js";
import { play } from "./state.js";
import { felt, ruling, scores, story } from "./table.js";
import { handAndMoves, hintButton } from "./turn.js";

keepDrawn("play", () => element("div.list", { key: play.id }, content()));
onUpdate(() => {
  const isCalling = state.screen !== "play" && Boolean(play.latest?.turn);
  byId("play-tab").classList.toggle("calling", isCalling);
});

keepUpWithMatch();

function content() {
  const { id, shown, refusal, telling } = play;
  if (refusal) return [plain("p.fault", refusal), button("New match", () => show(null))];
  if (!id && state.room && state.screen === "play") return lobby();
  if (!shown || !state.room) return plain("p.waiting", "One moment…");
  return shown.ending && !telling ? afterTheGame(shown, shown.ending) : underWay(shown);
}

/** @param {MatchScreen} match */
const underWay = (match) => [
  header(
    plain("span.quiet", `${match.round} · ${match.deck} in the deck`),
    match.seat === null && plain("span.badge", "watching"),
    hintButton(match),
    button("Menu", () => menu(match)),
  ),
  scores(scored() ?? match),
  felt(match),
  story(),
  list(handAndMoves(match)),
  ruling(),
  match.seat === null && options(seatButtons(match)),
];
