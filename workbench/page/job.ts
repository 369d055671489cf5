import { effect, signal, untracked } from "@preact/signals";
import { Client, messageOf } from "./client.ts";
import type { Kind, Reply, Report, Request } from "./protocol.ts";

export interface JobState<K extends Kind> {
  status: "idle" | "running" | "stopped" | "done" | "failed";
  request?: Request<K>;
  reports: Report<K>[];
  reply?: Reply<K>;
  error?: string;
}

/** The latest request of one kind, with what has come of it. A new request ends the last. */
export class Job<K extends Kind> {
  readonly state = signal<JobState<K>>({ status: "idle", reports: [] });
  readonly #kind: K;
  readonly #client: Client;
  #controller = new AbortController();

  constructor(kind: K, client = new Client()) {
    this.#kind = kind;
    this.#client = client;
  }

  start(request: Request<K>): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const reports: Report<K>[] = [];
    let timer: number | undefined;
    const show = (state: Omit<JobState<K>, "reports">): void => {
      clearTimeout(timer);
      timer = undefined;
      if (!signal.aborted) this.state.value = { request, reports, ...state };
    };
    const onReport = (report: Report<K>): void => {
      // Thousands of reports may come in a second, and each showing draws the page anew.
      if (reports.push(report) === 1) show({ status: "running" });
      else timer ??= window.setTimeout(() => show({ status: "running" }), 150);
    };
    show({ status: "running" });
    this.#client.ask(this.#kind, request, { signal, onReport }).then(
      (reply) => show({ status: "done", reply }),
      (error: unknown) => show({ status: "failed", error: messageOf(error) }),
    );
  }

  stop(): void {
    this.#controller.abort();
    this.state.value = { ...this.state.peek(), status: "stopped" };
  }

  /**
   * Drops the result whenever `wanted` gives another request, so that none is shown beside input
   * that it is not of. If `isDue`, the new request then starts by itself.
   */
  follow(wanted: () => Request<K> | undefined, isDue: () => boolean = () => true): this {
    effect(() => {
      const request = wanted();
      const starts = request !== undefined && isDue();
      untracked(() => {
        if (JSON.stringify(request) === JSON.stringify(this.state.value.request)) return;
        if (starts) {
          this.start(request);
          return;
        }
        this.#controller.abort();
        this.state.value = { status: "idle", reports: [] };
      });
    });
    return this;
  }
}
