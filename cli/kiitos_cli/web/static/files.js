// Saving, opening and deleting the very files that the command line uses.

import { attempt, confirm } from "./dialogs.js";
import { boxById, plain } from "./dom.js";
import { send } from "./outbox.js";
import { notify } from "./state.js";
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
 * @param {string} call
 * @param {(file: File) => Fields} [fieldsOf] What else the call takes.
 */
export function importFile(call, fieldsOf) {
  const picker = boxById("file");
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) attempt(`Import ${file.name}`, () => upload(call, file, fieldsOf?.(file)));
  };
  picker.click();
}

/**
 * @param {string} name The call.
 * @param {File} file
 * @param {Fields} [more]
 */
async function upload(name, file, more) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`that file is too large: the limit is ${MOST_MEGABYTES} MB`);
  }
  // As bytes, since the service knows more encodings than the browser would try.
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const room = await send({
    name,
    fields: { name: file.name, base64, ...more },
    label: `Import ${file.name}`,
  });
  notify(room?.story);
}

/** @param {Sheet} game */
export async function deleteGame(game) {
  const effect = `The game of ${listed(namesOf(game))} will be gone for good. Export it first to keep a copy.`;
  if (!(await confirm("Delete this game?", plain("p", effect), "Delete it"))) return;
  const job = { name: "games/delete", fields: { id: game.id }, label: "Delete the game" };
  await attempt(job.label, async () => notify((await send(job))?.story));
}
