import type { JSX } from "preact";
import {
  Checkbox,
  counted,
  DepthField,
  ErrorText,
  grouped,
  useFirstItems,
  Working,
} from "./controls.tsx";
import { Job } from "./job.ts";
import { play, pointedAt, takeBack, viewJob } from "./position.ts";
import type { Reply } from "./protocol.ts";
import { currentCounting, work } from "./work.ts";

const countJob = new Job("count").follow(
  () => currentCounting.value,
  () => work.value.tab === "count",
);

/** Statistics play every move of the last ply, so those of a larger count wait to be asked for. */
const mostNodesOfQuickStatistics = 5_000_000n;

const statisticsJob = new Job("statistics").follow(
  () => (countJob.state.value.reply ? countJob.state.value.request : undefined),
  () => BigInt(countJob.state.value.reply?.total ?? 0) <= mostNodesOfQuickStatistics,
);

function speedOf({ total, seconds }: Reply<"count">): string {
  // A browser's clock is too coarse for a shorter count.
  if (seconds < 0.05) return "";
  const millions = (Number(total) / seconds / 1e6).toLocaleString("en", {
    maximumSignificantDigits: 3,
  });
  return `${seconds.toFixed(2)} s, ${millions} million nodes/s`;
}

function Statistics(): JSX.Element {
  const { status, reply, reports, error } = statisticsJob.state.value;
  const { request } = countJob.state.value;
  if (status === "running")
    return <Working progress={reports.at(-1)} onStop={() => statisticsJob.stop()} />;
  if (error) return <ErrorText text={error} />;
  if (!reply)
    return (
      <button onClick={() => request && statisticsJob.start(request)}>
        Count captures, checks and mates
      </button>
    );
  return (
    <dl class="statistics" aria-label="Statistics">
      {reply.map(({ name, nodes }) => (
        <div class={nodes === "0" ? "aside" : ""}>
          <dt>{name.replaceAll("_", " ")}</dt>
          <dd>{grouped(nodes)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Divide({ count }: { count: Reply<"count"> }): JSX.Element {
  const [shown, more] = useFirstItems(count.moves);
  return (
    <>
      <p class="row">
        <output class="total" aria-label="Total">
          {counted(count.total, "node")}
        </output>
        <span class="aside">{speedOf(count)}</span>
      </p>
      <h2>{counted(count.moves.length, "move")}</h2>
      {count.moves.length > 0 && (
        <p class="aside">
          Each counts the lines of {work.value.depth} {work.value.depth === 1 ? "ply" : "plies"}{" "}
          that start with it. Choose one to walk down the tree.
        </p>
      )}
      <div class="divide" role="group" aria-label="Divide">
        {shown.map(({ move, nodes }) => (
          <button
            onClick={() => play(move, -1)}
            onPointerEnter={() => (pointedAt.value = move)}
            onPointerLeave={() => (pointedAt.value = undefined)}
          >
            <span class="move">{move}</span> <span class="number">{grouped(nodes)}</span>
          </button>
        ))}
      </div>
      {more}
      <h2>The last ply</h2>
      <Statistics />
    </>
  );
}

export function CountPanel(): JSX.Element {
  const { status, request, reply, reports, error } = countJob.state.value;
  const view = viewJob.state.value;
  const isShownByTheBoard = view.error ?? view.reply?.problem;
  return (
    <>
      <div class="row">
        <DepthField />
        <button disabled={work.value.moves.length === 0} onClick={() => takeBack(1)}>
          Up one ply
        </button>
        <span class="grow" />
        <Checkbox label="Hash table" of="hash" />
      </div>
      {status === "running" && <Working progress={reports.at(-1)} onStop={() => countJob.stop()} />}
      {status === "stopped" && request && (
        <p class="row">
          The count was stopped.
          <button onClick={() => countJob.start(request)}>Count again</button>
        </p>
      )}
      {error && isShownByTheBoard ? (
        <p class="aside">There is no count until the game and the position are right.</p>
      ) : (
        <ErrorText text={error} />
      )}
      {reply && <Divide count={reply} />}
    </>
  );
}
