// A double tap is one tap. The second is dropped, whatever has come under the finger meanwhile.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 24;

/**
 * The tap that may yet be repeated. With no `spot` or `control`, any tap is a repeat.
 * @type {{control?: Element, spot?: MouseEvent | null} | null}
 */
let last = null;
let timer = 0;

/** @param {NonNullable<typeof last>} tap */
function remember(tap) {
  last = tap;
  clearTimeout(timer);
  timer = setTimeout(() => (last = null), DOUBLE_TAP_MS);
}

/** Lets no tap land for a moment, if what is under the finger has changed without being asked to. */
export function settle() {
  if (!last) remember({});
}

/** @param {MouseEvent} event */
const controlOf = (event) =>
  /** @type {Element} */ (event.target).closest("button, summary, .tick input");

/** @param {MouseEvent} event */
function isRepeat(event) {
  if (!last) return false;
  const { control, spot } = last;
  if (!control) return true;
  if (control === controlOf(event)) return !control.matches(".asks"); // That only asks again.
  if (!spot || !event.detail) return false;
  return Math.hypot(spot.clientX - event.clientX, spot.clientY - event.clientY) < FINGER_PX;
}

/** @param {MouseEvent} click */
function guard(click) {
  const control = controlOf(click);
  if (isRepeat(click)) {
    click.preventDefault();
    click.stopPropagation();
  } else if (control && !control.matches("[role=tab]")) {
    remember({ control, spot: click.detail ? click : null }); // A key's click has no `detail`.
  }
}

addEventListener("click", guard, { capture: true });
// The press would move the focus, and a phone's keyboard with it.
addEventListener("mousedown", (press) => {
  if (isRepeat(press)) press.preventDefault();
});
