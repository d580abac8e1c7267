// Runs a test program that was built for wasm32-unknown-unknown. It cannot print, and a failed test traps.

import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const main = /** @type {(count: number, values: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
console.log(process.exitCode === 0 ? "The tests passed as WebAssembly." : "The tests failed as WebAssembly.");
