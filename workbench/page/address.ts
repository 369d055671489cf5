// The part of the address after `#`, which holds a game and a position.

import { deepest, longestText, newWork, notice, type Work } from "./work.ts";

/** `rules` is the game's definition, unless it is built in. */
export function addressOf(work: Work, rules: string): string {
  const fields = {
    variant: work.variant,
    chess960: work.chess960 ? "1" : "",
    fen: work.fen,
    moves: work.moves.join(" "),
    depth: String(work.depth),
    hash: work.hash ? "" : "0",
    rules,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return "#" + new URLSearchParams(given).toString().replaceAll("%2F", "/");
}

/** Returns what the address says, or nothing if it cannot be used. */
export function readAddress(address: string): Partial<Work> | undefined {
  const fields = new URLSearchParams(address.slice(1));
  const known = ["variant", "chess960", "fen", "moves", "depth", "hash", "rules"];
  const unknown = [...fields.keys()].find((key) => !known.includes(key));
  const depth = Number(fields.get("depth") ?? newWork.depth);
  const refusal =
    address.length > longestText
      ? "it is too long"
      : unknown !== undefined
        ? `'${unknown.slice(0, 40)}' is none of ${known.join(", ")}`
        : !Number.isInteger(depth) || depth < 1 || depth > deepest
          ? `its depth must be from 1 to ${deepest}`
          : "";
  if (refusal) {
    notice.value = `The address was not opened: ${refusal}.`;
    return undefined;
  }
  const rules = fields.get("rules");
  return {
    variant: fields.get("variant") ?? "",
    isOwn: Boolean(rules),
    chess960: fields.get("chess960") === "1",
    fen: fields.get("fen") ?? "",
    moves: fields.get("moves")?.split(" ").filter(Boolean) ?? [],
    depth,
    hash: fields.get("hash") !== "0",
    pasted: "",
    tab: "count",
    ...(rules && { file: { name: "shared.yaml", text: rules } }),
  };
}
