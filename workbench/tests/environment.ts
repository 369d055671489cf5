// Where the page and the programs are. ci/web sets the variables.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const web = resolve(process.env.LEGWORK_WEB ?? "../build/web");
export const pageFile = `${web}/legwork.html`;
export const pageAddress = pathToFileURL(pageFile).href;
export const program = resolve(process.env.LEGWORK_PROGRAM ?? "../build/legwork");

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
};

/** Returns what the program prints. Throws unless it exits with 0. */
export function run(command: string, words: string[], input = ""): string {
  return execFileSync(command, words, { input, encoding: "utf8", stdio: "pipe" });
}
