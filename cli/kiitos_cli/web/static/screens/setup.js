// Starting a game, or putting a saved one on the pad.

import { attempt, confirm, tellRefusal } from "../dialogs.js";
import { byId, element, plain } from "../dom.js";
import { causeOf, isStale } from "../failure.js";
import { NAME, submitting } from "../fields.js";
import { open } from "../navigation.js";
import { send } from "../outbox.js";
import { button, list } from "../parts.js";
import { RulesDraft } from "../rulebook.js";
import { keyOf, tabStash } from "../stash.js";
import { gameInPlay, isSaving, onUpdate, room, state, update } from "../state.js";
import { newTicket } from "../tickets.js";
import { listed, namesOf } from "../wording.js";

const SEATS = [0, 1, 2, 3];
const FORM = keyOf("new game");

/** The game whose players and rules the form starts from. @type {Sheet | null} */
let rematch = tabStash.get(FORM)?.rematch ?? null;
let fault = "";
const draft = new RulesDraft(defaults, tabStash.get(FORM)?.newGame);

// The form outlasts a reload.
onUpdate(() => tabStash.set(FORM, { rematch, newGame: draft.typed }));

function defaults() {
  const players = (rematch ?? room().game)?.players ?? [];
  const names = SEATS.map((seat) => players[seat]?.name ?? "");
  return { ...names, ...(rematch?.rematch_rules ?? room().next_rules) };
}

/** @param {Sheet | null} game One to play again. */
function resetForm(game) {
  [rematch, draft.typed, fault] = [game, {}, ""];
  update();
}

/** @param {Sheet | null} game One to play again. */
export function openNewGame(game) {
  resetForm(game);
  open("new-game");
  byId("new-game").querySelector("input")?.focus();
}

export function newGameForm() {
  const nameBoxes = SEATS.map((seat) =>
    draft.box(String(seat), {
      ...NAME,
      "aria-label": `Player ${seat + 1}`,
      placeholder: `Player ${seat + 1}${seat < 2 ? "" : ", if any"}`,
    }),
  );
  return element(
    "form.list",
    { id: "new-game", ...submitting(() => isSaving() || start()) },
    plain("h2", rematch ? "Rematch" : "New game"),
    plain("fieldset.list", plain("legend.caption", "Players, clockwise"), nameBoxes),
    plain("p.summary.panel", plain("b", "It starts with: "), draft.summary()),
    plain("details", plain("summary", "Change these rules"), list(draft.gameFields())),
    element("p.fault", { role: "alert" }, fault),
    element("button.primary", { disabled: isSaving() }, "Start the game"),
    room().game && button("Back to the score pad", () => open("pad", { replace: true })),
  );
}

/** @param {string} id */
export async function takeUp(id) {
  const fields = { id, replacing: room().game?.id };
  const job = { name: "games/resume", fields, label: "Take up the game" };
  if (await mayReplace()) await attempt(job.label, () => send(job).then(() => open("pad")));
}

async function start() {
  fault = "";
  try {
    const players = SEATS.map((seat) => draft.values[seat]).filter((name) => name.trim());
    if (players.length < 2) throw new Error("enter two names at least");
    const replacing = room().game?.id;
    const fields = { players, ...draft.gameRules(), replacing, ticket: newTicket() };
    if (!(await mayReplace())) return;
    await send({ name: "game", fields, label: "Start the game" });
    resetForm(null);
    if (state.screen === "new-game") open("pad", { replace: true });
  } catch (error) {
    if (isStale(error)) return tellRefusal("Start the game", error);
    fault = causeOf(error);
    update();
  }
}

async function mayReplace() {
  const game = gameInPlay();
  if (!game) return true;
  const effect = `${listed(namesOf(game))} are in ${game.round}. Their game stays under Games, where you can take it up again.`;
  return confirm("Replace the game in progress?", effect, "Replace it");
}
