import "./hints.js";
import "./judge.js";
import "./pad.js";
import "./setup.js";
import { poll } from "./server.js";

poll();
