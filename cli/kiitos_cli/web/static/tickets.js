// A ticket names a change, so that sending it again does nothing more, and says who sent it.

import { stash, stashed } from "./stash.js";

const random = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/** How all of this tab's tickets begin. @type {string} */
export const SENDER = stashed("sender") ?? stash("sender", `${random()}-`);

export const newTicket = () => SENDER + random();

/** @param {News} news */
export const isOwn = (news) => Boolean(news.ticket?.startsWith(SENDER));
