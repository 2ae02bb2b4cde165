// Starting Python, and in it the engine of engine.py.

import { keep, kept, ROOT } from "./files.js";
import { FILES } from "./release.js";

/**
 * @typedef {object} Engine
 * @property {(kind: string, name: string, request: string) => string} answer
 * @property {() => void} close
 */
/** @typedef {import("./files.js").Files} Files */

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
  "pyodide/pyodide.asm.js",
  "pyodide/pyodide.js",
  "pyodide/python_stdlib.zip",
  "pyodide/pyodide-lock.json",
  "app/library.zip",
  "app/choices.zip",
];

/** @param {Files} files The essentials. */
export async function startEngine(files) {
  const python = (await resumed(files)) ?? (await booted(files));
  await unpack(python, files["app/choices.zip"], CHOICES);
  /** @type {Engine} */
  const engine = python.pyimport("kiitos_cli.app.engine").Engine(CHOICES, HOME);
  /** @param {Files} extras */
  async function addExtras(extras) {
    if (GLOSSARY in extras) {
      const glossary = new Uint8Array(await extras[GLOSSARY].arrayBuffer());
      python.FS.writeFile(`${LIBRARY}/kiitos_lexicon/english.glossary`, glossary);
    }
    if (CHARDET in extras) await unpack(python, extras[CHARDET], LIBRARY);
    if (RARE_WORDS in extras) await unpack(python, extras[RARE_WORDS], WORDNET);
  }
  return { engine, disk: python.FS, addExtras };
}

/**
 * Booting takes seconds, so the memory that it leaves is kept for every later start.
 * @param {Files} files
 */
async function booted(files) {
  const wasm = await files["pyodide/pyodide.asm.wasm"].arrayBuffer();
  // Pyodide would wait for ever, and not say why.
  if (!WebAssembly.validate(wasm)) throw new Error("this browser is too old to run it");
  const python = await load(files, { _makeSnapshot: true });
  python.runPython(`import sys; sys.path.append("${LIBRARY}")`);
  python.runPython("import kiitos_cli.app.engine, kiitos.words.meanings"); // All that a ruling needs.
  keep(SNAPSHOT, new Response(python.makeMemorySnapshot()));
  return python;
}

/**
 * Python as `booted` left it. Null if there is no snapshot, or it cannot be used.
 * @param {Files} files
 */
async function resumed(files) {
  const snapshot = await kept(SNAPSHOT);
  if (!snapshot) return null;
  return load(files, { _loadSnapshot: snapshot.arrayBuffer() }).catch(() => null);
}

/**
 * @param {Files} files
 * @param {object} snapshotOptions These are not Pyodide's public API, so its version is pinned.
 */
async function load(files, snapshotOptions) {
  // Pyodide fetches its own files. This gives it the checked ones, and nothing from elsewhere.
  self.fetch = async (address) => new Response(files[String(address).replace(ROOT.href, "")]);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(URL.createObjectURL(files["pyodide/pyodide.js"])),
    import(URL.createObjectURL(files["pyodide/pyodide.asm.js"])),
  ]);
  const indexURL = new URL("pyodide/", ROOT).href;
  const env = RARE_WORDS in FILES ? { WNSEARCHDIR: WORDNET } : {};
  const python = await loadPyodide({ indexURL, createPyodideModule, env, ...snapshotOptions });
  await unpack(python, files["app/library.zip"], LIBRARY); // A snapshot holds no files.
  return python;
}

/**
 * @param {any} python
 * @param {Blob} archive
 * @param {string} extractDir
 */
async function unpack(python, archive, extractDir) {
  python.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir });
}
