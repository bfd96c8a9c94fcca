// Instruments the shipped page from outside, so that it needs no hooks of its own.

/**
 * @typedef {{ ms: number, bytes: number }} Cost
 * @typedef {Cost & { size: number, took: number }} Reply `size` is the length of the message, and `took` the
 * milliseconds since the latest request.
 * @typedef {object} Probes
 * @property {Reply[]} replies Those of the latest worker.
 * @property {number} longestTask
 * @property {number} ready When the first move became possible.
 * @property {() => HTMLElement[]} moves The moves on offer, by the names in docs/links.md.
 * @property {number} hold How long to keep each request from its worker.
 * @property {Reply[]} [firstHeld] The replies of the first worker that was held.
 * @property {() => number} bytes The page's own wasm memory.
 * @property {number} peak The most wasm memory that the page and its workers have held at once.
 * @property {Record<string, number>} moments When the lab was drawn, had its hands to download, and was solved.
 * @property {number} longestStill The longest that the lab's progress has stood still.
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
  const probes = {
    replies: [],
    longestTask: 0,
    ready: 0,
    moves: () =>
      [...document.querySelectorAll("button")].filter(
        (button) =>
          !button.matches(":disabled, [aria-disabled=true]") &&
          /^(Play|Keep|Take|Pick) \d|^Square .*must jump/.test(button.ariaLabel ?? button.textContent),
      ),
    hold: 0,
    bytes: watchMemory(),
    peak: 0,
    moments: {},
    longestStill: 0,
  };
  Object.assign(globalThis, { probes });

  // Each reply is tagged with the time since the worker got its first request.
  const inWorker = `{
    const bytes = (${watchMemory})(), post = postMessage;
    let start, asked;
    addEventListener("message", ({ data }) => { if (data instanceof Uint8Array) { asked = performance.now(); start ??= asked; } });
    postMessage = (reply) => { post({ ms: performance.now() - start, took: performance.now() - asked, bytes: bytes(), size: reply.length }); post(reply); };
  }`;
  globalThis.Blob = new Proxy(Blob, {
    construct: (target, [parts, options]) =>
      new target(options?.type === "text/javascript" ? [inWorker, ...parts] : parts, options),
  });
  /** @type {Map<Worker, number>} */
  const held = new Map();
  globalThis.Worker = new Proxy(Worker, {
    construct(target, [address]) {
      const worker = new target(address);
      /** @type {Reply[]} */
      const replies = [];
      probes.replies = replies;
      if (probes.hold) probes.firstHeld ??= replies;
      const terminate = worker.terminate.bind(worker);
      worker.terminate = () => {
        held.delete(worker);
        terminate();
      };
      const post = worker.postMessage.bind(worker);
      if (probes.hold) worker.postMessage = (message) => void setTimeout(() => post(message), probes.hold);
      worker.addEventListener("message", (event) => {
        if (event.data instanceof Uint8Array) return;
        event.stopImmediatePropagation();
        replies.push(event.data);
        held.set(worker, event.data.bytes);
        const total = [...held.values()].reduce((sum, bytes) => sum + bytes, probes.bytes());
        probes.peak = Math.max(probes.peak, total);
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
    // A card's name depends on the language, and its class does not.
    const canMove = () => document.querySelector(".card.playable") || probes.moves().length;
    if (!probes.ready && canMove()) probes.ready = performance.now();
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["aria-disabled", "disabled"] });
}

/** Runs in the page after `installProbes`, and times the lab from the moment that its link is opened. */
export function watchLab() {
  const { probes } = /** @type {{ probes: Probes }} */ (/** @type {unknown} */ (globalThis));
  const canDownload = () =>
    [...document.querySelectorAll("button:not([aria-disabled])")].some(
      (button) => button.textContent === "Download hands",
    );
  /** @type {{ value: number, time: number } | undefined} */
  let moved;
  new MutationObserver(() => {
    const [time, status] = [performance.now(), document.querySelector("[role=status]")?.textContent ?? ""];
    if (probes.moments.solved || !status) return;
    probes.moments.drawn ??= time;
    if (canDownload()) probes.moments.hands ??= time;
    if (status.startsWith("Solved")) probes.moments.solved = time;
    const value = probes.moments.solved ? Infinity : (document.querySelector("progress")?.value ?? 0);
    if (value === moved?.value) return;
    probes.longestStill = Math.max(probes.longestStill, time - (moved?.time ?? time));
    moved = { value, time };
  }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
}

/**
 * Plays first moves to the end of a game, each as soon as the table allows. `reply` is the longest that a move
 * took, from the tap or timer to the bot’s choice and reasons being saved and in the document, with any wait for the
 * worker. `task` is the longest that the main thread was busy, which includes layout and painting. Both are in
 * milliseconds.
 * @returns {Promise<{ reply: number, task: number }>}
 */
export async function slowestReply() {
  const wait = setTimeout;
  const pause = (/** @type {number} */ ms) => new Promise((resolve) => wait(resolve, ms));
  const { probes } = /** @type {{ probes: Probes }} */ (/** @type {unknown} */ (globalThis));
  const events = () => document.querySelector("[role=status] span")?.textContent;
  let reply = 0;
  const time = async (/** @type {() => void} */ act) => {
    const start = performance.now();
    act();
    // Yew updates in microtasks, and these queue behind them.
    for (let turn = 0; turn < 40; turn++) await null;
    reply = Math.max(reply, performance.now() - start);
  };
  Object.assign(globalThis, {
    setTimeout: (/** @type {() => void} */ act, /** @type {number} */ ms) => wait(() => time(act), ms),
  });
  probes.longestTask = 0;
  const status = () => document.querySelector("[role=status]")?.textContent ?? "";
  while (!/(You win|You lose|Draw)( \d+–\d+)?$/.test(status())) {
    const [next] = probes.moves();
    if (next) {
      const [before, start] = [events(), performance.now()];
      const landing = /jump to (\d+)/.exec(next.ariaLabel ?? "")?.[1];
      await time(() => next.click());
      const square = /** @type {HTMLElement | null} */ (document.querySelector(`[aria-label^="Square ${landing},"]`));
      // Two presses are two tasks, with a frame between them.
      if (square) await pause(100).then(() => time(() => square.click()));
      if (events() === before) {
        while (events() === before) await pause(1);
        reply = Math.max(reply, performance.now() - start);
      }
    }
    await pause(50);
  }
  return { reply, task: probes.longestTask };
}

/**
 * The milliseconds from following a link to its screen being in the document.
 * @param {string} route
 * @returns {Promise<number>}
 */
export function timeToShow(route) {
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => resolve(performance.now() - start)).observe(document.body, {
      childList: true,
      subtree: true,
    });
    location.hash = `#/${route}`;
  });
}
