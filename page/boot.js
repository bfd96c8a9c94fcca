// Starts the wasm, and gives it the few things that only JavaScript can do.
"use strict";

(() => {
  const { byId, canRun, download, downloadRawData, stop } = rescue;
  if (!canRun) return;

  // The first message brings the compiled module; every later one is a request.
  const WORKER_MAIN = `onmessage = ({ data: module }) => {
    wasm_bindgen.initSync({ module });
    onmessage = ({ data }) => wasm_bindgen.work(data);
  };`;

  /** The document before anything is drawn in it. */
  const blank = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  /** @type {WebAssembly.Module | undefined} */
  let compiled;
  /** @type {string | undefined} */
  let workerAddress;

  /** Saves the page as one file. It asks the network for nothing, so it works offline. */
  function downloadPage() {
    blank.querySelector("#no-scripts")?.removeAttribute("hidden");
    download("femto-matchsticks.html", `<!doctype html>\n${blank.outerHTML}\n`);
  }

  /** @param {unknown} detail */
  function fail(detail) {
    stop(compiled ? "failure-fault" : "failure-file", detail);
  }

  /** @returns {Worker} */
  function spawnWorker() {
    // A classic worker from a blob is the only kind that starts from `file://`.
    workerAddress ??= URL.createObjectURL(
      new Blob([byId("glue").textContent, WORKER_MAIN], { type: "text/javascript" }),
    );
    const worker = new Worker(workerAddress);
    worker.postMessage(compiled);
    return worker;
  }

  /** As a stream, so that it is compiled while it is unpacked. */
  function unpackWasm() {
    return new Response(pageWords.gunzip("#wasm template"), { headers: { "Content-Type": "application/wasm" } });
  }

  async function start() {
    compiled = await WebAssembly.compileStreaming(unpackWasm());
    await pageWords.ready;
    // wasm-bindgen shows its imports to nobody but this function, so stand in for it once.
    const { instantiate } = WebAssembly;
    Object.assign(WebAssembly, {
      instantiate(/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) {
        Object.assign(WebAssembly, { instantiate });
        return instantiate(module, tolerateTranslators(byId("app"), imports));
      },
    });
    await wasm_bindgen({ module_or_path: compiled });
    byId("loading").remove();
    // The first list that `Intl` makes takes as long as a frame. So it is made while the person looks, not as they move.
    setTimeout(() => pageWords.series([], false), 300);
  }

  Object.assign(globalThis, { femtoPage: { download, downloadPage, downloadRawData, fail, spawnWorker } });
  // Running out of memory traps without calling the panic hook.
  addEventListener("error", ({ error }) => error?.name === "RuntimeError" && fail(error));
  start().catch(fail);
  // A sandboxed frame or a private window may refuse. The page then plays as ever, but only online.
  install().catch(() => {});
})();
