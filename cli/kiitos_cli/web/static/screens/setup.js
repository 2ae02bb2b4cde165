// Starting a game, or putting a saved one on the pad.

import { attempt, confirm, handled, tellRefusal } from "../dialogs.js";
import { button, element, plain } from "../dom.js";
import { isStale, messageOf } from "../failure.js";
import { Draft, NAME, NUMBER, wordRuleFields } from "../fields.js";
import { open } from "../navigation.js";
import { send } from "../outbox.js";
import { isSaving, state, update } from "../state.js";
import { newTicket } from "../tickets.js";
import { counted, listed, namesOf, seasoningName, sentence, vocabularyName } from "../wording.js";

const SEATS = [0, 1, 2, 3];
const SWITCHES = {
  double: "Cards worth 2",
  super_kiitos: "Super Kiitos",
  tiebreak: "Extra rounds settle a tie",
  bluff_takes_table: "A caught bluffer takes the table",
};

/** @param {Sheet | null} rematch The game whose players and rules to start from. */
export function openNewGame(rematch) {
  update({ rematch, newGame: {}, newGameFault: "" });
  open("new-game");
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
      onsubmit: handled(() => isSaving() || start(draft, room.game)),
    },
    plain("h2", rematch ? "Rematch" : "New game"),
    plain("fieldset.list", plain("legend", "Players, clockwise"), nameBoxes),
    draft.tick("full", "Full game: scoring flips a card"),
    plain("p.summary", plain("b", "It starts with: "), summary(draft.values)),
    plain(
      "details",
      plain("summary", "Change these rules"),
      plain(
        "div.list",
        plain(
          "div.row",
          draft.labelledBox("rounds", "Rounds", NUMBER),
          draft.labelledBox("min_length", "Minimum length", NUMBER),
        ),
        plain(
          "div",
          Object.entries(SWITCHES).map(([rule, label]) => draft.tick(rule, label)),
        ),
        wordRuleFields(draft, room.choices),
      ),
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

/** @param {Record<string, any>} rules */
function summary(rules) {
  const switched = Object.entries(SWITCHES).filter(([rule]) => rules[rule]);
  return [
    counted(Number(rules.rounds) || 0, "round"),
    `${rules.min_length}+ letters`,
    ...switched.map(([, label]) => label),
    ...rules.seasonings.map(seasoningName),
    vocabularyName(rules.vocabulary),
  ].join(" · ");
}

/**
 * @param {Draft} draft
 * @param {Game | null} replaced
 */
async function start(draft, replaced) {
  update({ newGameFault: "" });
  try {
    const fields = { ...gameFields(draft), replacing: replaced?.id, ticket: newTicket() };
    if (!(await mayReplace(replaced))) return;
    await send({ name: "game", fields, label: "Start the game" });
    update({ rematch: null, newGame: {} });
    if (state.screen === "new-game") open("pad", { replace: true });
  } catch (error) {
    if (!isStale(error)) update({ newGameFault: sentence(messageOf(error)) });
    else await tellRefusal("Start the game", error);
  }
}

/** @param {Draft} draft */
function gameFields(draft) {
  const { values } = draft;
  const rules = ["full", "seasonings", "vocabulary", "deck", ...Object.keys(SWITCHES)];
  return {
    players: SEATS.map((seat) => values[seat]).filter((name) => name.trim()),
    rounds: draft.number("rounds", "Rounds"),
    min_length: draft.number("min_length", "Minimum length"),
    ...Object.fromEntries(rules.map((rule) => [rule, values[rule]])),
  };
}

/** @param {Game | null} game */
async function mayReplace(game) {
  if (!game || game.winners.length > 0) return true;
  const effect = `${listed(namesOf(game))} are in ${game.round}. Their game stays under Games, where you can take it up again.`;
  return confirm("Replace the game in progress?", plain("p", effect), "Replace it");
}
