// Brings in files that are picked, dropped or linked to. None replaces another unasked.

import { FILE_LIMITS, cleanPath, filesInLink, limiter, unzip } from "./archive";
import { ask, reasonOf, tell } from "./elements";
import type { StoredFile } from "./messages";
import type { Program } from "./program";
import type { Store } from "./store";

/** Where the program looks for monsters, and where it keeps fights and unsaved changes. */
const MONSTERS = "monsters/";
export const DATA = "data/";
/** What a link calls its monster, as a kept version does. */
const SHARED_MONSTER = "monster.ron";

export interface PickedFile {
  path: string;
  file: File;
}

const isInPlace = ({ path }: StoredFile): boolean => path.startsWith(MONSTERS) || path.startsWith(DATA);

/** A backup's files all go back where they were. Any others go where the program will find them. */
function placed(files: StoredFile[]): StoredFile[] {
  if (files.some(isInPlace)) return files;
  return files.map(({ path, bytes }) => {
    const isFight = path.endsWith(".playtest");
    return { path: isFight ? `${DATA}fights/${path.replace(/.*\//, "")}` : MONSTERS + path, bytes };
  });
}

async function read(picked: PickedFile[]): Promise<StoredFile[]> {
  const count = limiter(FILE_LIMITS);
  const files: StoredFile[] = [];
  for (const { path: name, file } of picked) {
    const path = cleanPath(name);
    if (path === undefined) continue;
    count(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    files.push(...placed(/\.zip$/i.test(path) ? unzip(bytes, count) : [{ path, bytes }]));
  }
  const paths = new Set<string>();
  return files.map((file) => {
    if (paths.has(file.path)) throw new Error(`two of the files are called ${file.path}`);
    paths.add(file.path);
    return file;
  });
}

/** The files of a drop, and those inside any folders. Call it while the drop is being handled. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const ofItem = (item: DataTransferItem): Promise<PickedFile[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesUnder(entry) : Promise.resolve(file ? [{ path: file.name, file }] : []);
  };
  return (await Promise.all(Array.from(items, ofItem))).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => {
      (entry as FileSystemFileEntry).file(...ends);
    });
    return [{ path: entry.fullPath, file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((...ends) => {
      reader.readEntries(...ends);
    });
  const files: PickedFile[] = [];
  for (let some = await next(); some.length > 0; some = await next()) {
    files.push(...(await Promise.all(some.map(filesUnder))).flat());
  }
  return files;
}

function listed(files: StoredFile[]): string {
  const MOST = 8;
  const more = files.length > MOST ? [`and ${files.length - MOST} more`] : [];
  return [...files.slice(0, MOST).map((file) => file.path), ...more].join("\n");
}

export async function importFiles(picked: PickedFile[], store: Store, program: Program): Promise<void> {
  let files;
  try {
    files = await read(picked);
  } catch (error) {
    return tell(`Nothing was added, since ${reasonOf(error)}.`);
  }
  const differs = ({ path, bytes }: StoredFile): boolean => {
    const known = store.file(path)?.bytes;
    return known?.length !== bytes.length || bytes.some((byte, at) => byte !== known[at]);
  };
  files = files.filter(differs);
  const clashes = files.filter((file) => store.file(file.path));
  if (clashes.length > 0) {
    const question = `You have other files by these names:\n\n${listed(clashes)}`;
    const answer = await ask(question, "Keep mine", "Replace mine", "Cancel");
    if (answer === "Keep mine") files = files.filter((file) => !clashes.includes(file));
    else if (answer !== "Replace mine") return;
  }
  program.send({ kind: "write", files });
  const isArt = ({ path }: StoredFile) => /\.(png|jpe?g|webp)$/i.test(path);
  const next = files.every(isArt) ? "\n\nTo use a picture, open a card, click “+ more fields”, and choose Art." : "";
  await tell(files.length > 0 ? `These were added:\n\n${listed(files)}${next}` : "Nothing was added.");
}

/** Stores the monster that the page's address holds, if any, in a folder of its own. Returns its file. */
export async function importLink(store: Store): Promise<string | undefined> {
  const hash = location.hash;
  // Otherwise each reload would add another copy.
  history.replaceState(null, "", location.pathname);
  try {
    const files = filesInLink(hash);
    if (!files) return undefined;
    if (!files.some(({ path }) => path === SHARED_MONSTER)) throw new Error("it holds no monster");
    const isTaken = (folder: string) => store.files.some(({ path }) => path.startsWith(folder));
    let number = 1;
    while (isTaken(`${MONSTERS}shared-${number}/`)) number += 1;
    const folder = `${MONSTERS}shared-${number}/`;
    await store.change(
      files.map(({ path, bytes }) => ({ path: folder + path, bytes })),
      [],
    );
    void tell(`The link's monster is now yours to change. Your copy is in ${folder}.`);
    return folder + SHARED_MONSTER;
  } catch (error) {
    void tell(`This link cannot be opened (${reasonOf(error)}). It may have been cut short: ask for it again.`);
    return undefined;
  }
}
