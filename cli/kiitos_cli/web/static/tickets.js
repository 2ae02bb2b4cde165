// A ticket names a change, so that sending it again does nothing more, and says who sent it.

const random = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/** How all of this page's tickets begin. It is never stored, or a duplicated tab would share it. */
export const SENDER = `${random()}-`;

/** This page's, and those of closed tabs whose changes it has taken over. */
export const ownSenders = new Set([SENDER]);

export const newTicket = () => SENDER + random();

/** @param {News} news */
export const isOwn = ({ ticket }) => [...ownSenders].some((sender) => ticket?.startsWith(sender));
