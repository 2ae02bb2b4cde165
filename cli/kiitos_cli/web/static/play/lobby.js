// Choosing a match: a new one against bots or with friends, or one that is open.

import { attempt, dialog, handled } from "../dialogs.js";
import { button, element, plain } from "../dom.js";
import { Draft, NAME } from "../fields.js";
import { Question } from "../question.js";
import { chosenRules, gameRuleFields, gameSummary, howToPlay } from "../rulebook.js";
import { update } from "../state.js";
import { IS_SHARED } from "../transport.js";
import { capitalised, listed, namesOf } from "../wording.js";
import { show, start } from "./match.js";
import { recall, remember } from "./memory.js";
import { seatButtons } from "./seats.js";
import { play } from "./state.js";

const POLL_MS = 2000;
const MOST_LISTED = 5;
const OTHER_SEATS = [2, 3, 4];

/** @type {Question<Lobby>} */
const open = new Question("matches");
const typed = recall().choices;
let asked = 0;

/** Asks again for the open matches, once the last answer has come. */
setInterval(() => {
  if (!open.answer.value) return;
  asked += 1;
  update();
}, POLL_MS);

export function leaveLobby() {
  open.forget();
  if (open.latest) open.latest.matches = [];
}

/** @param {State} room */
export function lobby(room) {
  const { refusal } = open.answerTo({}, asked);
  if (!open.latest) return refusal ? plain("p.fault", refusal) : plain("p.waiting", "One moment…");
  const { matches, opponents } = open.latest;
  const defaults = {
    ...room.rules,
    name: "",
    bots: 1,
    "kind 2": "",
    "kind 3": null,
    "kind 4": null,
  };
  const draft = new Draft(() => defaults, typed);
  const invitations = matches.filter(wantsAPlayer).slice(0, 1);
  const others = matches.filter((match) => !invitations.includes(match));
  return [
    plain("div.list", invitations.map(openMatch)),
    plain(
      "header",
      plain("h2", "Play a bot"),
      button("How to play", () => howToPlay(room.rulebook), { class: "small" }),
    ),
    plain(
      "div.levels",
      opponents.map((level) =>
        button(capitalised(level), () => playBots(level, draft, room), {
          class: "primary",
          disabled: play.isJoining,
        }),
      ),
    ),
    plain("p.summary", gameSummary(draft, room.rulebook)),
    plain(
      "details",
      plain("summary", "Change the rules, your name or the number of bots"),
      plain(
        "div.list",
        plain(
          "div.row",
          draft.labelledBox("name", "Your name", NAME),
          draft.list(
            "bots",
            "Bots",
            OTHER_SEATS.map((seat) => [seat - 1, String(seat - 1)]),
          ),
        ),
        gameRuleFields(draft, room.rulebook),
      ),
    ),
    IS_SHARED && button("Play with friends", () => playFriends(opponents, draft, room)),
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
  return element(
    "article.past.list",
    { key: match.id },
    plain("header", plain("h3", listed(namesOf(match))), plain("span.quiet", match.round)),
    plain(
      "div.options",
      !isMine && seatButtons(match),
      button(isMine ? "Go on" : "Watch", () => show(match.id), {
        class: isMine ? "primary" : "small",
      }),
    ),
  );
}

/**
 * @param {string} level
 * @param {Draft} draft
 * @param {State} room
 */
function playBots(level, draft, room) {
  const { name, bots } = draft.values;
  return startWith([name.trim() || "You", ...Array(bots).fill(`bot:${level}`)], draft, room);
}

/**
 * @param {string[]} opponents
 * @param {Draft} draft
 * @param {State} room
 */
async function playFriends(opponents, draft, room) {
  /** @type {[string | null, string][]} */
  const kinds = [
    [null, "Nobody"],
    ["", "A friend"],
  ];
  for (const level of opponents) kinds.push([`bot:${level}`, `${capitalised(level)} bot`]);
  /** @param {number} seat */
  const fields = (seat) =>
    plain(
      "div.row",
      draft.list(`kind ${seat}`, `Player ${seat}`, kinds),
      draft.values[`kind ${seat}`] === "" &&
        draft.labelledBox(`name ${seat}`, `Name of player ${seat}`, NAME),
    );
  /** @returns {string[]} */
  function players() {
    const { values } = draft;
    const seated = OTHER_SEATS.filter((seat) => values[`kind ${seat}`] !== null);
    const others = seated.map((seat) => values[`kind ${seat}`] || values[`name ${seat}`]);
    return [values.name, ...others].map((name) => name?.trim());
  }
  const isReady = () => players().length > 1 && players().every(Boolean);
  const isWanted = await dialog("Play with friends", (answer) =>
    element(
      "form.list",
      { novalidate: true, onsubmit: handled(() => isReady() && answer(true)) },
      draft.labelledBox("name", "Your name", NAME),
      OTHER_SEATS.map(fields),
      plain("p.summary", gameSummary(draft, room.rulebook)),
      plain("p.quiet", "Each friend scans the server's QR code, opens Play and taps their name."),
      element(
        "button.primary",
        { disabled: !isReady() },
        isReady() ? "Start the match" : "Name everybody first",
      ),
    ),
  );
  if (isWanted) await startWith(players(), draft, room);
}

/**
 * @param {string[]} players This phone's is the first.
 * @param {Draft} draft
 * @param {State} room
 */
const startWith = (players, draft, room) =>
  attempt("Start the match", () => {
    const rules = chosenRules(draft, room.rulebook);
    remember({ choices: typed });
    return start({ players, ...rules }, 0);
  });
