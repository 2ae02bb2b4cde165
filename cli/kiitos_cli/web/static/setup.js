// Starting a game.

import { byId, complain } from "./dom.js";
import { showing } from "./rules.js";
import { shared, startGame, watch } from "./server.js";

const form = byId("new-game");
const SWITCHES = ["full", "tiebreak", "bluff_takes_table"];
let gameId; // Of the game on show. Undefined until the server first answers.

/** The form starts from the last game's players and rules. */
function fill({ game, rules: started }) {
  const rules = game?.rules ?? started;
  form.player.forEach((box, seat) => (box.value ||= game?.players[seat]?.name ?? ""));
  form.seasoning.forEach((box) => (box.checked = rules.seasonings.includes(box.value)));
  for (const name of SWITCHES) form[name].checked = rules[name];
  form.rounds.value = rules.rounds;
}

function showForm(wanted) {
  if (wanted) fill(shared.state);
  form.hidden = !wanted;
  byId("game").hidden = wanted;
  byId("keep-game").hidden = !gameId;
}

form.onsubmit = (event) => {
  event.preventDefault();
  const given = new FormData(form);
  // A full game's flips are not a choice of where the next game starts.
  const { min_length, double, super_kiitos } = showing().full ? shared.state.rules : showing();
  startGame({
    players: given.getAll("player").filter((name) => name.trim()),
    replacing: gameId,
    min_length,
    double,
    super_kiitos,
    seasonings: given.getAll("seasoning"),
    rounds: form.rounds.valueAsNumber,
    ...Object.fromEntries(SWITCHES.map((name) => [name, given.has(name)])),
  }).catch(complain);
};
byId("another-game").onclick = () => showForm(true);
byId("keep-game").onclick = () => showForm(false);

watch(({ game }) => {
  if (gameId === (game?.id ?? null)) return;
  gameId = game?.id ?? null;
  showForm(!game);
});
