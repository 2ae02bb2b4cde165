import "./play/screen.js";
import "./screens/games.js";
import "./screens/hints.js";
import "./screens/house.js";
import "./screens/judge.js";
import "./screens/pad.js";
import "./status.js";
import { sendEntry } from "./booking.js";
import { attempt } from "./dialogs.js";
import { send } from "./outbox.js";
import { dropUnasked } from "./question.js";
import { keepUp } from "./room.js";
import { notify, onUpdate, update } from "./state.js";
import { takeOverLeftChanges } from "./waiting.js";

/** @param {Job} job */
async function resend(job) {
  if (job.name === "game/entries") await sendEntry(job);
  else if (await send(job)) notify(`Saved at last: ${job.label}.`);
}

onUpdate(dropUnasked);
update();
takeOverLeftChanges((job) => attempt(job.label, () => resend(job)));
keepUp();
