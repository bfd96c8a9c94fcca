import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const source = ["lzma", "unpack"].map((name) => readFileSync(`page/${name}.js`, "utf8")).join("");
const { decodeLzma, unpack } = new Function(`${source}; return { decodeLzma, unpack };`)();

const python = (args, input) => execFileSync("python3", args, { input, maxBuffer: 2 ** 26 });
const unpacked = async (packed) => Buffer.from(await unpack({ type: "", text: packed.toString("base64") }));
const shipped = () => Buffer.from(/id="wasm">([^<]*)/.exec(readFileSync("dist/index.html", "utf8"))[1], "base64");

test("the decoder undoes liblzma", () => {
  const compress = `import lzma, sys
settings = dict(id=lzma.FILTER_LZMA1, lc=2, lp=0, pb=0)
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_RAW, filters=[settings]))`;
  for (const plain of [
    Buffer.alloc(0),
    Buffer.alloc(9999, 7),
    readFileSync("Cargo.lock"),
    readFileSync("page/icon.png"),
  ]) {
    expect(plain.equals(decodeLzma(python(["-c", compress], plain), plain.length))).toBe(true);
  }
});

test("packing and unpacking keep every byte of the program", async () => {
  const module = await unpacked(shipped());
  expect(WebAssembly.validate(module)).toBe(true);
  expect(module.equals(await unpacked(python(["scripts/pack.py"], module)))).toBe(true);
});

test("a program that is cut short, or has one wrong bit, is refused", async () => {
  const packed = shipped();
  await expect(unpacked(packed.subarray(0, -1000))).rejects.toThrow("damaged");
  for (const place of [0, 9, packed.length >> 1, packed.length - 20]) {
    const flipped = Buffer.from(packed);
    flipped[place] ^= 1;
    await expect(unpacked(flipped)).rejects.toThrow("damaged");
  }
});
