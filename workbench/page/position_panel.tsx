// The board, with all that stands below it.

import type { JSX, TargetedSubmitEvent } from "preact";
import { Board, Hand, nameOf, PieceIcon } from "./board.tsx";
import { messageOf } from "./client.ts";
import { ErrorText, Notes } from "./controls.tsx";
import {
  asked,
  brush,
  clicks,
  duplicates,
  edit,
  explainJob,
  legalView,
  movesThatStart,
  play,
  playTyped,
  takeBack,
  view,
  viewJob,
} from "./position.ts";
import type { View } from "./protocol.ts";
import { isOfCurrentGame, keepPosition, notice, update, work } from "./work.ts";

function SetUp({ shown }: { shown: View }): JSX.Element {
  const chosen = shown.pieces.find((piece) => piece.symbol === brush.value);
  return (
    <div class="card">
      {[true, false].map((isWhite) => (
        <div class="row pieces">
          {shown.pieces
            .filter((piece) => piece.isWhite === isWhite)
            .map((piece) => (
              <button
                aria-label={nameOf(piece)}
                aria-pressed={piece === chosen}
                onClick={() => (brush.value = piece.symbol)}
              >
                <PieceIcon piece={piece} />
              </button>
            ))}
        </div>
      ))}
      <div class="row">
        <button aria-pressed={!chosen} onClick={() => (brush.value = "")}>
          Remove
        </button>
        {shown.hasHands && (
          <button
            disabled={!chosen}
            onClick={() => chosen && edit({ kind: "hand", symbol: chosen.symbol, change: 1 })}
          >
            Add to hand
          </button>
        )}
        <button onClick={() => edit({ kind: "turn" })}>
          Let {shown.isWhiteToMove ? "Black" : "White"} move
        </button>
        {shown.hasCastling && (
          <button onClick={() => edit({ kind: "castling" })}>Allow castling</button>
        )}
        <button onClick={() => edit({ kind: "clear" })}>Clear board</button>
      </div>
    </div>
  );
}

/** The moves that the clicks so far complete, such as the promotions of a pawn. */
function Choices({ shown }: { shown: View }): JSX.Element | null {
  const { length } = clicks.value;
  const moves = movesThatStart(clicks.value).filter((move) => move.clicks.length === length);
  if (length === 0 || moves.length === 0) return null;
  return (
    <div class="row pieces" role="group" aria-label="Choose a move">
      {moves.map((move) => {
        const piece = shown.pieces.find((one) => one.symbol === move.symbol);
        return (
          <button onClick={() => play(move.text)}>
            {piece && <PieceIcon piece={piece} />}
            <b>{move.text}</b>
          </button>
        );
      })}
    </div>
  );
}

function Explained(): JSX.Element {
  const { reply } = explainJob.state.value;
  const hint =
    clicks.value.length > 0
      ? "Choose a marked square, or another to learn why it is illegal."
      : "Choose a piece to see where it can go.";
  const isWinding = reply && (reply.paths.length > 1 || reply.paths[0]?.includes("by way of"));
  return (
    <p class="explained" role="status" aria-label="Explanation">
      {reply ? reply.sentence : <span class="aside">{hint}</span>}
      {isWinding && ` ${reply.paths.length > 1 ? "Paths" : "Path"}: ${reply.paths.join("; ")}.`}
    </p>
  );
}

function Duplicates(): JSX.Element | null {
  const most = 12;
  if (duplicates.value.length === 0) return null;
  return (
    <div class="row message" role="group" aria-label="Duplicate moves">
      Made by several paths:
      {duplicates.value.slice(0, most).map(({ text }) => (
        <button class="link move" onClick={() => (asked.value = text)}>
          {text}
        </button>
      ))}
      {duplicates.value.length > most && "…"}
    </div>
  );
}

function Fields(): JSX.Element {
  const { fen, moves } = work.value;
  const { status, reply } = viewJob.state.value;
  const isAsTyped = status === "failed" || (reply?.problem && moves.length === 0);
  const onMove = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const move = form.querySelector("input")?.value.trim();
    if (!move) return;
    playTyped(move).then(
      (isPlayed) => isPlayed && form.reset(),
      (error: unknown) => (notice.value = messageOf(error)),
    );
  };
  // The key keeps what is being typed until the position changes.
  const shownFen = isAsTyped ? fen : (view.value?.fen ?? "");
  return (
    <div class="fields">
      <label>
        FEN
        <input
          key={shownFen}
          defaultValue={shownFen}
          spellcheck={false}
          autocapitalize="off"
          maxLength={10_000}
          onChange={(event) => update({ fen: event.currentTarget.value, moves: [] })}
        />
      </label>
      <form onSubmit={onMove}>
        <label>
          Move
          <input
            placeholder={view.value?.moves[0]?.text}
            spellcheck={false}
            autocapitalize="off"
            maxLength={100}
          />
        </label>
      </form>
    </div>
  );
}

function Toolbar({ shown }: { shown: View }): JSX.Element {
  const { fen, moves, kept } = work.value;
  const isSettingUp = brush.value !== undefined;
  const isKept = kept.some((one) => one.fen === shown.fen && isOfCurrentGame(one));
  const toggleSetUp = (): void => {
    clicks.value = [];
    brush.value = isSettingUp ? undefined : "";
  };
  return (
    <div class="row">
      <b class="status" role="status" aria-label="Status">
        {shown.status}
      </b>
      <button disabled={moves.length === 0} onClick={() => takeBack()}>
        Take back
      </button>
      <button disabled={!fen && moves.length === 0} onClick={() => update({ fen: "", moves: [] })}>
        Start
      </button>
      <button aria-pressed={isSettingUp} onClick={toggleSetUp}>
        Set up
      </button>
      <button
        title="Keep this position for the suite"
        disabled={isKept || !legalView.value}
        onClick={() => keepPosition(shown.fen)}
      >
        {isKept ? "Kept" : "Keep"}
      </button>
    </div>
  );
}

function PlayedMoves({ shown }: { shown: View }): JSX.Element | null {
  const { moves } = work.value;
  if (moves.length === 0) return null;
  const first = Math.max(0, moves.length - 60);
  return (
    <div class="row played" role="group" aria-label="Moves played">
      {first > 0 && "…"}
      {moves.slice(first).map((move, index) => (
        <button
          class={first + index < shown.plies ? "link move" : "link move fail"}
          title="Go back to before this move"
          onClick={() => update({ moves: moves.slice(0, first + index) })}
        >
          {move}
        </button>
      ))}
    </div>
  );
}

export function PositionPanel(): JSX.Element {
  const shown = view.value;
  const { status, error, reply } = viewJob.state.value;
  return (
    <section
      class="position"
      aria-label="Position"
      aria-busy={status === "idle" || status === "running"}
    >
      {shown && (
        <>
          <div class={error ? "stale" : ""}>
            <Hand view={shown} isWhite={false} />
            <div class="scroller">
              <Board view={shown} />
            </div>
            <Hand view={shown} isWhite={true} />
          </div>
          <Choices shown={shown} />
          <Toolbar shown={shown} />
          {brush.value !== undefined ? <SetUp shown={shown} /> : <Explained />}
          <Duplicates />
        </>
      )}
      <ErrorText text={error ?? reply?.problem} />
      <Notes notes={reply?.notes ?? []} />
      <Fields />
      {shown && <PlayedMoves shown={shown} />}
    </section>
  );
}
