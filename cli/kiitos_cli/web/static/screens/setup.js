// Starting a game, or putting a saved one on the pad.

import { attempt, confirm, handled, tellRefusal } from "../dialogs.js";
import { button, byId, element, plain } from "../dom.js";
import { isStale, messageOf } from "../failure.js";
import { Draft, NAME } from "../fields.js";
import { open } from "../navigation.js";
import { send } from "../outbox.js";
import { chosenRules, gameRuleFields, gameSummary } from "../rulebook.js";
import { stash, stashed } from "../stash.js";
import { isSaving, onUpdate, state, update } from "../state.js";
import { newTicket } from "../tickets.js";
import { listed, namesOf, sentence } from "../wording.js";

const SEATS = [0, 1, 2, 3];

// The form outlasts a reload.
Object.assign(state, stashed("new game"));
onUpdate(() => stash("new game", { rematch: state.rematch, newGame: state.newGame }));

/** @param {Sheet | null} rematch The game whose players and rules to start from. */
export function openNewGame(rematch) {
  update({ rematch, newGame: {}, newGameFault: "" });
  open("new-game");
  byId("new-game").querySelector("input")?.focus();
}

/** @param {State} room */
export function newGameForm(room) {
  const { rematch } = state;
  const players = (rematch ?? room.game)?.players ?? [];
  const names = Object.fromEntries(SEATS.map((seat) => [seat, players[seat]?.name ?? ""]));
  const draft = new Draft(
    () => ({ ...names, ...(rematch?.rematch_rules ?? room.next_rules) }),
    state.newGame,
  );
  const nameBoxes = SEATS.map((seat) =>
    draft.box(String(seat), {
      ...NAME,
      "aria-label": `Player ${seat + 1}`,
      placeholder: `Player ${seat + 1}${seat < 2 ? "" : ", if any"}`,
    }),
  );
  return element(
    "form.list",
    {
      id: "new-game",
      novalidate: true,
      onsubmit: handled(() => isSaving() || start(draft, room)),
    },
    plain("h2", rematch ? "Rematch" : "New game"),
    plain("fieldset.list", plain("legend", "Players, clockwise"), nameBoxes),
    plain("p.summary", plain("b", "It starts with: "), gameSummary(draft, room.rulebook)),
    plain(
      "details",
      plain("summary", "Change these rules"),
      plain("div.list", gameRuleFields(draft, room.rulebook)),
    ),
    element("p.fault", { role: "alert" }, state.newGameFault),
    element("button.primary", { disabled: isSaving() }, "Start the game"),
    room.game && button("Back to the score pad", () => open("pad", { replace: true })),
  );
}

/**
 * @param {string} id
 * @param {Game | null} replaced The game on the pad.
 */
export async function takeUp(id, replaced) {
  if (!(await mayReplace(replaced))) return;
  const job = {
    name: "games/resume",
    fields: { id, replacing: replaced?.id },
    label: "Take up the game",
  };
  await attempt(job.label, () => send(job).then(() => open("pad")));
}

/**
 * @param {Draft} draft
 * @param {State} room
 */
async function start(draft, { game: replaced, rulebook }) {
  update({ newGameFault: "" });
  try {
    const players = SEATS.map((seat) => draft.values[seat]).filter((name) => name.trim());
    if (players.length < 2) throw new Error("enter two names at least");
    const rules = chosenRules(draft, rulebook);
    const fields = { players, ...rules, replacing: replaced?.id, ticket: newTicket() };
    if (!(await mayReplace(replaced))) return;
    await send({ name: "game", fields, label: "Start the game" });
    update({ rematch: null, newGame: {} });
    if (state.screen === "new-game") open("pad", { replace: true });
  } catch (error) {
    if (!isStale(error)) update({ newGameFault: sentence(messageOf(error)) });
    else await tellRefusal("Start the game", error);
  }
}

/** @param {Game | null} game */
async function mayReplace(game) {
  if (!game || game.winners.length > 0) return true;
  const effect = `${listed(namesOf(game))} are in ${game.round}. Their game stays under Games, where you can take it up again.`;
  return confirm("Replace the game in progress?", plain("p", effect), "Replace it");
}
