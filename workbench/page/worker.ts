// Runs the module. The first message is the compiled module, and each later one a request in JSON.

import create from "legwork-module";

async function start(module: WebAssembly.Module): Promise<(request: string) => void> {
  const legwork = await create({
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports)),
  });
  const send = legwork.addFunction((text) => postMessage(legwork.UTF8ToString(text)), "vi");
  return (request) => {
    const address = legwork.stringToNewUTF8(request);
    legwork._legwork_answer(address, send);
    legwork._free(address);
  };
}

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const started = start(module);
  onmessage = ({ data: request }: MessageEvent<string>) => {
    started
      .then((answer) => answer(request))
      .catch((error: unknown) => postMessage(JSON.stringify({ crash: String(error) })));
  };
};
