// The three rule cards. During a game they are the game's; otherwise they are this phone's own.

import { button, element, redraw } from "./dom.js";
import { book, redrawAll, shared, watch } from "./server.js";

export const CARDS = {
  length: {
    turned: (rules) => rules.min_length === 5,
    side: (rules) => `${rules.min_length}+ letters`,
    flip: (rules) => ({ min_length: rules.min_length === 4 ? 5 : 4 }),
  },
  scoring: {
    turned: (rules) => rules.double,
    side: (rules) => `Worth ${rules.double ? 2 : 1}`,
    flip: (rules) => ({ double: !rules.double }),
  },
  direction: {
    turned: (rules) => rules.super_kiitos,
    side: (rules) => (rules.super_kiitos ? "Super Kiitos" : "Kiitos"),
    flip: (rules) => ({ super_kiitos: !rules.super_kiitos }),
  },
};
const own = JSON.parse(sessionStorage.getItem("rule-cards") ?? "{}");

export function gameInPlay() {
  const game = shared.state?.game;
  return game && !game.winners.length ? game : null;
}

export const showing = () => gameInPlay()?.rules ?? { ...shared.state?.rules, ...own };

export function ruleParameters() {
  const { min_length = "", super_kiitos = "", seasonings, deck = "" } = showing();
  const seasoning = seasonings ? ["", ...seasonings] : ""; // A lone empty one means none.
  return { min_length, super: super_kiitos, seasoning, deck };
}

export function flip(name) {
  if (gameInPlay()) return book({ do: "flip", rule_card: name });
  sessionStorage.setItem("rule-cards", JSON.stringify(Object.assign(own, CARDS[name].flip(showing()))));
  redrawAll();
}

function toggle([name, card]) {
  const locked = gameInPlay()?.locked === name;
  const tablesOwn = name === "length" && ![4, 5].includes(showing().min_length);
  const made = button("", () => flip(name), { disabled: locked || tablesOwn });
  made.setAttribute("aria-pressed", card.turned(showing()));
  made.append(
    element("small", {}, locked ? `${name}, locked ` : `${name} `),
    element("b", {}, card.side(showing())),
  );
  return made;
}

watch(() => {
  for (const group of document.querySelectorAll(".rule-cards")) {
    redraw(group, ...Object.entries(CARDS).map(toggle));
  }
});
