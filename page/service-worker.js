// Network first, so that a reload always gets a new release. The cache is only for being offline.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
const EXTRAS = [`${HOME}manifest.webmanifest`, `${HOME}icon.png`];

// Other sites may share the origin, so this is the only cache that is ever touched.
const CACHE = `femto-matchsticks.2 ${HOME}`;

/** How long a connection that hangs may keep the cached page waiting, in milliseconds. */
const PATIENCE = 4000;

/** @param {string} address */
const withoutRoute = (address) => address.replace(/[?#].*/, "");

/**
 * A host may answer with a listing or a sign-in form, and call that a success.
 * @param {Response} response
 */
async function isThePage(response) {
  const isHtml = response.ok && response.headers.get("content-type")?.includes("html");
  return Boolean(isHtml) && /<script[^>]* id="?glue\b/.test(await response.clone().text());
}

/**
 * Keeps a response, if it is ours. The page has one copy, however many addresses it has; the others are only noted.
 * @param {string} address
 * @param {Response} response
 */
async function keep(address, response) {
  const isExtra = EXTRAS.includes(address);
  if (!(isExtra ? response.ok : await isThePage(response))) return;
  const cache = await caches.open(CACHE);
  if (!isExtra && address !== PAGE) await cache.put(address, new Response());
  // A new response, because a navigation refuses one that has been through a redirect.
  await cache.put(isExtra ? address : PAGE, new Response(response.body, { headers: response.headers }));
}

/**
 * @param {string} address
 * @returns {Promise<Response | undefined>}
 */
async function kept(address) {
  /** @param {string} key */
  const find = (key) => caches.match(key, { cacheName: CACHE, ignoreVary: true });
  if (EXTRAS.includes(address)) return find(address);
  return address === HOME || (await find(address)) ? find(PAGE) : undefined;
}

/**
 * @param {string} address
 * @param {Promise<Response>} fresh
 * @returns {Promise<Response>}
 */
async function freshOrKept(address, fresh) {
  const copy = await kept(address).catch(() => undefined);
  if (!copy) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  // A redirect is passed on, so that visitors follow a site that has moved.
  const usable = fresh.then((response) => (response.ok || response.type === "opaqueredirect" ? response : copy));
  return Promise.race([usable.catch(() => copy), late]);
}

async function openTabs() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(HOME));
}

/** Fetches the page from wherever this host has it, so that one visit is enough. */
async function stockUp() {
  /** @param {string} address */
  const obtain = async (address) => keep(address, await fetch(address, { cache: "no-cache" }));
  const visited = (await openTabs()).map(({ url }) => withoutRoute(url));
  const places = [...new Set([PAGE, HOME, ...visited])];
  // Some of these will fail, and all of them if the site has moved. This worker must take over even so.
  await Promise.allSettled([...places, ...EXTRAS].map(obtain));
}

worker.addEventListener("install", (event) => event.waitUntil(stockUp().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = withoutRoute(request.url);
  // The page may have any name, but it lies in this very folder.
  const mayBeThePage = request.mode === "navigate" && !address.slice(HOME.length).includes("/");
  if (request.method !== "GET" || !(mayBeThePage || EXTRAS.includes(address))) return;
  const fresh = fetch(request, { cache: "no-cache" });
  event.waitUntil(fresh.then((response) => keep(address, response.clone())).catch(() => {}));
  event.respondWith(freshOrKept(address, fresh));
});
