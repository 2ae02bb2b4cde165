// The score pad.

import { book, bookOrTell, mayBook, mustWait, seatingOf, waiting } from "../booking.js";
import { choose, chooseCount, form } from "../dialogs.js";
import { byId, element, plain } from "../dom.js";
import { seats } from "../fields.js";
import { open } from "../navigation.js";
import { button, fitted, header, options, primary, quiet, row } from "../parts.js";
import { isOver, isSaving, keepDrawn, onUpdate, room, state } from "../state.js";
import { counted, described, namesOf } from "../wording.js";
import { log, takeOffer } from "./log.js";
import { PileCount } from "./piles.js";
import { changePlayers } from "./players.js";
import { rulesInForce } from "./rules.js";
import { newGameForm, openNewGame, takeUp } from "./setup.js";
import { pointsOf, sheet } from "./sheet.js";

const MUST_WAIT = "In the full game, the pad must wait until each score and flip is saved.";

let wasFlipDue = false;

keepDrawn("pad", () => {
  if (!state.room) return plain("p.waiting", "Fetching the score pad…");
  const { game } = state.room;
  return game && state.screen !== "new-game" ? scorePad(game) : newGameForm();
});
onUpdate(() => {
  const isFlipDue = typeof state.room?.game?.must_flip === "number";
  if (isFlipDue && (!wasFlipDue || state.notices.length > 0) && state.screen === "pad") {
    byId("pad").querySelector(".rule-cards")?.scrollIntoView({ block: "nearest" });
  }
  wasFlipDue = isFlipDue;
});

/**
 * What changes in height comes after the players' buttons, so that they stay under the thumb.
 * @param {Game} game
 */
function scorePad(game) {
  const players = game.players.map((_, seat) => playerRow(seat, game));
  const challengeCards = plain("span.quiet", counted(game.challenge_cards, "challenge card"));
  const booked = game.entries.length;
  return element(
    "div.list",
    { id: "game", key: game.id },
    isOver(game)
      ? header(plain("h2", "Game over"))
      : header(plain("h2", game.round), challengeCards),
    element("div", { id: "players" }, players),
    news(game),
    !isOver(game) && plain("div", rulesInForce()),
    isOver(game) ? primary("Rematch", () => openNewGame(game)) : roundButtons(game),
    game.rounds.length > 0 && sheet(game),
    plain(
      "details",
      plain("summary", `Log (${booked})`),
      quiet(booked ? "Tap an entry to change or remove it." : "Nothing is booked yet."),
      log(game),
    ),
    row(
      button("Players", changePlayers),
      button("New game", () => openNewGame(null)),
    ),
  );
}

/** @param {Game} game */
function roundButtons(game) {
  const isEnding = waiting("end-round", game).length > 0;
  return row(
    button("Challenge", challenge, { disabled: !mayBook(game) }),
    button("End round", () => endRound(game), { disabled: !mayBook(game) || isEnding }),
  );
}

/**
 * @param {number} seat
 * @param {Game} game
 */
function playerRow(seat, game) {
  const player = game.players[seat];
  const { name, positive, negative } = player;
  const badge = game.winners.includes(seat) ? "wins" : game.leader === seat && "leads";
  /**
   * @param {string} label
   * @param {string} verb
   * @param {string} question
   * @param {number} least
   */
  function outcome(label, verb, question, least) {
    async function bookCards() {
      const cards = await chooseCount(question, least);
      if (cards !== undefined) await bookOrTell({ do: verb, player: seat, cards }, game);
    }
    return button(label, bookCards, { disabled: !mayBook(game), "aria-label": `${label} ${name}` });
  }
  const standing = plain(
    "p.standing",
    plain("b.total", pointsOf(player)),
    !isOver(game) && plain("span.quiet.small", `+${positive} −${negative}`),
    badge && plain("span.badge", badge),
  );
  return element(
    "article.player.bar",
    { key: name },
    plain("div", fitted("h3", name), standing),
    !isOver(game) && [
      outcome("Kiitos!", "score", `How many cards does ${name} score?`, game.rules.min_length),
      outcome("Pick up", "pick-up", `How many cards does ${name} pick up?`, 1),
    ],
  );
}

/** @param {Game} game */
function news(game) {
  const { replaced } = room();
  /** @param {string} label @param {() => unknown} action */
  const option = (label, action, key = label) =>
    button(label, action, { key, disabled: isSaving() });
  // An offer lapses with the next entry. After that it is a mend, in the log.
  const [last] = game.entries.slice(-1);
  const offers = last?.offers.map((each) => option(each.label, () => takeOffer(each, last, game)));
  /** @param {"undo" | "redo"} verb */
  const undoing = (verb) =>
    option(described({ do: verb }, game), () => bookOrTell({ do: verb }, game), verb);
  return plain(
    "div.news.summary.panel.list",
    element(
      "div",
      { role: "status" },
      element("p", { id: "story" }, game.news[game.news.length - 1]?.story),
      element("p", { id: "outlook" }, mustWait(game) ? MUST_WAIT : game.outlook),
    ),
    options(
      options(offers),
      game.to_undo !== null && undoing("undo"),
      game.to_redo !== null && undoing("redo"),
      game.may_book &&
        game.leader === null &&
        option("Choose the leader", () => chooseLeader(game)),
      replaced && game.revision === 0 && option("Back to the earlier game", () => takeUp(replaced)),
    ),
  );
}

function challenge() {
  open("judge");
  byId("word").focus();
}

/** @param {Game} game */
async function chooseLeader(game) {
  const leader = await choose("Who leads?", seats(namesOf(game)));
  if (leader !== undefined) await bookOrTell({ do: "choose-leader", leader }, game);
}

/** @param {Game} game */
function endRound(game) {
  function booked() {
    const now = state.room?.game;
    const isSameRound =
      now?.id === game.id && now.round === game.round && seatingOf(now) === seatingOf(game);
    return (isSameRound ? now : game).players;
  }
  const piles = new PileCount(namesOf(game), booked);
  const isUnplayed = () =>
    !isSaving() && booked().every(({ positive, negative }) => positive + negative === 0);
  const fields = () => [
    quiet(
      isUnplayed()
        ? "Nothing is booked in this round, so count the piles."
        : "These are the piles as booked. Change any that you count differently.",
    ),
    isSaving() &&
      plain("p", "Entries that are still being saved are added to the piles that you leave alone."),
    piles.fields(),
  ];
  return form(`End ${game.round}?`, fields, "End the round", () => book(piles.entry(), game));
}
