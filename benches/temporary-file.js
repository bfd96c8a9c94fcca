import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Puts a file on disk while it is used, as a person's is. Playwright would decode a buffer on the page's main thread.
 * @template T
 * @param {string} name
 * @param {string | Buffer} content
 * @param {(file: string) => Promise<T>} use
 * @returns {Promise<T>}
 */
export function withTemporaryFile(name, content, use) {
  const folder = mkdtempSync(join(tmpdir(), "femto-bench-"));
  const file = join(folder, name);
  writeFileSync(file, content);
  return use(file).finally(() => rmSync(folder, { recursive: true }));
}
