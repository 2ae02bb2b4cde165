// The Play screen: the choice of a match, the match itself, or its end.

import { button, byId, element, plain, redraw } from "../dom.js";
import { onUpdate, state } from "../state.js";
import { afterTheGame } from "./ending.js";
import { leaveLobby, lobby } from "./lobby.js";
import { keepUpWithMatch, show } from "./match.js";
import { scored } from "./pace.js";
import { menu, seatButtons } from "./seats.js";
import { play } from "./state.js";
import { felt, ruling, scores, story } from "./table.js";
import { handAndMoves, hintButton } from "./turn.js";

onUpdate(() => {
  const isOnShow = state.screen === "play";
  byId("play-tab").classList.toggle("calling", !isOnShow && Boolean(play.latest?.turn));
  if (!isOnShow || play.id) leaveLobby();
  if (isOnShow) redraw(byId("play"), element("div.list", { key: play.id }, content()));
});

keepUpWithMatch();

function content() {
  const { id, shown, refusal, telling } = play;
  if (refusal) return [plain("p.fault", refusal), button("New match", () => show(null))];
  if (!id && state.room) return lobby(state.room);
  if (!shown) return plain("p.waiting", "One moment…");
  return shown.ending && !telling ? afterTheGame(shown, shown.ending) : underWay(shown);
}

/** @param {MatchScreen} match */
const underWay = (match) => [
  plain(
    "header",
    plain("span.quiet", `${match.round} · ${match.deck} in the deck`),
    match.seat === null && plain("span.badge", "watching"),
    hintButton(match),
    button("Menu", () => menu(match), { class: "small" }),
  ),
  scores(scored() ?? match),
  felt(match),
  story(),
  plain("div.list", handAndMoves(match)),
  ruling(),
  match.seat === null && plain("div.options", seatButtons(match)),
];
