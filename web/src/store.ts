// The user's files, copied to IndexedDB as the program changes them.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { StoredFile } from "./messages";

/** Users store these, so a field never changes its meaning. */
export interface DatedFile extends StoredFile {
  /** In milliseconds since 1970. */
  written: number;
}

interface Schema extends DBSchema {
  files: { key: string; value: DatedFile };
}

/** Another copy of the site on the same host has files of its own. */
export const STORE_NAME = `kdmforge ${new URL(".", location.href).pathname}`;

export class Store {
  /** Why the last changes could not be kept, if they could not. They are tried again with the next. */
  failure: unknown;
  readonly #database: IDBPDatabase<Schema>;
  readonly #files: Map<string, DatedFile>;
  readonly #unsaved = new Set<string>();
  #saving = Promise.resolve();

  private constructor(database: IDBPDatabase<Schema>, files: DatedFile[]) {
    this.#database = database;
    this.#files = new Map(files.map((file) => [file.path, file]));
  }

  static async open(): Promise<Store> {
    const database = await openDB<Schema>(STORE_NAME, 1, {
      upgrade: (empty) => empty.createObjectStore("files", { keyPath: "path" }),
    });
    return new Store(database, await database.getAll("files"));
  }

  /** The oldest first, and whether or not the browser has managed to keep them. */
  get files(): DatedFile[] {
    return [...this.#files.values()].sort((one, other) => one.written - other.written);
  }

  /** Without the program's notes to itself, which mean nothing to a user. */
  get ownFiles(): DatedFile[] {
    return this.files.filter(({ path }) => !/^data\/(drafts\/|fights\/unfinished\.txt$)/.test(path));
  }

  file(path: string): DatedFile | undefined {
    return this.#files.get(path);
  }

  /** Resolves once all changes so far are kept, or have failed to be. */
  change(written: StoredFile[], removed: string[]): Promise<void> {
    for (const file of written) this.#files.set(file.path, { ...file, written: Date.now() });
    for (const path of removed) this.#files.delete(path);
    for (const path of [...written.map((file) => file.path), ...removed]) this.#unsaved.add(path);
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  async #save(): Promise<void> {
    const batch = [...this.#unsaved].map((path) => ({ path, file: this.#files.get(path) }));
    try {
      const { store, done } = this.#database.transaction("files", "readwrite", { durability: "strict" });
      const writes = batch.map(({ path, file }) => (file ? store.put(file) : store.delete(path)));
      await Promise.all([done, ...writes]);
      for (const { path, file } of batch) {
        if (this.#files.get(path) === file) this.#unsaved.delete(path);
      }
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
  }
}
