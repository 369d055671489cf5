import { effect } from "@preact/signals";
import { render, type JSX, type TargetedKeyboardEvent } from "preact";
import { messageOf, quick } from "./client.ts";
import { ComparePanel } from "./compare_panel.tsx";
import { Checkbox, CopyButton } from "./controls.tsx";
import { CountPanel } from "./count_panel.tsx";
import { builtIn, contents, openFile } from "./file.ts";
import { view } from "./position.ts";
import { PositionPanel } from "./position_panel.tsx";
import { RulesPanel } from "./rules_panel.tsx";
import { restoreAndKeepSaving } from "./storage.ts";
import { SuitePanel } from "./suite_panel.tsx";
import { chooseGame, notice, update, work } from "./work.ts";

const tabs = [
  { id: "count", label: "Count", Panel: CountPanel },
  { id: "rules", label: "Rules", Panel: RulesPanel },
  { id: "compare", label: "Compare", Panel: ComparePanel },
  { id: "suite", label: "Suite", Panel: SuitePanel },
] as const;

function GameChoice(): JSX.Element {
  const { variant, isOwn, file } = work.value;
  const groups = [
    { label: file.name, own: true, names: contents.value.variants },
    { label: "Built in", own: false, names: builtIn.value?.names ?? [] },
  ];
  // The game on the board may go by an alias, or be unknown.
  for (const group of groups) {
    if (group.own === isOwn && !group.names.includes(variant))
      group.names = [variant, ...group.names];
  }
  const valueOf = (name: string, own: boolean): string => (own ? "+" : "-") + name;
  return (
    <label>
      Game
      <select
        value={valueOf(variant, isOwn)}
        onChange={({ currentTarget: { value } }) =>
          chooseGame(value.slice(1), value.startsWith("+"))
        }
      >
        {groups
          .filter(({ names }) => names.length > 0)
          .map(({ label, own, names }) => (
            <optgroup key={own} label={label}>
              {names.map((name) => (
                <option key={name} value={valueOf(name, own)}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
      </select>
    </label>
  );
}

function Tabs(): JSX.Element {
  const { tab, kept } = work.value;
  const badges: Record<string, number> = {
    rules: contents.value.problems.length,
    suite: kept.length,
  };
  const onKey = (event: TargetedKeyboardEvent<HTMLElement>, index: number): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && tabs.at((index + step) % tabs.length);
    if (!next) return;
    update({ tab: next.id });
    document.getElementById(next.id)?.focus();
  };
  return (
    <section>
      <div role="tablist">
        {tabs.map(({ id, label }, index) => (
          <button
            id={id}
            role="tab"
            aria-selected={id === tab}
            tabindex={id === tab ? 0 : -1}
            onClick={() => update({ tab: id })}
            onKeyDown={(event) => onKey(event, index)}
          >
            {label} {Boolean(badges[id]) && <span class="tally">{badges[id]}</span>}
          </button>
        ))}
      </div>
      {tabs.map(({ id, Panel }) => (
        <div role="tabpanel" aria-labelledby={id} hidden={id !== tab}>
          <Panel />
        </div>
      ))}
    </section>
  );
}

function App(): JSX.Element {
  const [, , width, height] = view.value?.frame ?? [0, 0, 1, 1];
  return (
    <>
      <header class="row">
        <h1 title={builtIn.value?.version}>
          legwork <span class="aside">workbench</span>
        </h1>
        <div class="row game">
          <GameChoice />
          {(view.value?.hasCastling === true || work.value.chess960) && (
            <Checkbox label="Chess960" of="chess960" />
          )}
        </div>
        <CopyButton label="Copy link" text={() => location.href} />
      </header>
      {notice.value && (
        <div class="row message" role="alert">
          <span class="grow">{notice.value}</span>
          <button onClick={() => (notice.value = "")}>Dismiss</button>
        </div>
      )}
      <main class={width > 1.8 * height ? "stacked" : ""}>
        <PositionPanel />
        <Tabs />
      </main>
    </>
  );
}

restoreAndKeepSaving();
quick.ask("games", null).then(
  (games) => (builtIn.value = games),
  (error: unknown) => (notice.value = `This browser cannot run legwork: ${messageOf(error)}`),
);
effect(() => {
  if (builtIn.value && !work.value.variant && !work.value.isOwn)
    update({ variant: builtIn.value.usual });
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener(
  "drop",
  (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void openFile(file);
  },
  { capture: true },
);

render(<App />, document.getElementById("app") ?? document.body);
