// The board and the hands. The module draws them, and escapes all text in its drawings.

import { useSignal } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { brush, click, clicks, edit, explainJob, movesThatStart, pointedAt } from "./position.ts";
import type { Cell, Piece, View } from "./protocol.ts";

const arrowKeys: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns the nearest cell in about that direction, which serves boards of any shape. */
function neighbourOf(from: Cell, [right, down]: [number, number], cells: Cell[]): Cell {
  const cost = ({ x, y }: Cell): number => {
    const ahead = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
    return ahead > aside / 2 ? ahead + 1.5 * aside : Infinity;
  };
  return cells.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best), from);
}

export function PieceIcon({ piece }: { piece: Piece }): JSX.Element {
  return (
    <svg
      class="icon"
      viewBox="-20 -20 40 40"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: piece.svg }}
    />
  );
}

export const nameOf = (piece: Piece): string =>
  `${piece.isWhite ? "White" : "Black"} ${piece.name}`;

export function Hand({ view, isWhite }: { view: View; isWhite: boolean }): JSX.Element | null {
  const held = view.pieces.filter((piece) => piece.isWhite === isWhite && piece.inHand > 0);
  if (!view.hasHands && held.length === 0) return null;
  const isSettingUp = brush.value !== undefined;
  const label = `${isWhite ? "White" : "Black"} holds`;
  return (
    <div class="row pieces held-pieces" role="group" aria-label={label}>
      <span class="aside">{held.length > 0 ? label : `${label} nothing`}</span>
      {held.map((piece) => (
        <button
          key={piece.symbol}
          aria-label={`${piece.name}, ${piece.inHand}`}
          aria-pressed={clicks.value[0] === `@${piece.symbol}`}
          disabled={!isSettingUp && isWhite !== view.isWhiteToMove}
          onClick={() =>
            isSettingUp
              ? edit({ kind: "hand", symbol: piece.symbol, change: -1 })
              : click(`@${piece.symbol}`)
          }
        >
          <PieceIcon piece={piece} />
          {piece.inHand > 1 && <b>{piece.inHand}</b>}
        </button>
      ))}
    </div>
  );
}

export function Board({ view }: { view: View }): JSX.Element {
  const focused = useSignal("");
  const entry = view.cells.find((cell) => cell.name === focused.value) ?? view.cells[0];
  const step = clicks.value.length;
  const targets = new Map(
    (step > 0 ? movesThatStart(clicks.value) : []).map((move) => [move.clicks[step], move]),
  );
  const explanation = explainJob.state.value.reply;

  const onKey = (event: TargetedKeyboardEvent<SVGPolygonElement>, cell: Cell): void => {
    const direction = arrowKeys[event.key];
    if (direction) {
      const index = view.cells.indexOf(neighbourOf(cell, direction, view.cells));
      event.currentTarget.ownerSVGElement?.querySelectorAll<SVGElement>(".cell")[index]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      click(cell.name);
    } else if (event.key === "Escape") {
      clicks.value = [];
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <svg
      class="board"
      viewBox={view.frame.join(" ")}
      style={{ minWidth: `${view.frame[2] * 0.65}px` }}
      role="group"
      aria-label="Board"
    >
      <g aria-hidden="true" dangerouslySetInnerHTML={{ __html: view.svg }} />
      {view.cells.map((cell) => {
        const move = targets.get(cell.name);
        const style = `goal${cell.content ? " occupied" : ""}${move?.isDuplicate ? " twice" : ""}`;
        return move && <circle class={style} cx={cell.x} cy={cell.y} r={cell.content ? 17 : 6} />;
      })}
      <g
        class={explanation?.isLegal === false ? "arrows illegal" : "arrows"}
        dangerouslySetInnerHTML={{ __html: explanation?.arrows ?? "" }}
      />
      {view.cells.map((cell) => (
        <polygon
          key={cell.name}
          class="cell"
          points={cell.outline}
          role="button"
          aria-label={[cell.name, cell.content, targets.has(cell.name) && "can be reached"]
            .filter(Boolean)
            .join(", ")}
          aria-pressed={clicks.value.includes(cell.name)}
          tabindex={cell === entry ? 0 : -1}
          onClick={() => click(cell.name)}
          onKeyDown={(event) => onKey(event, cell)}
          onFocus={() => {
            focused.value = cell.name;
            pointedAt.value = targets.get(cell.name)?.text;
          }}
          onPointerEnter={() => (pointedAt.value = targets.get(cell.name)?.text)}
          onPointerLeave={() => (pointedAt.value = undefined)}
        >
          <title>{`${cell.name} ${cell.content}`}</title>
        </polygon>
      ))}
    </svg>
  );
}
