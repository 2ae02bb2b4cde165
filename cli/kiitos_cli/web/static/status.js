// What shows on every screen: a lost connection, the room's notes, news, and unsaved changes.

import { button, byId, plain, redraw } from "./dom.js";
import { stash, stashed } from "./stash.js";
import { isSaving, onUpdate, putAway, state, update } from "./state.js";

const MOST_NOTICES = 2;

state.readNotes = stashed("read notes 1", "localStorage") ?? [];

/**
 * A note that has been read stays away for as long as the same game is on the pad.
 * @param {string} note
 */
const keyOf = (note) => `${state.room?.game?.id} ${note}`;

/** @param {string} note */
function markRead(note) {
  const read = state.room?.notes.filter((each) => each === note || isRead(each)) ?? [];
  update({ readNotes: stash("read notes 1", read.map(keyOf), "localStorage") });
}

/** @param {string} note */
const isRead = (note) => state.readNotes.includes(keyOf(note));

/** @param {string} note */
const noteOnShow = (note) =>
  plain(
    "div.note",
    plain("p", note),
    button("OK", () => markRead(note)),
  );

onUpdate(() => {
  const { room, trouble, notices, outbox, dialogs } = state;
  const notes = room?.notes.filter((note) => !isRead(note)) ?? [];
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
