import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

// A tripwire for a dependency that is far larger than it looked. The wait is what matters, and scripts/bench times it.
test("the whole page is at most 1.5 MiB gzipped", () => {
  expect(gzipSync(readFileSync("dist/index.html")).length).toBeLessThanOrEqual(1.5 * 2 ** 20);
});

test("the build refuses a page whose comments were minified away, and so would get no scripts", () => {
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/index.html`, readFileSync("index.html", "utf8").replace(/<!--.*?-->/gs, ""));
  const { status, stderr } = spawnSync("bash", ["scripts/inline"], {
    env: { ...process.env, TRUNK_STAGING_DIR: outputDir },
    encoding: "utf8",
  });
  expect(stderr).toContain("--minify");
  expect(status).toBe(1);
});
