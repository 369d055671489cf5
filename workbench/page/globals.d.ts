/** The bundle of worker.ts, which build.ts fills in. */
declare const WORKER_SOURCE: string;

/** What Emscripten builds from binding/. Each `number` is an address in the module's memory. */
declare module "legwork-module" {
  export interface Legwork {
    _legwork_answer(request: number, send: number): void;
    _free(address: number): void;
    addFunction(callback: (text: number) => void, signature: "vi"): number;
    stringToNewUTF8(text: string): number;
    UTF8ToString(text: number): string;
  }
  export default function create(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Legwork>;
}

declare module "*.yaml" {
  const text: string;
  export default text;
}
