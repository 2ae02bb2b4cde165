// A game's score sheet.

import { element, plain } from "../dom.js";
import { fitted } from "../parts.js";
import { signed } from "../wording.js";

/**
 * The one total that the page shows, which counts the round in play.
 * @param {Player} player
 */
export const pointsOf = ({ total, score }) => signed(total + score);

/** @param {Sheet} game */
export function sheet({ players, rounds, winners }) {
  const isInPlay = winners.length === 0;
  const numbers = rounds.map((_, place) => place + 1);
  const headings = ["Round", ...numbers, ...(isInPlay ? ["Now"] : []), "Total"];
  const rows = players.map((player, seat) =>
    element(
      "tr",
      { class: winners.includes(seat) && "winner" },
      element("th", { scope: "row" }, fitted("div", player.name)),
      rounds.map((scores) => plain("td", signed(scores[seat]))),
      isInPlay && plain("td.quiet", signed(player.score)),
      plain("td", plain("b", pointsOf(player))),
    ),
  );
  const head = headings.map((heading) => element("th", { scope: "col" }, heading));
  return element(
    "div.sheet",
    { tabindex: 0, role: "group", "aria-label": "Score sheet" }, // Keys can scroll it.
    plain("table", plain("thead.quiet.small", plain("tr", head)), plain("tbody", rows)),
  );
}
