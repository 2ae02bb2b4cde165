// Building the page. Text goes in only as text nodes, so a name or a word is never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export const button = (label, onclick, more = {}) =>
  element("button", { type: "button", onclick, ...more }, label);

export function sentence(message) {
  return message[0].toUpperCase() + message.slice(1) + (/[.!?]$/.test(message) ? "" : ".");
}

/** Says what went wrong until the next tap or key. */
export function complain(error) {
  Object.assign(byId("problem"), { textContent: sentence(error.message), hidden: false });
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, stopComplaining, { once: true });
}

export const stopComplaining = () => (byId("problem").hidden = true);

/** Opens the dialog, and gives the value of the button pressed: empty if it was cancelled. */
export function ask(title, layout, ...controls) {
  const dialog = byId("question");
  byId("question-title").textContent = title;
  byId("answers").className = layout;
  byId("answers").replaceChildren(...controls);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

/** One of `[value, label]` pairs, whose values are numbers; null if cancelled. */
export async function choose(title, options, layout = "list") {
  const buttons = options.map(([value, label]) => element("button", { value }, label));
  const answer = await ask(title, layout, ...buttons);
  return answer === "" ? null : Number(answer);
}

export function chooseCount(title, least) {
  const counts = Array.from({ length: 20 }, (_, step) => least + step);
  return choose(title, counts.map((count) => [count, count]), "grid");
}

/** Redraws a part of the page without dropping the keyboard's place in it. */
export function redraw(parent, ...children) {
  const place = [...parent.querySelectorAll("button")].indexOf(document.activeElement);
  parent.replaceChildren(...children.filter(Boolean));
  parent.querySelectorAll("button")[place]?.focus();
}
