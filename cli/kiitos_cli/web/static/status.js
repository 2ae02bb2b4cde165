// What shows on every screen: a lost connection, the room's notes, news, and unsaved changes.

import { plain } from "./dom.js";
import { button } from "./parts.js";
import { keyOf, sharedStash } from "./stash.js";
import { isSaving, keepDrawn, onUpdate, putAway, room, state, update } from "./state.js";

const MOST_NOTICES = 2;
const READ_NOTES = keyOf("read notes 1");

/**
 * A note that has been read stays away for as long as the same game is on the pad.
 * @param {string} note
 */
const markOf = (note) => `${room().game?.id} ${note}`;

/** @param {string} note */
const isRead = (note) => sharedStash.get(READ_NOTES)?.includes(markOf(note));

/** @param {string} note */
function noteOnShow(note) {
  function markRead() {
    sharedStash.set(READ_NOTES, [...room().notes.filter(isRead), note].map(markOf));
    update();
  }
  return !isRead(note) && plain("div.note.panel.bar", plain("p", note), button("OK", markRead));
}

const unsaved = () => state.outbox.map(({ label }) => label).join("; ");

keepDrawn("trouble", () => state.trouble);
keepDrawn("notes", () => state.room?.notes.map(noteOnShow));
keepDrawn("saving", () => isSaving() && `Saving: ${unsaved()}…`);
keepDrawn("notices", () =>
  state.notices
    .slice(-MOST_NOTICES)
    .map((notice) => button(notice.text, () => putAway(notice), { key: notice })),
);
// The installable app waits for this to go before it replaces itself.
onUpdate(() => document.body.toggleAttribute("data-busy", isSaving() || state.dialogs.length > 0));
