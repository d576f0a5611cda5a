// The user's files: kept, backed up, brought in, edited and shared.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { unzipSync, zipSync } from "fflate";
import { host, newVisitor, open, start } from "./site.js";

const HOUND = readFileSync(new URL("../../monsters/gloam-hound.ron", import.meta.url), "utf8");
const called = (name) => HOUND.replace('name: "Gloam Hound"', `name: ${JSON.stringify(name)}`);

async function startWith(t, files) {
  const tab = await start(t);
  await tab.add(files);
  await tab.button("OK");
  await tab.says("not backed up");
  return tab;
}

test("a backup restores everything in another browser, and replaces nothing unasked", async (t) => {
  const tab = await startWith(t, { "heron.ron": called("Heron"), "beak.png": "not really a picture" });
  const backup = await tab.downloadOf(() => tab.button("Back up"));
  await tab.says("and backed up");
  const files = unzipSync(backup.bytes);
  assert.deepEqual(Object.keys(files).sort(), ["monsters/beak.png", "monsters/heron.ron"]);
  assert.equal(Buffer.from(files["monsters/heron.ron"]).toString(), called("Heron"));

  const other = await startWith(t, { "heron.ron": called("Egret") });
  await other.add({ [backup.name]: backup.bytes });
  await other.button("Keep mine");
  await other.button("OK");
  assert.match(await other.run("show heron"), /^Egret/);
  await other.add({ [backup.name]: backup.bytes });
  await other.button("Replace mine");
  await other.button("OK");
  await other.shows("Heron");
});

test("a backup restores files of one name to their own folders", async (t) => {
  const paths = ["data/fights/a.playtest", "a.playtest", "monsters/heron.ron", "heron.ron"];
  const backup = zipSync(Object.fromEntries(paths.map((path) => [path, Buffer.from(called(path))])));
  const tab = await startWith(t, { "backup.zip": backup });
  const again = await tab.downloadOf(() => tab.button("Back up"));
  assert.deepEqual(unzipSync(again.bytes), unzipSync(backup));
});

test("a dropped folder comes in whole", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "kdmforge-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "heron/art"), { recursive: true });
  writeFileSync(join(folder, "heron/heron.ron"), called("Heron"));
  writeFileSync(join(folder, "heron/art/beak.png"), "not really a picture");
  const tab = await start(t);
  const debugging = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files: [join(folder, "heron")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await debugging.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await tab.says("monsters/heron/art/beak.png");
  await tab.button("OK");
  await tab.shows("Heron");
});

test("files outlive a crash, a second tab, an update and the loss of the network", async (t) => {
  const first = await startWith(t, { "heron.ron": called("Heron") });
  const visitor = first.page.context();
  const second = await open(visitor);
  await second.button("Use it here instead");
  await second.shows("Heron");
  await first.says("now open in another tab");
  await first.page.close();

  const debugging = await visitor.newCDPSession(second.page);
  debugging.send("Page.crash").catch(() => {});
  await second.page.waitForEvent("crash");

  t.after(() => Object.assign(host, { isDown: false, change: (_name, bytes) => bytes }));
  host.change = (name, bytes) => (name === "service.js" ? String(bytes).replace(/id:"\w+"/, 'id:"next"') : bytes);
  const third = await open(visitor);
  await third.shows("Heron");
  await third.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([third.page.waitForEvent("load"), third.button("Update kdmforge")]);
  await third.shows("Heron");

  host.isDown = true;
  await third.page.reload();
  await third.shows("Heron");
  assert.match((await third.page.evaluate(() => caches.keys())).join(), /^[^,]* next$/);
});

test("full storage is told, and a backup still has the work", async (t) => {
  const tab = await start(t);
  const debugging = await tab.page.context().newCDPSession(tab.page);
  await debugging.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 1 });
  await tab.add({ "heron.ron": called("Heron") });
  await tab.button("OK");
  await tab.says("storage is full");
  const backup = await tab.downloadOf(() => tab.button("Back up"));
  assert.ok("monsters/heron.ron" in unzipSync(backup.bytes));
});

test("the editor shows an error at its line, and its text reaches the screens", async (t) => {
  const tab = await startWith(t, { "heron.ron": called("Heron") });
  await tab.click("Heron", "e edit");
  await tab.shows("[Cards]");
  await tab.click("? help", "Open the file at this card");
  await tab.page.locator(".cm-content").click();
  await tab.press("Control+a");
  await tab.page.keyboard.insertText('Monster(format: 1,\nname: "Egret",\nlevles: [])');
  await tab.says(/^Line 3: .*levles/);
  await tab.press("Control+a");
  await tab.page.keyboard.insertText(called("Egret"));
  await tab.button("Done");
  await tab.shows("Egret");
  await tab.press("e");
  await tab.page.locator(".cm-content").waitFor();
  await tab.press("Control+z Control+z Control+z");
  await tab.button("Done");
  await tab.shows("Heron");
});

test("a link opens as a copy, in which a stranger's text stays text", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const tab = await startWith(t, { "<b>.ron": called(name) });
  await tab.button("My files");
  await tab.says("monsters/<b>.ron");
  await tab.button("Share as a link");
  await tab.says(name);
  const link = await tab.page.getByLabel("Link").inputValue();

  const other = await open(await newVisitor(t), link);
  await other.button("OK");
  await other.shows(name);
  assert.equal(other.page.url(), host.url);
  await other.page.goto(link.slice(0, -50));
  await other.says("cut short");
});

test("a zip or a link that is too large, or leads out of the folder, adds nothing", async (t) => {
  const tab = await start(t);
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, it) => [`${it}.ron`, new Uint8Array()]));
  for (const [files, why] of [
    [many, "more than 5000 files"],
    [{ "../heron.ron": new Uint8Array(1) }, "no safe name"],
  ]) {
    await tab.add({ "files.zip": zipSync(files) });
    await tab.says(why);
    await tab.button("OK");
  }
  const huge = Buffer.from(zipSync({ "monster.ron": new Uint8Array(5 << 20) })).toString("base64url");
  await tab.page.goto(`${host.url}#monster=${huge}`);
  await tab.says("more than 4 MiB");
  await tab.button("OK");
  await tab.button("My files");
  await tab.says("no files yet");
});

test("a dropped file comes in", async (t) => {
  const tab = await start(t);
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "heron.ron"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, called("Heron"));
  await tab.button("OK");
  await tab.shows("Heron");
});

// People keep links, so this one is never edited.
test("a link that was made by an earlier release opens", async (t) => {
  const held =
    "UEsDBBQAAAAIAI4oIV5ONCy9ZgAAAHQAAAALAAAAbW9uc3Rlci5yb24lzLsKg0AQRuFXGawUtkkTZJ8hqVMECeP6RwVnBmZXn99b9xWH8zbNBV7_zYVLpEcgZUGk6uPQKlDPeU4_TmU2jfTtAiX2Id9csGE5_TpR6yo9_JqIbRDocXwGKraOkyIfZdt0zQ5QSwECFAMUAAAACACOKCFeTjQsvWYAAAB0AAAACwAAAAAAAAAAAAAAgAEAAAAAbW9uc3Rlci5yb25QSwUGAAAAAAEAAQA5AAAAjwAAAAAA";
  const tab = await open(await newVisitor(t), `${host.url}#monster=${held}`);
  await tab.button("OK");
  await tab.shows("> Wren");
});
