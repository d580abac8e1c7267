// What a first visit downloads.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/**
 * The bytes of every file in a folder, each gzipped on its own as a server would.
 * @param {string} folder
 */
export function gzippedSize(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(file.parentPath, file.name)), { level: 9 }).length, 0);
}
