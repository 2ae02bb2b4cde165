// Saving, opening and deleting the very files that the command line uses.

import { attempt, confirm } from "./dialogs.js";
import { boxById } from "./dom.js";
import { announce, announceOrTell } from "./outbox.js";
import { ask } from "./transport.js";
import { listed, namesOf } from "./wording.js";

const MOST_MEGABYTES = 5;
const DOWNLOAD_MS = 60000;

/**
 * @param {string} call
 * @param {Fields} [fields]
 */
export const exportFile = (call, fields) =>
  attempt("Export", async () => {
    const { name, text } = await ask(call, fields);
    // With a type of text, some browsers would add .txt to a game's name.
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  });

/**
 * @param {string} name The call.
 * @param {(file: File) => Fields} [fieldsOf] What else the call takes.
 */
export function importFile(name, fieldsOf) {
  const picker = boxById("file");
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (!file) return;
    const label = `Import ${file.name}`;
    attempt(label, async () => {
      const fields = { name: file.name, base64: await base64Of(file), ...fieldsOf?.(file) };
      await announce({ name, fields, label });
    });
  };
  picker.click();
}

/**
 * A file goes as bytes, since the service knows more encodings than the browser would try.
 * @param {File} file
 */
async function base64Of(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`that file is too large: the limit is ${MOST_MEGABYTES} MB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {Sheet} game */
export async function deleteGame(game) {
  const effect = `The game of ${listed(namesOf(game))} will be gone for good. Export it first to keep a copy.`;
  if (!(await confirm("Delete this game?", effect, "Delete it"))) return;
  await announceOrTell({ name: "games/delete", fields: { id: game.id }, label: "Delete the game" });
}
