// Usage: node build.ts FOLDER
// Writes FOLDER/legwork.html from the page's sources, and the module and licences that ci/web has
// left in that folder.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const folder = process.argv[2] ?? "../build/web";
const built = join(folder, "module/workbench");
const packages = new Set<string>();
const read = (path: string): string => readFileSync(path, "utf8");

function bundle(entry: string, define: Record<string, string> = {}): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    define,
    alias: { "legwork-module": join(built, "module.js") },
    loader: { ".yaml": "text" },
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    legalComments: "none",
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /^node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles.map((file) => file.text).join("");
}

function licences(): string {
  const files = [["legwork", "../LICENSE"]];
  for (const file of readdirSync(join(folder, "licences")))
    files.push([parse(file).name, join(folder, "licences", file)]);
  for (const name of packages) {
    const file = readdirSync(join("node_modules", name)).find((one) => /^licen[cs]e/i.test(one));
    if (!file) throw new Error(`the package ${name} has no licence file`);
    files.push([name, join("node_modules", name, file)]);
  }
  const text = files.map(([name = "", path = ""]) => `==== ${name}\n\n${read(path)}`).join("\n\n");
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

const script = bundle("page/main.tsx", { WORKER_SOURCE: JSON.stringify(bundle("page/worker.ts")) });
const parts: Record<string, string> = {
  script,
  scriptHash: createHash("sha256").update(script).digest("base64"),
  style: bundle("page/style.css"),
  pieces: read("../reports/html/pieces.svg"),
  module: gzipSync(readFileSync(join(built, "module.wasm")), { level: 9 }).toString("base64"),
  licences: licences(),
};
const page = read("page/index.html").replace(/@(\w+)@/g, (all, name: string) => parts[name] ?? all);
writeFileSync(join(folder, "legwork.html"), page);
