// Puts the site together in `site`, around the program that `web/build` has compiled.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { constants, zstdCompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import { Marked } from "marked";

const SITE = "site";
const COMPILED = "generated";

function digest(parts: Buffer[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}

function bundle(entry: string, name: string, constants: Record<string, unknown> = {}): void {
  buildSync({
    entryPoints: { [name]: entry },
    outdir: SITE,
    bundle: true,
    minify: true,
    format: name === "service" ? "iife" : "esm",
    alias: { program: `./${COMPILED}/kdmforge.js` },
    define: Object.fromEntries(Object.entries(constants).map(([key, it]) => [key, JSON.stringify(it)])),
  });
}

/** The pages under `docs`, with the README as their index. */
function writeManual(): void {
  const anchor = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const markdown = new Marked({
    walkTokens(token) {
      if ((token.type === "link" || token.type === "image") && "href" in token) {
        token.href = String(token.href)
          .replace(/^(docs|\.\.)\//, "")
          .replace(/^([\w-]+)\.md/, "$1.html");
      }
    },
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
    },
  });
  const docs = readdirSync("../docs").map((name) => `docs/${name}`);
  mkdirSync(`${SITE}/manual`);
  cpSync("../docs/images", `${SITE}/manual/images`, { recursive: true });
  for (const page of [...readdirSync(".."), ...docs].filter((name) => name.endsWith(".md"))) {
    const body = markdown.parse(readFileSync(`../${page}`, "utf8"), { async: false });
    const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>kdmforge manual</title>';
    const frame = '<link rel="stylesheet" href="../manual.css"><a href="README.html#manual">All pages</a>';
    writeFileSync(`${SITE}/manual/${page.replace("docs/", "").replace(/md$/, "html")}`, head + frame + body);
  }
}

/** The licences of the packages that are bundled into the page. */
function writeLicences(): void {
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8")) as { packages: Record<string, { dev?: boolean }> };
  const shipped = Object.entries(lock.packages).filter(([folder, { dev }]) => folder && !dev);
  const licences = shipped.flatMap(([folder]) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`),
  );
  writeFileSync(`${SITE}/licences.txt`, [readFileSync("../LICENSE", "utf8"), ...licences].join("\n\n"));
}

rmSync(SITE, { recursive: true, force: true });
cpSync("static", SITE, { recursive: true });
const program = zstdCompressSync(readFileSync(`${COMPILED}/kdmforge_bg.wasm`), {
  params: { [constants.ZSTD_c_compressionLevel]: 19 },
});
const programFile = `program-${digest([program])}.bin`;
bundle("src/main.ts", "main", { PROGRAM: { file: programFile, bytes: program.length } });
bundle("src/workers/thread.ts", "thread");
writeManual();
writeLicences();

const names = readdirSync(SITE, { recursive: true, encoding: "utf8" }).sort();
const files = names.filter((name) => statSync(`${SITE}/${name}`).isFile());
const id = digest(files.map((name) => readFileSync(`${SITE}/${name}`)));
bundle("src/workers/service.ts", "service", { BUILD: { id, files, program: programFile } });
writeFileSync(`${SITE}/${programFile}`, program);
console.log(`web/${SITE} is ready. Its program is ${(program.length / 1e6).toFixed(1)} MB.`);
