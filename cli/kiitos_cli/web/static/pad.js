// The score pad.

import { ask, button, byId, choose, chooseCount, element, redraw } from "./dom.js";
import { CARDS, flip } from "./rules.js";
import { book, shared, watch } from "./server.js";
import { open } from "./tabs.js";

const signed = (number) => String(number).replace("-", "−");

async function bookCards(game, entry, question, least) {
  const cards = await chooseCount(question, least);
  if (cards !== null) book({ ...entry, cards }, game);
}

function playerRow(game, { name, positive, negative, score, total }, player) {
  const disabled = game.must_flip !== null;
  const outcome = (label, verb, question, least) =>
    button(label, () => bookCards(game, { do: verb, player }, question, least), {
      disabled,
      ariaLabel: `${label} ${name}`,
    });
  const badge = game.winners.includes(player) ? "wins" : game.leader === player ? "leads" : "";
  const inPlay = [
    element("p", { className: "quiet" }, `+${positive} −${negative}`),
    outcome("Kiitos!", "score", `How many cards does ${name} score?`, game.rules.min_length),
    outcome("Pick up", "pick-up", `How many cards does ${name} pick up?`, 1),
  ];
  return element(
    "article",
    { className: "player" },
    element("h3", {}, element("bdi", {}, name), " ", badge && element("small", {}, badge)),
    element("p", { className: "total" }, signed(total + score)),
    ...(game.winners.length ? [] : inPlay),
  );
}

/** The buttons that answer what the last entry left open. */
function followUps(game) {
  if (game.must_flip !== null) {
    const unlocked = Object.keys(CARDS).filter((name) => name !== game.locked);
    return unlocked.map((name) => button(`Flip ${name}`, () => flip(name), { className: "primary" }));
  }
  const fifth = game.may_take_fifth !== null;
  const leaderless = game.leader === null && !game.winners.length;
  return [
    fifth && button("Takes a fifth card", () => book({ do: "take-fifth" }, game)),
    game.contested && button("Overrule", () => overrule(game)),
    leaderless && button("Choose the leader", () => chooseLeader(game)),
  ];
}

function overrule(game) {
  const entry = { do: "overrule" };
  if (!(game.rules.bluff_takes_table && game.contested.valid)) return book(entry, game);
  return bookCards(game, entry, "How many cards are on the table?", 1);
}

async function chooseLeader(game) {
  const leader = await choose("Who leads?", game.players.map(({ name }, seat) => [seat, name]));
  if (leader !== null) book({ do: "choose-leader", leader }, game);
}

/** Shows the piles as booked, for the table to confirm or to replace with its own count. */
async function endRound() {
  const game = shared.state.game;
  const boxes = (pile) =>
    game.players.map((player) => {
      const ariaLabel = `${player.name} ${pile} cards`;
      const box = element("input", { type: "number", min: 0, required: true, ariaLabel });
      return Object.assign(box, { value: player[pile], onfocus: () => box.select() });
    });
  const [positive, negative] = [boxes("positive"), boxes("negative")];
  const headings = ["", "Positive", "Negative"].map((text) => element("small", {}, text));
  const rows = game.players.flatMap(({ name }, at) => [element("b", {}, name), positive[at], negative[at]]);
  const confirm = element("button", { value: "end", className: "primary", autofocus: true }, "End the round");
  if (await ask("Are these the piles?", "piles", ...headings, ...rows, confirm)) {
    const counts = (inputs) => inputs.map((input) => input.valueAsNumber);
    book({ do: "end-round", positive: counts(positive), negative: counts(negative) }, game);
  }
}

function sheetRows({ players, rounds }) {
  const row = (title, figures) =>
    element("tr", {}, element("th", { scope: "row" }, title), ...figures.map((n) => element("td", {}, signed(n))));
  return [
    element("tr", {}, ...["Round", ...players.map(({ name }) => name)].map((text) => element("th", { scope: "col" }, text))),
    ...rounds.map((scores, at) => row(at + 1, scores)),
    row("Total", players.map(({ total }) => total)),
  ];
}

watch(({ game }) => {
  if (!game) return;
  const over = game.winners.length > 0;
  byId("round").textContent = over ? "Game over" : game.round;
  byId("challenge-cards").textContent = over ? "" : `Challenge cards: ${game.challenge_cards}`;
  byId("story").textContent = shared.story;
  byId("outlook").textContent = game.outlook;
  redraw(byId("follow-ups"), ...followUps(game));
  redraw(byId("players"), ...game.players.map((player, seat) => playerRow(game, player, seat)));
  byId("sheet").replaceChildren(...(game.rounds.length ? sheetRows(game) : []));
  byId("log").replaceChildren(...game.log.map((story) => element("li", {}, story)).reverse());
  byId("undo").disabled = !game.log.length;
  for (const id of ["challenge", "end-round"]) {
    Object.assign(byId(id), { hidden: over, disabled: game.must_flip !== null });
  }
  byId("game").querySelector(".rule-cards").hidden = over;
});
byId("undo").onclick = () => book({ do: "undo" });
byId("challenge").onclick = () => {
  open("judge");
  byId("word").focus();
};
byId("end-round").onclick = endRound;
