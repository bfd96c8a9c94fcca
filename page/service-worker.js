// Network first, so that a reload always gets a new release. The cache is only for being offline.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;

// Other sites may share the origin, so this is the only cache that is ever touched.
const CACHE = `femto-matchsticks ${HOME}`;
const FILES = [HOME, `${HOME}manifest.webmanifest`, `${HOME}icon.png`];

/** How long a connection that hangs may keep the cached page waiting, in milliseconds. */
const PATIENCE = 4000;

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function refresh(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (response.ok) {
    const copy = response.clone();
    await caches
      .open(CACHE)
      .then((cache) => cache.put(address, copy))
      .catch(() => {});
  }
  return response;
}

/**
 * @param {string} address
 * @param {Promise<Response>} fresh
 * @returns {Promise<Response>}
 */
async function freshOrCached(address, fresh) {
  const cached = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  if (!cached) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, cached));
  return Promise.race([fresh.then((response) => (response.ok ? response : cached)).catch(() => cached), late]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (event.request.method === "GET" && FILES.includes(address)) {
    const fresh = refresh(address);
    event.waitUntil(fresh.catch(() => {}));
    event.respondWith(freshOrCached(address, fresh));
  }
});
