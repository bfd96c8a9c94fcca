import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKitGTK with `home` for its data and downloads, and hands `use` a driver, as `Visitor` describes. */
export async function withWebKit(home, use) {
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
    const command = (name, body = {}) => send(`/session/${sessionId}/${name}`, body);
    const evaluate = (expression) => command("execute/sync", { script: `return ${expression}`, args: [] });
    const element = async (expression) => `element/${Object.values(await evaluate(expression))[0]}`;
    // The driver can answer before the old page has gone, and a script that is sent in between gets no result.
    const reload = async () => {
      await evaluate("(window.isOld = true)");
      await command("refresh");
      const hasArrived = () => evaluate(`!window.isOld && document.readyState === "complete"`);
      await expect(async () => expect(await hasArrived()).toBe(true)).toPass({ timeout: 30_000 });
    };
    await use({
      goto: (url) => command("url", { url }),
      reload,
      evaluate,
      click: async (expression) => command(`${await element(expression)}/click`),
      upload: async (expression, text) => command(`${await element(expression)}/value`, { text }),
    });
  } finally {
    // The whole group: the display, the driver and the browser.
    process.kill(-driver.pid);
  }
}
