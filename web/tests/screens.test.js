// The five screens, and the figures behind them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { unzipSync } from "fflate";
import { start } from "./site.js";

test("the mouse leads from the bare page to a downloaded booklet", async (t) => {
  const tab = await start(t);
  await tab.button("Make a monster");
  await tab.shows("What is it called?");
  await tab.type("Mire Héron");
  await tab.click("[ OK ]", "A monster from nothing", "+ add a card");
  await tab.shows("Enter accept");
  await tab.type("Stab");
  await tab.click("Enter accept", "Enter choose", "The monster's everyday cards");
  for (const number of ["speed", "accuracy", "damage"]) {
    await tab.shows(`Attack: ${number}`);
    await tab.click("Enter ");
  }
  await tab.shows("Move and attack");
  await tab.page.locator("#card").waitFor();
  await tab.click("Playtest", "N new", "Level 1", "Bone Camp", "a auto");
  await tab.shows("record result");
  await tab.press("x");
  const report = await tab.downloadOf(() => tab.click("[ OK ]"));
  assert.match(report.bytes.toString(), /^# Mire Héron/);
  await tab.click("Export", "Format");
  await tab.shows("Booklet alone");
  const { name, bytes } = await tab.downloadOf(() => tab.click("Export now"));
  assert.equal(name, "mire-héron-booklet.pdf");
  assert.equal(bytes.subarray(0, 4).toString(), "%PDF");
});

test("a change in the forms changes the printed card, and is in the file at once", async (t) => {
  const tab = await start(t);
  await tab.press("F2");
  await tab.click("Heel Nip");
  const card = tab.page.locator("#card");
  const picture = async () => (await card.screenshot()).toString("base64");
  await tab.shows("Fits its card");
  const before = await picture();
  await tab.press("Enter Home Enter");
  await tab.type("Ankle Bite");
  await tab.press("Enter");
  while ((await picture()) === before);
  await tab.says("not backed up");
  await tab.page.reload();
  await tab.shows("Gloam Hound");
  assert.match(await tab.run("show monsters/gloam-hound.ron"), /Ankle Bite/);
});

test("a fight shows its printed card, and goes on after a reload", async (t) => {
  const tab = await start(t);
  await tab.button("Watch a showdown");
  await tab.click("t turn");
  await tab.page.locator("#card").waitFor();
  await tab.shows("| saved");
  await tab.page.waitForTimeout(1000);
  await tab.page.reload();
  await tab.shows("Enter choose");
  await tab.press("Enter");
  await tab.shows("Gloam Hound, Level 1");
});

test("keys are answered while practice keeps every core busy", async (t) => {
  const tab = await start(t);
  await tab.click("Balance", "Practice");
  await tab.shows("working...");
  await tab.press("?");
  await tab.shows("Keys: Balance");
  await tab.press("Escape");
  await tab.shows("working...");
  await tab.shows("Practised: ");
});

test("pictures download as one zip, and Tabletop Simulator needs an address", async (t) => {
  const tab = await start(t);
  await tab.press("F5 ArrowLeft x");
  await tab.shows("give the web address");
  await tab.click("Format");
  while (!(await tab.rows()).join().includes("PNG pictures")) {
    await tab.press("ArrowRight");
    await tab.page.waitForTimeout(300);
  }
  const { name, bytes } = await tab.downloadOf(() => tab.press("x"));
  assert.match(name, /^gloam-hound.*\.zip$/);
  assert.ok(Object.keys(unzipSync(bytes)).filter((it) => it.endsWith(".png")).length > 40);
});

test("figures are the desktop's, byte for byte", async (t) => {
  const tab = await start(t);
  const home = mkdtempSync(join(tmpdir(), "kdmforge-"));
  t.after(() => rmSync(home, { recursive: true }));
  for (const line of [
    "health dawn-bloat --deck-only --json",
    "odds kiln-toad --level 2 --json",
    "sim loom-mother --level 1 --runs 500 --json",
    "practise gloam-hound --level 1 --fights 2000 --runs 200 --json",
  ]) {
    const env = { ...process.env, KDMFORGE_HOME: home };
    const desktop = execFileSync(process.env.KDMFORGE, line.split(" "), { cwd: home, env, encoding: "utf8" });
    assert.equal(await tab.run(line), desktop, line);
  }
});
