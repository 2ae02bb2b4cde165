// The piles at a round's end: as they were booked, or as the table counts them.

import { fitted, plain } from "../dom.js";
import { Draft, NUMBER } from "../fields.js";

const SIDES = /** @type {const} */ (["positive", "negative"]);

export class PileCount {
  /**
   * @param {string[]} names
   * @param {() => Piles[]} booked Boxes that nobody has typed in follow these.
   * @param {Action} [entry] An earlier count, to start from.
   */
  constructor(names, booked, entry) {
    this.names = names;
    this.booked = booked;
    const counts = SIDES.map((side) => entry?.[side] ?? []);
    const bookedCounts = () => SIDES.map((side) => booked().map((piles) => piles[side]));
    this.draft = new Draft(() => byBox(bookedCounts()), byBox(counts));
  }

  fields() {
    const rows = this.names.map((name, seat) => [
      fitted("b", name),
      SIDES.map((side) =>
        this.draft.box(`${side} ${seat}`, { ...NUMBER, "aria-label": `${name} ${side} cards` }),
      ),
    ]);
    const headings = ["", "Positive", "Negative"].map((heading) => plain("small.quiet", heading));
    return plain("div.piles", headings, rows);
  }

  /**
   * Piles that are only confirmed are left out, so that they follow any later mend.
   * @returns {Action}
   */
  entry() {
    const [positive, negative] = SIDES.map((side) =>
      this.names.map((name, seat) =>
        this.draft.number(`${side} ${seat}`, `${name}'s ${side} cards`),
      ),
    );
    const isAsBooked = this.booked().every(
      (piles, seat) => piles.positive === positive[seat] && piles.negative === negative[seat],
    );
    return isAsBooked ? { do: "end-round" } : { do: "end-round", positive, negative };
  }
}

/** @param {number[][]} counts For each side, each player's. */
function byBox(counts) {
  const boxes = SIDES.flatMap((side, place) =>
    counts[place].map((count, seat) => [`${side} ${seat}`, count]),
  );
  return Object.fromEntries(boxes);
}
