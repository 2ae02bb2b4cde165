// One tap or two, it is one action: for a moment after a tap, the page takes no other.

const SETTLING_MS = 450;
const page = document.documentElement;

let timer = 0;
/** @type {EventTarget | null} */
let lastTapped = null;

/** Lets no tap land for a moment, since what is under the finger may have changed. */
export function settle() {
  page.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => {
    page.classList.remove("settling");
    lastTapped = null;
  }, SETTLING_MS);
}

/** @param {MouseEvent} click */
function guard(click) {
  const control = /** @type {Element} */ (click.target).closest("button, summary, [type=checkbox]");
  if (!control || control.matches("[role=tab]")) return;
  // The style sheet stops a finger. This stops a key, except where a repeat only asks again.
  if (control === lastTapped && !control.matches(".asks")) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  lastTapped = control;
  settle();
}

addEventListener("click", guard, { capture: true });
// A tap that lands on nothing would take the focus, and the keyboard with it.
addEventListener("mousedown", (press) => {
  if (press.target === page && page.classList.contains("settling")) press.preventDefault();
});
