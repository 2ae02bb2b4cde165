// Choosing a match: a new one against bots or with friends, or one that is open.

import { attempt, form } from "../dialogs.js";
import { element, plain } from "../dom.js";
import { NAME } from "../fields.js";
import { button, header, list, options, primary, quiet, row } from "../parts.js";
import { answerTo, shown } from "../question.js";
import { howToPlay, RulesDraft } from "../rulebook.js";
import { room } from "../state.js";
import { IS_SHARED } from "../transport.js";
import { capitalised, listed, namesOf } from "../wording.js";
import { show, start } from "./match.js";
import { recall, remember } from "./memory.js";
import { seatButtons } from "./seats.js";
import { play } from "./state.js";

const POLL_MS = 2000;
const MOST_LISTED = 5;
const OTHER_SEATS = [2, 3, 4];
const [NOBODY, FRIEND] = [null, ""];
const BLANK = { name: "", bots: 1, "kind 2": FRIEND, "kind 3": NOBODY, "kind 4": NOBODY };

const draft = new RulesDraft(() => ({ ...room().rules, ...BLANK }), recall().choices);

export const lobby = () =>
  shown(answerTo("matches", {}, { everyMs: POLL_MS }), "One moment…", choices);

/** @param {Lobby} lobby */
function choices({ matches, opponents }) {
  const invitation = matches.find(wantsAPlayer);
  const others = matches.filter((match) => match !== invitation);
  /** @type {[number, string][]} */
  const counts = OTHER_SEATS.map((seat) => [seat - 1, String(seat - 1)]);
  return [
    list(invitation && openMatch(invitation)),
    header(plain("h2", "Play a bot"), button("How to play", howToPlay)),
    plain("div.levels.grid", opponents.map(levelButton)),
    plain("p.summary.panel", draft.summary()),
    plain(
      "details",
      plain("summary", "Change the rules, your name or the number of bots"),
      list(
        row(draft.labelledBox("name", "Your name", NAME), draft.list("bots", "Bots", counts)),
        draft.gameFields(),
      ),
    ),
    IS_SHARED && button("Play with friends", () => playFriends(opponents)),
    others.length > 0 && plain("h2", "Open matches"),
    others.slice(0, MOST_LISTED).map(openMatch),
  ];
}

/** @param {MatchSheet} match */
const wantsAPlayer = ({ id, seats }) =>
  !(id in recall().tokens) && seats.some(({ bot, taken }) => !bot && !taken);

/** @param {MatchSheet} match */
function openMatch(match) {
  const isMine = match.id in recall().tokens;
  const open = () => show(match.id);
  return element(
    "article.past.panel.list",
    { key: match.id },
    header(plain("h3", listed(namesOf(match))), plain("span.quiet", match.round)),
    options(isMine ? primary("Go on", open) : [seatButtons(match), button("Watch", open)]),
  );
}

/** @param {string} level */
function levelButton(level) {
  const { name, bots } = draft.values;
  const players = [name.trim() || "You", ...Array(bots).fill(`bot:${level}`)];
  return primary(capitalised(level), () => startWith(players), { disabled: play.isJoining });
}

/** @param {string[]} opponents */
function playFriends(opponents) {
  /** @type {[string | null, string][]} */
  const kinds = [
    [NOBODY, "Nobody"],
    [FRIEND, "A friend"],
  ];
  for (const level of opponents) kinds.push([`bot:${level}`, `${capitalised(level)} bot`]);
  /** @param {number} seat */
  const seatFields = (seat) =>
    row(
      draft.list(`kind ${seat}`, `Player ${seat}`, kinds),
      draft.values[`kind ${seat}`] === FRIEND &&
        draft.labelledBox(`name ${seat}`, `Name of player ${seat}`, NAME),
    );
  const fields = () => [
    draft.labelledBox("name", "Your name", NAME),
    OTHER_SEATS.map(seatFields),
    plain("p.summary.panel", draft.summary()),
    quiet("Each friend scans the server's QR code, opens Play and taps their name."),
  ];
  return form("Play with friends", fields, "Start the match", async () => {
    const { values } = draft;
    const seated = OTHER_SEATS.filter((seat) => values[`kind ${seat}`] !== NOBODY);
    const others = seated.map((seat) => values[`kind ${seat}`] || values[`name ${seat}`]);
    const players = [values.name, ...others].map((name) => name?.trim());
    if (others.length === 0 || !players.every(Boolean)) throw new Error("name everybody first");
    startWith(players);
  });
}

/** @param {string[]} players This phone's is the first. */
const startWith = (players) =>
  attempt("Start the match", () => {
    const rules = draft.gameRules();
    remember({ choices: draft.typed });
    return start({ players, ...rules }, 0);
  });
