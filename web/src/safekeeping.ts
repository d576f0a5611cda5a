// Tells the user how safe their work is, and backs it up.

import { download } from "./archive";
import { byId, reasonOf } from "./elements";
import { DATA } from "./importing";
import { STORE_NAME, type Store } from "./store";

const LAST_BACKUP = `${STORE_NAME} last backup`;

/** It is asked once there is work to keep, since some browsers put the question to the user. */
let isLasting: Promise<boolean> | undefined;

export async function showSafety(store: Store): Promise<void> {
  // Someone who has only watched a showdown has no work yet.
  const work = store.files.some(({ path }) => !path.startsWith(DATA)) ? store.ownFiles : [];
  const backedUp = Number(localStorage.getItem(LAST_BACKUP));
  const needsBackup = work.some(({ written }) => written > backedUp);
  const status = byId("safety", HTMLElement);
  status.classList.toggle("alarm", store.failure !== undefined);
  byId("back-up", HTMLElement).classList.toggle("wanted", needsBackup);
  if (store.failure !== undefined) {
    const isFull = store.failure instanceof DOMException && store.failure.name === "QuotaExceededError";
    const why = isFull
      ? "This browser's storage is full"
      : `This browser cannot store files (${reasonOf(store.failure)})`;
    status.textContent = `${why}, so your latest work is not kept. Back up now, then delete what you can.`;
  } else if (needsBackup) {
    status.textContent = "Kept in this browser, but not backed up.";
    isLasting ??= navigator.storage.persist();
    if (!(await isLasting)) status.title = "This browser may clear its storage when space is short.";
  } else {
    status.textContent = work.length > 0 ? "Kept in this browser, and backed up." : "";
  }
}

export async function backUp(store: Store): Promise<void> {
  const day = new Date().toLocaleDateString("sv"); // Swedish dates sort, as 2027-01-31.
  download(`kdmforge-${day}`, store.files);
  localStorage.setItem(LAST_BACKUP, String(Date.now()));
  await showSafety(store);
}
