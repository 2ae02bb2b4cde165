// Starting Python, and in it the engine of engine.py.

import { keep, kept, ROOT } from "./files.js";
import { FILES } from "./release.js";

/**
 * @typedef {object} Engine
 * @property {(kind: string, name: string, request: string) => string} answer
 * @property {() => void} close
 */
/** @typedef {(path: string) => Promise<Response>} Source */

export const HOME = "/kiitos/home";
const [GLOSSARY, RARE_WORDS] = ["app/glossary.zip", "app/wordnet.zip"];
const CHARDET = "app/chardet.zip"; // For an imported file that is not UTF-8.
/** What no ruling waits for, in the order of its use. */
export const EXTRAS = [GLOSSARY, CHARDET, RARE_WORDS].filter((path) => path in FILES);
const SNAPSHOT = "app/snapshot";
const LIBRARY = "/kiitos/library";
const CHOICES = "/kiitos/choices";
const WORDNET = "/kiitos/wordnet";

/** What a ruling needs. */
export const ESSENTIALS = [
  "pyodide/pyodide.asm.wasm",
  "pyodide/python_stdlib.zip",
  "pyodide/pyodide-lock.json",
  "app/library.zip",
  "app/choices.zip",
];

/** @param {Source} source */
export async function startEngine(source) {
  const python = (await resumed(source)) ?? (await booted(source));
  await unpack(python, source("app/choices.zip"), CHOICES);
  /** @type {Engine} */
  const engine = python.pyimport("kiitos_cli.app.engine").Engine(CHOICES, HOME);
  return { engine, disk: python.FS, addExtras: () => addExtras(python, source) };
}

/**
 * @param {any} python
 * @param {Source} source
 */
async function addExtras(python, source) {
  if (GLOSSARY in FILES) {
    const glossary = new Uint8Array(await (await source(GLOSSARY)).arrayBuffer());
    python.FS.writeFile(`${LIBRARY}/kiitos_lexicon/english.glossary`, glossary);
  }
  await unpack(python, source(CHARDET), LIBRARY);
  if (RARE_WORDS in FILES) await unpack(python, source(RARE_WORDS), WORDNET);
}

/**
 * Booting takes seconds, so the memory that it leaves is kept for every later start.
 * @param {Source} source
 */
async function booted(source) {
  const wasm = await (await source("pyodide/pyodide.asm.wasm")).arrayBuffer();
  // Pyodide would wait for ever, and not say why.
  if (!self.WebAssembly?.validate(wasm)) throw new Error("this browser is too old to run it");
  const python = await load(source, { _makeSnapshot: true });
  python.runPython(`import sys; sys.path.append("${LIBRARY}")`);
  python.runPython("import kiitos_cli.app.engine, kiitos.words.meanings"); // All that a ruling needs.
  keep(SNAPSHOT, new Response(python.makeMemorySnapshot()));
  return python;
}

/**
 * Python as `booted` left it. Null if there is no snapshot, or it cannot be used.
 * @param {Source} source
 */
async function resumed(source) {
  const snapshot = await kept(SNAPSHOT);
  if (!snapshot) return null;
  return load(source, { _loadSnapshot: snapshot.arrayBuffer() }).catch(() => null);
}

/**
 * @param {Source} source
 * @param {object} snapshotOptions These are not Pyodide's public API, so its version is pinned.
 */
async function load(source, snapshotOptions) {
  // Pyodide fetches its own files. This gives it the checked ones, and nothing from elsewhere.
  self.fetch = (address) => source(String(address).replace(ROOT.href, ""));
  const indexURL = new URL("pyodide/", ROOT).href;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  const env = RARE_WORDS in FILES ? { WNSEARCHDIR: WORDNET } : {};
  const python = await loadPyodide({ indexURL, createPyodideModule, env, ...snapshotOptions });
  await unpack(python, source("app/library.zip"), LIBRARY); // A snapshot holds no files.
  return python;
}

/**
 * @param {any} python
 * @param {Promise<Response>} archive
 * @param {string} extractDir
 */
async function unpack(python, archive, extractDir) {
  python.unpackArchive(await (await archive).arrayBuffer(), "zip", { extractDir });
}
