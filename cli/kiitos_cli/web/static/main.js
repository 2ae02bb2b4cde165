import "./play/screen.js";
import "./screens/games.js";
import "./screens/hints.js";
import "./screens/house.js";
import "./screens/judge.js";
import "./screens/pad.js";
import "./status.js";
import { attempt } from "./dialogs.js";
import { leftOver, send } from "./outbox.js";
import { keepUp } from "./room.js";
import { update } from "./state.js";

update();
for (const job of leftOver()) attempt(job.label, () => send(job));
keepUp();
