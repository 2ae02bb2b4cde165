// The piles at a round's end: as they were booked, or as the table counts them.

import { plain } from "../dom.js";
import { Draft, NUMBER } from "../fields.js";
import { fitted } from "../parts.js";

const SIDES = /** @type {const} */ (["positive", "negative"]);

export class PileCount {
  /**
   * @param {string[]} names
   * @param {() => Piles[]} booked Boxes that nobody has typed in follow these.
   * @param {Action} [entry] An earlier count, to start from.
   */
  constructor(names, booked, entry) {
    this.names = names;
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
    return plain("div.piles.list", headings, rows);
  }

  /**
   * A pile that nobody typed is left out, so that it follows entries that are late, and mends.
   * @returns {Action}
   */
  entry() {
    const { draft, names } = this;
    if (Object.keys(draft.typed).length === 0) return { do: "end-round" };
    const [positive, negative] = SIDES.map((side) =>
      names.map((name, seat) => {
        const box = `${side} ${seat}`;
        return box in draft.typed ? draft.number(box, `${name}'s ${side} cards`) : null;
      }),
    );
    return { do: "end-round", positive, negative };
  }
}

/** @param {(number | null)[][]} counts For each side, each player's. */
function byBox(counts) {
  const boxes = SIDES.flatMap((side, place) =>
    counts[place].map((count, seat) => [`${side} ${seat}`, count]),
  );
  return Object.fromEntries(boxes.filter(([, count]) => count !== null));
}
