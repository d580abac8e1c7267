// The page's unpacker, against the program that packs the game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { unpack } from "../../web/src/lzma.js";

/** Prose, long runs and noise, then all of it again from far away. */
const SAMPLE = Buffer.concat(
  ["docs/platforms.md", "assets/fonts/Inter-Regular.otf", "assets/icon/256.png", "Cargo.lock", "docs/platforms.md"]
    .flatMap((file) => [readFileSync(new URL(`../../${file}`, import.meta.url)), Buffer.alloc(1000)]),
);

/** @param {string} options */
const packed = (options) => execFileSync("xz", ["--format=lzma", `--lzma1=${options}`], { input: SAMPLE });

test("what xz packs is unpacked exactly, whatever its settings", () => {
  for (const options of ["preset=6,pb=0", "preset=0", "lc=0,lp=2,pb=4", "lc=4,lp=0,pb=1"]) {
    assert.ok(SAMPLE.equals(unpack(packed(options), SAMPLE.length)), options);
  }
});

test("a file that is empty, cut short or altered is refused", () => {
  const file = packed("preset=6,pb=0");
  const altered = file.map((byte, index) => (index === 5000 ? byte ^ 1 : byte));
  for (const broken of [new Uint8Array(), file.subarray(0, -100), altered]) {
    assert.throws(() => unpack(broken, SAMPLE.length), /damaged/);
  }
});
