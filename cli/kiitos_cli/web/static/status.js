// What shows on every screen: a lost connection, the room's notes, news, and unsaved changes.

import { button, byId, plain, redraw } from "./dom.js";
import { isSaving, onUpdate, putAway, state, update } from "./state.js";

const MOST_NOTICES = 2;

/** @param {string} note */
const noteOnShow = (note) =>
  plain(
    "div.note",
    plain("p", note),
    button("OK", () => update({ readNotes: [...state.readNotes, note] })),
  );

onUpdate(() => {
  const { room, trouble, notices, outbox, dialogs, readNotes } = state;
  const notes = room?.notes.filter((note) => !readNotes.includes(note)) ?? [];
  redraw(byId("trouble"), trouble);
  redraw(byId("notes"), notes.map(noteOnShow));
  redraw(byId("saving"), isSaving() && `Saving: ${outbox.map(({ label }) => label).join("; ")}…`);
  redraw(
    byId("notices"),
    notices
      .slice(-MOST_NOTICES)
      .map((notice) => button(notice.text, () => putAway(notice), { key: notice })),
  );
  // The installable app waits for this to go before it replaces itself.
  document.body.toggleAttribute("data-busy", isSaving() || dialogs.length > 0);
});
