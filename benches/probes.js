// Instruments the shipped page from outside, so that it needs no hooks of its own.

/**
 * @typedef {{ ms: number, bytes: number }} Cost
 * @typedef {{ replies: Cost[], longestTask: number, ready: number, hold: number, bytes: () => number }} Probes
 */

/** Runs in the page before its own scripts. */
export function installProbes() {
  /** Runs in both the page and the worker, and gives the size of the wasm memory there. */
  const watchMemory = () => {
    /** @type {WebAssembly.Memory | undefined} */
    let memory;
    const remember = (/** @type {WebAssembly.Instance} */ instance) => {
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      return instance;
    };
    const { instantiate, Instance } = WebAssembly;
    Object.assign(WebAssembly, {
      Instance: new Proxy(Instance, { construct: (target, args) => remember(Reflect.construct(target, args)) }),
      instantiate: async (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) =>
        remember(await instantiate(module, imports)),
    });
    return () => memory?.buffer.byteLength ?? 0;
  };

  /** @type {Probes} */
  const probes = { replies: [], longestTask: 0, ready: 0, hold: 0, bytes: watchMemory() };
  Object.assign(globalThis, { probes });

  // Each reply is tagged with the time since the worker got its first request.
  const inWorker = `{
    const bytes = (${watchMemory})(), post = postMessage;
    let start;
    addEventListener("message", ({ data }) => { if (data instanceof Uint8Array) start ??= performance.now(); });
    postMessage = (reply) => { post({ ms: performance.now() - start, bytes: bytes() }); post(reply); };
  }`;
  globalThis.Blob = new Proxy(Blob, {
    construct: (target, [parts, options]) =>
      new target(options?.type === "text/javascript" ? [inWorker, ...parts] : parts, options),
  });
  globalThis.Worker = new Proxy(Worker, {
    construct(target, [address]) {
      const worker = new target(address);
      probes.replies = [];
      const post = worker.postMessage.bind(worker);
      if (probes.hold) worker.postMessage = (message) => void setTimeout(() => post(message), probes.hold);
      worker.addEventListener("message", (event) => {
        if (event.data instanceof Uint8Array) return;
        event.stopImmediatePropagation();
        probes.replies.push(event.data);
      });
      return worker;
    },
  });

  // The browser's own long-task report starts at 50 ms, so measure the gaps between timer ticks.
  let last = performance.now();
  setInterval(() => {
    probes.longestTask = Math.max(probes.longestTask, performance.now() - last);
    last = performance.now();
  }, 1);
  new MutationObserver(() => {
    if (!probes.ready && document.querySelector(".next")) probes.ready = performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Plays first moves to the end of a game, and returns the longest task in milliseconds. One task
 * holds the bot’s whole reply: its choice, its reasons, saving and redrawing.
 * @returns {Promise<number>}
 */
export async function slowestReply() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
  const { probes } = /** @type {{ probes: Probes }} */ (/** @type {unknown} */ (globalThis));
  await pause();
  probes.longestTask = 0;
  while (!document.querySelector(".result")) {
    /** @type {HTMLElement | null} */ (document.querySelector(".next:not([aria-disabled])"))?.click();
    await pause();
  }
  return probes.longestTask;
}
