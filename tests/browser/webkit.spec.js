import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { FILE, entry, expect, test } from "./support/page.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKitGTK with `home` for its data and downloads, and speaks WebDriver to it. */
async function withWebKit(home, use) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home },
    stdio: "ignore",
    detached: true,
  });
  await once(driver, "spawn");
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("/session", { capabilities: {} });
    await use((command, body = {}) => send(`/session/${sessionId}/${command}`, body));
  } finally {
    // The whole group: the display, the driver and the browser.
    process.kill(-driver.pid);
  }
}

test.skip(process.platform !== "linux", "WebKitGTK is for Linux");

test("WebKit plays, trains, exports and reloads", async ({ host }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  await withWebKit(outputDir, async (send) => {
    const run = (script) => send("execute/sync", { script, args: [] });
    const status = () => run(`return document.querySelector("[role=status]")?.textContent ?? ""`);
    const click = (using, value) =>
      expect(async () => {
        const [id] = Object.values(await send("element", { using, value }));
        await send(`element/${id}/click`);
      }).toPass({ timeout: 20_000 });
    const press = (name) => click("xpath", `//*[self::button or self::a][.="${name}"]`);

    await send("url", { url: `${FILE}#/femto?bot=random&seed=7` });
    await expect(async () => {
      // Once the game is over, the next button is New game.
      await run(`document.querySelector(".felt:not(:has(.result)) .next")?.click()`);
      expect(await status()).toMatch(/You lose 4–21$/);
    }).toPass({ intervals: [200], timeout: 40_000 });

    await press("Train");
    await press("Start");
    await expect.poll(status).toMatch(/Done$/);
    await send("refresh");
    await press("Memory");
    await press("Export");
    await expect(() => {
      const name = readdirSync(outputDir, { recursive: true }).find((path) => path.endsWith("femto-matchsticks.json"));
      const backup = JSON.parse(readFileSync(`${outputDir}/${name}`, "utf8"));
      expect([entry(backup, "random").record.lost, entry(backup, "learner").trained]).toEqual([1, 3000]);
    }).toPass({ timeout: 20_000 });

    await send("url", { url: `${host.address}#/matchsticks?pile=3` });
    await expect.poll(() => run("return Boolean(navigator.serviceWorker.controller)")).toBe(true);
    host.stop();
    await send("refresh");
    await expect.poll(status).toContain("Your turn");
  });
});
