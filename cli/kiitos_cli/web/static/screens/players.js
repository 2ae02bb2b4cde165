// Renaming, adding and removing the players of a game.

import { book, bookOrTell } from "../booking.js";
import { confirm, dialog, form } from "../dialogs.js";
import { plain } from "../dom.js";
import { Draft, NAME } from "../fields.js";
import { button, fitted, options, quiet, rows } from "../parts.js";
import { isSaving, room } from "../state.js";
import { namesOf } from "../wording.js";

export const changePlayers = () => dialog("Players", playerList, "Done");

function playerList() {
  const { game } = room();
  if (!game) return null;
  return [
    rows(game.players.map((_, player) => playerRow(player, game))),
    button("Add a player", () => add(game), { disabled: !game.may_join }),
  ];
}

/**
 * @param {number} player
 * @param {Game} game
 */
function playerRow(player, game) {
  const { name } = game.players[player];
  function rename() {
    const draft = new Draft(() => ({ name }));
    const fields = () => draft.labelledBox("name", "Name", NAME);
    const save = () => book({ do: "rename", player, ...draft.values }, game);
    return form(`Rename ${name}`, fields, "Save the name", save);
  }
  async function remove() {
    const effect = "Their points leave the sheet. Undo brings them back.";
    if (!(await confirm(`Remove ${name}?`, effect, "Remove them"))) return;
    await bookOrTell({ do: "leave", player }, game);
  }
  /** @param {string} verb */
  const named = (verb) => ({ key: name, "aria-label": `${verb} ${name}` });
  return plain(
    "div.seat.bar",
    fitted("b", name),
    options(
      button("Rename", rename, { ...named("Rename"), disabled: isSaving() }),
      button("Remove", remove, { ...named("Remove"), disabled: isSaving() || !game.may_leave }),
    ),
  );
}

/** @param {Game} game */
function add(game) {
  const draft = new Draft(() => ({ name: "", seat: game.players.length }));
  /** @type {[number, string][]} */
  const places = namesOf(game).map((name, seat) => [seat + 1, name]);
  const fields = () => [
    draft.labelledBox("name", "Name", NAME),
    draft.list("seat", "Plays after", places),
    quiet("They start with no points."),
  ];
  const save = () => book({ do: "join", ...draft.values }, game);
  return form("Add a player", fields, "Add them", save);
}
