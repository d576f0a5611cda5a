// The list of the user's files, each to download, share or delete.

import { download, linkTo } from "./archive";
import { ask, button, byId, make } from "./elements";
import type { StoredFile } from "./messages";
import type { Program } from "./program";
import type { Store } from "./store";

function row({ path, bytes }: StoredFile, program: Program): HTMLElement {
  const name = path.replace(/.*\//, "");
  const remove = async (): Promise<void> => {
    const answer = await ask(`Delete ${path}? That cannot be undone.`, "Keep it", "Delete it");
    if (answer === "Delete it") program.send({ kind: "delete", path });
  };
  const share = button("Share as a link", () => {
    program.send({ kind: "gather", path });
  });
  share.hidden = !/(?<!\.party|\.library)\.ron$/.test(path);
  const save = button("Download", () => {
    download(name, [{ path: name, bytes }]);
  });
  return make("li", make("span", path), share, save, button("Delete", remove));
}

export function drawFileList(store: Store, program: Program): void {
  const files = store.ownFiles;
  // Monsters come before saved fights.
  const isData = ({ path }: StoredFile) => Number(path.startsWith("data/"));
  files.sort((one, other) => isData(one) - isData(other) || one.path.localeCompare(other.path));
  const rows = files.map((file) => row(file, program));
  const empty = make("li", "You have no files yet. Make a monster, or drop files on this page.");
  byId("file-list", HTMLElement).replaceChildren(...(rows.length > 0 ? rows : [empty]));
}

export async function offerLink(name: string, files: StoredFile[]): Promise<void> {
  const link = linkTo(files);
  const box = Object.assign(make("input"), { value: link, readOnly: true, ariaLabel: "Link" });
  const text = `This link holds all of ${name}, in ${link.length} letters. Whoever opens it gets a copy.`;
  const answer = await ask(make("span", text, box), "Copy the link", "Close");
  if (answer === "Copy the link") await navigator.clipboard.writeText(link);
}
