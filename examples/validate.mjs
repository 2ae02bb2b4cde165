// Rules on words in JavaScript, with no Python at hand.
//
//   kiitos lexicon export --format jsonl -o words.jsonl
//   node validate.mjs words.jsonl sheep Paris

import { readFileSync } from "node:fs";

const MIN_LENGTH = 4;

function readRulings(path) {
  const lines = readFileSync(path, "utf8").split("\n").filter(Boolean);
  return new Map(lines.map((line) => JSON.parse(line)).map((row) => [row.word, row]));
}

// The export leaves the length to us, and has no row for a spelling that is simply unknown.
function judge(typed, rulings) {
  const word = typed.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase(); // As in English.
  const refused = (why) => ({ valid: false, message: `${word.toUpperCase()} is ${why}` });
  if (word.length < MIN_LENGTH) return refused("not allowed here: too short");
  return rulings.get(word) ?? refused("not allowed: it is not in the word list");
}

const [path, ...words] = process.argv.slice(2);
const rulings = readRulings(path);
for (const word of words) {
  const { valid, message, meaning } = judge(word, rulings);
  console.log(meaning ? `${message}\n  ${meaning}` : message);
  if (!valid) process.exitCode = 1;
}
