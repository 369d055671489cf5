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

/** Returns why the address cannot be used, or "". */
function refusalOf(address: string, fields: URLSearchParams): string {
  const known = ["variant", "chess960", "fen", "moves", "depth", "hash", "rules"];
  if (address.length > longestText) return "it is too long";
  for (const [key, value] of fields) {
    if (!known.includes(key)) return `'${key.slice(0, 40)}' is none of ${known.join(", ")}`;
    if (["chess960", "hash"].includes(key) && !/^[01]$/.test(value)) return `${key} must be 0 or 1`;
    if (key === "depth" && !(/^[1-9]\d*$/.test(value) && Number(value) <= deepest))
      return `its depth must be from 1 to ${deepest}`;
  }
  return "";
}

/** Returns what the address says, or nothing if it cannot be used. */
export function readAddress(address: string): Partial<Work> | undefined {
  const fields = new URLSearchParams(address.slice(1));
  const refusal = refusalOf(address, fields);
  notice.value = refusal && `The address was not opened: ${refusal}.`;
  if (refusal) return undefined;
  const rules = fields.get("rules");
  return {
    variant: fields.get("variant") ?? "",
    isOwn: Boolean(rules),
    chess960: fields.get("chess960") === "1",
    fen: fields.get("fen") ?? "",
    moves: fields.get("moves")?.split(" ").filter(Boolean) ?? [],
    depth: Number(fields.get("depth") ?? newWork.depth),
    hash: fields.get("hash") !== "0",
    pasted: "",
    tab: "count",
    ...(rules && { file: { name: "shared.yaml", text: rules } }),
  };
}
