// The user's folder as Python sees it, which is in memory and lasts only as long as the tab.

/** @typedef {{path: string, data: Uint8Array, modified: number}} SavedFile */

export class Folder {
  /**
   * @param {any} disk Pyodide's file system.
   * @param {string} root
   */
  constructor(disk, root) {
    this.disk = disk;
    this.root = root;
    /** @type {Map<string, string>} */
    this.stamps = new Map();
    disk.mkdirTree(root);
  }

  /** @param {SavedFile[]} files All that the folder is to hold. */
  fill(files) {
    for (const [path] of this.walk()) this.disk.unlink(this.root + path);
    for (const { path, data, modified } of files) {
      const place = this.root + path;
      this.disk.mkdirTree(place.slice(0, place.lastIndexOf("/")));
      this.disk.writeFile(place, data);
      this.disk.utime(place, modified, modified);
    }
    this.stamps = new Map(this.walk());
  }

  /** The files written, and the paths removed, since this was last asked or the folder filled. */
  changes() {
    const before = this.stamps;
    const now = new Map(this.walk());
    this.stamps = now;
    const written = [...now.keys()].filter((path) => now.get(path) !== before.get(path));
    const removed = [...before.keys()].filter((path) => !now.has(path));
    return { written: written.map((path) => this.read(path)), removed };
  }

  /**
   * @param {string} path
   * @returns {SavedFile}
   */
  read(path) {
    const place = this.root + path;
    return { path, data: this.disk.readFile(place), modified: Number(this.disk.stat(place).mtime) };
  }

  /**
   * Each file's path, with a stamp that differs once it is replaced, added to or touched.
   * @returns {Generator<[string, string]>}
   */
  *walk(folder = "") {
    for (const name of this.disk.readdir(this.root + folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.disk.stat(this.root + path);
      if (this.disk.isDir(mode)) yield* this.walk(path);
      else yield [path, `${ino} ${size} ${Number(mtime)}`];
    }
  }
}
