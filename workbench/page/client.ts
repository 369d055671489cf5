// Puts requests to the module. It runs only in workers, so the page never waits for it.

import type { Kind, Message, Reply, Report, Request } from "./protocol.ts";

async function compile(): Promise<WebAssembly.Module> {
  const text = document.getElementById("module")?.textContent ?? "";
  const { body } = await fetch(`data:application/gzip;base64,${text}`);
  const bytes = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await bytes.arrayBuffer());
}

const compiled = compile();
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Most requests end within this time, which is less than a new worker takes to get going. */
const graceMilliseconds = 200;

interface Options<K extends Kind> {
  signal?: AbortSignal;
  onReport?: (report: Report<K>) => void;
}

/** One worker, which takes requests in turn. A request is aborted by ending the worker. */
export class Client {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  ask<K extends Kind>(kind: K, request: Request<K>, options: Options<K> = {}): Promise<Reply<K>> {
    const reply = this.#queue.then(() => this.#send(kind, request, options));
    this.#queue = reply.catch(() => undefined);
    return reply;
  }

  async #send<K extends Kind>(
    kind: K,
    request: Request<K>,
    { signal, onReport }: Options<K>,
  ): Promise<Reply<K>> {
    const module = await compiled;
    signal?.throwIfAborted();
    if (!this.#worker) {
      this.#worker = new Worker(workerAddress);
      this.#worker.postMessage(module);
    }
    const worker = this.#worker;
    let timer: number | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const end = (reason: string): void => {
          worker.terminate();
          this.#worker = undefined;
          reject(new Error(`legwork has stopped: ${reason}`));
        };
        if (signal)
          signal.onabort = () => (timer = window.setTimeout(end, graceMilliseconds, "on request"));
        worker.onerror = (event) => end(event.message);
        worker.onmessage = ({ data }: MessageEvent<string>) => {
          const message = JSON.parse(data) as Message<K>;
          if ("report" in message) onReport?.(message.report);
          else if ("reply" in message) resolve(message.reply);
          else if ("error" in message) reject(new Error(message.error));
          else end(message.crash);
        };
        // Half of a surrogate pair would be no valid JSON.
        const wellFormed = (_key: string, value: unknown): unknown =>
          typeof value === "string" ? value.toWellFormed() : value;
        worker.postMessage(JSON.stringify({ kind, request }, wellFormed));
      });
    } finally {
      clearTimeout(timer);
      if (signal) signal.onabort = null;
    }
  }
}

/** For requests that take only a moment. */
export const quick = new Client();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
