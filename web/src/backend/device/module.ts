/** Fetches and compiles the WebAssembly module, once for all the workers of a page. */

import { size, url } from "wasm:module";
import { localProgress } from "./status";

let compiled: Promise<WebAssembly.Module> | undefined;

/** A plain file host may give it any type, and its length may be that of the compressed bytes. */
async function fetchModule(): Promise<WebAssembly.Module> {
  if (!url) throw new Error("the client was built without its WebAssembly module");
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the module's address answers ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      received += chunk.length;
      localProgress.value = Math.min(received / size, 1);
      stream.enqueue(chunk);
    },
  });
  return WebAssembly.compile(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/** After a failure, the next call tries again. */
export function compiledModule(): Promise<WebAssembly.Module> {
  compiled ??= fetchModule()
    .catch((failure) => {
      compiled = undefined;
      throw failure;
    })
    .finally(() => {
      localProgress.value = null;
    });
  return compiled;
}
