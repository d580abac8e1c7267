// The running game: messages in, commands out, and a frame only when one is due.
// src/platform/shell/web.rs is the other side.

import * as storage from "./storage.js";

const CRASHED = "The game has stopped because of a fault. Your progress was saved after your last action.";
const NO_BYTES = new Uint8Array();

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @typedef {object} Exports
 * @property {() => void} wachesaw_start
 * @property {(jsonLength: number, length: number) => number} wachesaw_deliver
 * @property {() => void} wachesaw_load_sounds
 * @property {() => void} wachesaw_load_track
 * @property {() => void} frame
 */

/**
 * @param {number} start
 * @param {number} length
 */
const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start, length).slice();

/**
 * @param {number} start
 * @param {number} length
 */
const textAt = (start, length) => decoder.decode(bytesAt(start, length));

export class Game {
  /** False while there is no GL context to draw with. */
  canDraw = true;
  /** @type {Handlers} */
  #handlers = {
    wake: ({ seconds }) => this.#wake(seconds),
    crashed: ({ text }) => this.#crash(text),
  };
  /** @type {Uint8Array[]} What the game is about to take. */
  #announced = [];
  /** @type {"loaded" | "running" | "in a frame" | "crashed"} */
  #state = "loaded";
  #animationFrame = 0;
  #timer = 0;

  /** @param {WebAssembly.Module} code */
  static async load(code) {
    const game = new Game();
    // gl.js supplies WebGL. Its own input, sizing and frame loop are left out, in favour of the page's.
    const unused = ["run_animation_loop", "setup_canvas_size", "sapp_schedule_update", "sapp_set_cursor_grab"];
    const env = { ...importObject.env, ...Object.fromEntries(unused.map((name) => [name, () => {}])) };
    const instance = await WebAssembly.instantiate(code, { env, shell: game.#imports() });
    wasm_exports = instance.exports;
    wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    return game;
  }

  /** @param {Handlers} handlers */
  handle(handlers) {
    Object.assign(this.#handlers, handlers);
  }

  /** @param {{fullScreen: boolean, haptics: boolean, habitat: string, links: boolean, server: string, mirror: boolean, probe: boolean}} setup */
  start(setup) {
    storage.watch(() => this.#requestFrame());
    this.send({ type: "setup", ...setup });
    this.#call((exports) => exports.wachesaw_start());
    if (this.#state === "loaded") this.#state = "running";
    this.frameNow();
    // Making the sounds takes as long as the rest of the start, so the first frame is shown before it.
    requestAnimationFrame(() => setTimeout(() => this.#call((exports) => exports.wachesaw_load_sounds())));
  }

  /**
   * @param {Message} message
   * @param {Uint8Array} bytes
   */
  send(message, bytes = NO_BYTES) {
    this.#deliver(message, bytes);
    this.#requestFrame();
  }

  /**
   * Sends a message that usually comes to nothing, and draws only if it does not.
   * @param {Message} message
   */
  offer(message) {
    if (this.#deliver(message, NO_BYTES)) this.#requestFrame();
  }

  /** Answered at once by `loadTrack`. */
  askForTrack() {
    this.#call((exports) => exports.wachesaw_load_track());
  }

  /** @param {string} text */
  notify(text) {
    this.send({ type: "notice", text });
  }

  /**
   * Browsers allow the clipboard, file dialogs, full screen and the keyboard only while they are
   * handling a tap or a key, so the frame that answers one cannot wait.
   */
  frameNow() {
    if (this.#state !== "running" || !this.canDraw) return;
    cancelAnimationFrame(this.#animationFrame);
    this.#animationFrame = 0;
    this.#state = "in a frame";
    this.#call((exports) => exports.frame());
    if (this.#state === "in a frame") this.#state = "running";
  }

  /**
   * Says whether any input now awaits a frame.
   * @param {Message} message
   * @param {Uint8Array} bytes
   */
  #deliver(message, bytes) {
    const json = encoder.encode(JSON.stringify(message));
    this.#announced = [json, bytes];
    return Boolean(this.#call((exports) => exports.wachesaw_deliver(json.length, bytes.length)));
  }

  #requestFrame() {
    this.#animationFrame ||= requestAnimationFrame(() => {
      this.#animationFrame = 0;
      this.frameNow();
    });
  }

  /** @param {number | null} seconds */
  #wake(seconds) {
    clearTimeout(this.#timer);
    if (seconds === null) return;
    if (seconds <= 0) this.#requestFrame();
    else this.#timer = window.setTimeout(() => this.#requestFrame(), seconds * 1000);
  }

  /** @param {(exports: Exports) => unknown} call */
  #call(call) {
    if (this.#state === "crashed") return undefined;
    try {
      return call(/** @type {Exports} */ (wasm_exports));
    } catch (error) {
      return this.#crash(String(error));
    }
  }

  /** @param {string} cause */
  #crash(cause) {
    this.#state = "crashed";
    console.error(cause);
    showFailure(cause, CRASHED);
  }

  /**
   * Passes on a storage code, or offers bytes and gives their length.
   * @param {Uint8Array | number} result
   */
  #announce(result) {
    if (typeof result === "number") return result;
    this.#announced = [result];
    return result.length;
  }

  /** @returns {Record<string, (...numbers: number[]) => number | void>} */
  #imports() {
    return {
      perform: (json, jsonLength, bytes, length) => {
        const command = JSON.parse(textAt(json, jsonLength));
        this.#handlers[command.type](command, bytesAt(bytes, length));
      },
      take: (destination) => {
        for (const part of this.#announced.splice(0)) {
          new Uint8Array(wasm_memory.buffer).set(part, destination);
          destination += part.length;
        }
      },
      storage_read: (key, keyLength) => this.#announce(storage.read(textAt(key, keyLength))),
      storage_write: (key, keyLength, value, length) => storage.write(textAt(key, keyLength), bytesAt(value, length)),
      storage_remove: (key, keyLength) => storage.write(textAt(key, keyLength), undefined),
      storage_keys: (folder, length) => this.#announce(storage.keys(textAt(folder, length))),
      storage_backlog: storage.backlog,
      seconds: () => performance.now() / 1000,
      unix_time: () => Date.now() / 1000,
      utc_offset: () => -60 * new Date().getTimezoneOffset(),
      random: Math.random,
    };
  }
}
