// Starts the wasm, and does the few things that must still work when it cannot run.
"use strict";

(() => {
  const STORAGE_PREFIX = "femto-matchsticks/";

  // The first message brings the compiled module; every later one is a request.
  const WORKER_MAIN = `onmessage = ({ data: module }) => {
    wasm_bindgen.initSync({ module });
    onmessage = ({ data }) => wasm_bindgen.work(data);
  };`;

  /** @type {WebAssembly.Module | undefined} */
  let compiled;
  /** @type {string | undefined} */
  let workerAddress;

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /**
   * @param {string} name
   * @param {string} text
   */
  function download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(
      new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }),
    );
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  function downloadRawData() {
    try {
      const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(STORAGE_PREFIX));
      download("femto-matchsticks-raw.json", JSON.stringify(Object.fromEntries(ours), null, 2));
    } catch {
      byId("failure-detail").textContent = "This browser does not allow storage, so there is no saved data.";
    }
  }

  /** @param {unknown} detail */
  function fail(detail) {
    if (!byId("failure").hidden) return;
    byId("failure-cause").textContent = compiled
      ? "Something went wrong inside the page. Reloading usually mends it."
      : "This browser cannot run it: it needs WebAssembly, and a browser from 2023 or later.";
    byId("failure-detail").textContent = String(detail);
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    byId("app").hidden = true;
    byId("failure").hidden = false;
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

  async function start() {
    const text = atob(byId("wasm").textContent);
    const packed = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
    await wasm_bindgen({ module_or_path: compiled });
  }

  /** Makes a hosted page installable and available offline. A lone copy of the file does without. */
  function install() {
    for (const [rel, href] of [
      ["manifest", "manifest.webmanifest"],
      ["apple-touch-icon", "icon.png"],
    ]) {
      document.head.append(Object.assign(document.createElement("link"), { rel, href }));
    }
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }

  Object.assign(globalThis, { femtoPage: { download, downloadRawData, fail, spawnWorker } });
  byId("failure-download").addEventListener("click", downloadRawData);
  byId("failure-reload").addEventListener("click", () => location.reload());
  // Running out of memory traps without calling the panic hook.
  addEventListener("error", ({ error }) => error?.name === "RuntimeError" && fail(error));
  start().catch(fail);
  if (location.protocol.startsWith("http")) install();
})();
