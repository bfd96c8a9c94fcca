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
 * Plays first moves to the end of a game, skipping the pauses between them. `reply` is the longest that a
 * move took, from the tap or timer to the bot’s choice and reasons being saved and in the document. `task` is the
 * longest that the main thread was busy, which includes layout and painting. Both are in milliseconds.
 * @returns {Promise<{ reply: number, task: number }>}
 */
export async function slowestReply() {
  const wait = setTimeout;
  const pause = () => new Promise((resolve) => wait(resolve, 50));
  const { probes } = /** @type {{ probes: Probes }} */ (/** @type {unknown} */ (globalThis));
  let reply = 0;
  const time = async (/** @type {() => void} */ move) => {
    const start = performance.now();
    move();
    // Yew updates in microtasks, and these queue behind them.
    for (let turn = 0; turn < 20; turn++) await null;
    reply = Math.max(reply, performance.now() - start);
  };
  Object.assign(globalThis, { setTimeout: (/** @type {() => void} */ move) => wait(() => time(move), 50) });
  await pause();
  probes.longestTask = 0;
  while (!document.querySelector(".result")) {
    await time(() => /** @type {HTMLElement | null} */ (document.querySelector(".next:not([aria-disabled])"))?.click());
    await pause();
  }
  return { reply, task: probes.longestTask };
}
