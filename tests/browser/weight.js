// What a first visit downloads.

import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";

/**
 * The bytes of every file of a site, taking its brotli copy where it has one, as a server would.
 * @param {string} folder
 */
export function brotliSize(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
    .map((entry) => path.join(entry.parentPath, entry.name))
    .reduce((sum, file) => sum + statSync(existsSync(`${file}.br`) ? `${file}.br` : file).size, 0);
}
