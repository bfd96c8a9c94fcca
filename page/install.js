/* exported install */
"use strict";

/** Makes a hosted page installable and available offline. A lone copy of the file does without. */
async function install() {
  // A sandboxed frame has no origin of its own, and so no offline copy.
  if (!origin.startsWith("http")) return;

  /**
   * Whether a folder holds our other files. Another site's service worker may have the same name as ours.
   * @param {URL} folder
   */
  async function isOurs(folder) {
    try {
      const manifest = await (await fetch(new URL("manifest.webmanifest", folder))).json();
      return manifest.name === "Femto & Matchsticks";
    } catch {
      return false;
    }
  }

  // Some hosts serve the folder `/games/` as `/games`, which its service worker is not allowed to answer for.
  const asFolder = new URL(`${origin}${location.pathname}/`);
  if (!/(\/|\.html?)$/.test(location.pathname) && (await isOurs(asFolder))) {
    history.replaceState(history.state, "", asFolder.href + location.search + location.hash);
  } else if (!(await isOurs(new URL(".", location.href)))) {
    return;
  }

  for (const [rel, href] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "icon.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  await navigator.serviceWorker.register("service-worker.js");
}
