// Hints, on a screen of their own so that judging gives nothing away.

import { byId, complain, element } from "./dom.js";
import { ruleParameters } from "./rules.js";
import { lookUp } from "./server.js";

const HEADINGS = {
  lead: "Lead a card and name a word",
  follow: "You must follow",
  change: "Change the word",
  "pick-up": "No card makes a word to suggest: pick up, or bluff",
};

function named({ word, vocabulary, finishable }) {
  const note = !finishable ? "cannot be finished" : vocabulary === "all" ? "obscure" : "";
  return note ? `${word} (${note})` : word;
}

function moveItem({ table, position, target, suggestions }) {
  const tiles = [...table].map((letter, at) => element(at === position ? "mark" : "span", {}, letter));
  return element(
    "li",
    {},
    element("div", { className: "tiles letters" }, ...tiles),
    element("p", {}, suggestions.map(named).join(", ") || target),
  );
}

byId("hint-form").onsubmit = async (event) => {
  event.preventDefault();
  const position = Object.fromEntries(new FormData(event.target));
  const panel = byId("moves");
  try {
    const hint = await lookUp("hint", { ...position, suggestions: true, ...ruleParameters() });
    const bluff = hint.target_valid === false;
    panel.replaceChildren(
      element("h2", {}, HEADINGS[hint.action]),
      element("p", {}, bluff && "The target is not allowed: a challenge would succeed."),
      element("ul", {}, ...hint.moves.map(moveItem)),
    );
  } catch (error) {
    panel.replaceChildren();
    complain(error);
  }
};
