// Renaming, adding and removing the players of a game.

import { book, bookOrTell } from "../booking.js";
import { confirm, dialog, form } from "../dialogs.js";
import { button, fitted, plain } from "../dom.js";
import { Draft, NAME } from "../fields.js";
import { isSaving, state } from "../state.js";
import { namesOf } from "../wording.js";

export function changePlayers() {
  const body = () => state.room?.game && playerList(state.room.game);
  return dialog("Players", body, "Done");
}

/** @param {Game} game */
function playerList(game) {
  const rows = namesOf(game).map((name, player) => {
    /**
     * @param {string} verb
     * @param {typeof rename} action
     * @param {boolean} isAllowed
     */
    const option = (verb, action, isAllowed) =>
      button(verb, () => action(player, game), {
        key: name,
        class: "small",
        "aria-label": `${verb} ${name}`,
        disabled: !isAllowed || isSaving(),
      });
    return plain(
      "li.seat",
      fitted("b", name),
      plain(
        "div.options",
        option("Rename", rename, true),
        option("Remove", remove, game.may_leave),
      ),
    );
  });
  return [
    plain("ul.rows", rows),
    button("Add a player", () => add(game), { disabled: !game.may_join }),
  ];
}

/**
 * @param {number} player
 * @param {Game} game
 */
function rename(player, game) {
  const { name } = game.players[player];
  const draft = new Draft(() => ({ name }));
  const fields = () => draft.labelledBox("name", "Name", NAME);
  return form(`Rename ${name}`, fields, "Save the name", () =>
    book({ do: "rename", player, ...draft.values }, game),
  );
}

/**
 * @param {number} player
 * @param {Game} game
 */
async function remove(player, game) {
  const { name } = game.players[player];
  const effect = plain("p", "Their points leave the sheet. Undo brings them back.");
  if (await confirm(`Remove ${name}?`, effect, "Remove them"))
    await bookOrTell({ do: "leave", player }, game);
}

/** @param {Game} game */
function add(game) {
  const draft = new Draft(() => ({ name: "", seat: game.players.length }));
  const fields = () => [
    draft.labelledBox("name", "Name", NAME),
    draft.list(
      "seat",
      "Plays after",
      namesOf(game).map((name, seat) => [seat + 1, name]),
    ),
    plain("p.quiet", "They start with no points."),
  ];
  return form("Add a player", fields, "Add them", () =>
    book({ do: "join", ...draft.values }, game),
  );
}
