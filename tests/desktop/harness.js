// A pretend computer for each desktop test: its own X11 display, its own folder, and the game driven by xdotool.
// Build the program first with `cargo build`, or name one in WACHESAW.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE_MILLISECONDS, Player, TEST_LIMIT, waitFor } from "../player.js";

export const PROGRAM = path.resolve(process.env.WACHESAW ?? path.join(process.env.CARGO_TARGET_DIR ?? "target", "debug/wachesaw"));
export const SCREEN = "1400x1000";

export class Computer {
  /** It holds the saves, and the gamepads, sound card and `gsettings` if there are any. */
  folder = mkdtempSync(path.join(tmpdir(), "wachesaw-"));
  /** @type {NodeJS.ProcessEnv} */
  #env = { ...process.env };
  /** @type {(() => Promise<unknown>)[]} */
  #stoppers = [];

  /**
   * Starts a program, which runs until it is stopped or the computer is shut down.
   * @param {string} file
   * @param {string[]} words
   * @param {NodeJS.ProcessEnv} env
   * @param {NodeJS.Signals} signal What stops it.
   */
  async run(file, words, env = {}, signal = "SIGKILL") {
    const program = spawn(file, words, { cwd: this.folder, env: { ...this.#env, ...env } });
    const exited = new Promise((exit) => program.on("close", exit));
    // What it started, such as a driver's browser, may outlive it and hold its output open.
    program.on("exit", () => setTimeout(() => [program.stdout, program.stderr].forEach((stream) => stream.destroy()), 2000).unref());
    const stop = () => (program.kill(signal), exited);
    this.#stoppers.push(stop);
    let printed = "";
    for (const stream of [program.stdout, program.stderr]) stream.on("data", (text) => (printed += text));
    await once(program, "spawn");
    return { program, stop, printed: () => printed };
  }

  /**
   * Sets variables for the programs that start from now on.
   * @param {NodeJS.ProcessEnv} variables
   */
  export(variables) {
    Object.assign(this.#env, variables);
  }

  /** @param {() => Promise<unknown>} stop Comes before the programs that are now running are stopped. */
  atShutDown(stop) {
    this.#stoppers.push(stop);
  }

  async startDisplay() {
    // By default the server restarts whenever its last client leaves, and drops any that is just arriving.
    const words = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", `${SCREEN}x24`];
    const { printed } = await this.run("Xvfb", words, {}, "SIGTERM");
    const number = await waitFor(() => /^(\d+)\n/m.exec(printed())?.[1], () => `a display. Xvfb printed: ${printed()}`);
    this.#env.DISPLAY = `:${number}`;
  }

  async startWindowManager() {
    // Openbox runs this command once it has started.
    const { printed } = await this.run("openbox", ["--startup", "echo ready"]);
    await waitFor(() => printed().includes("ready"), () => `a window manager. Openbox printed: ${printed()}`);
  }

  /** @param {(string | number)[]} words */
  xdotool(...words) {
    const options = { env: this.#env, timeout: PATIENCE_MILLISECONDS };
    const { status, error, stdout, stderr } = spawnSync("xdotool", words.map(String), { ...options, encoding: "utf8" });
    assert.equal(status, 0, `xdotool ${words.join(" ")} failed: ${error ?? stderr}`);
    return stdout.trim();
  }

  /**
   * With no window manager, the game's window lies at the screen's corner.
   * @param {string[]} words
   */
  async startGame(...words) {
    const { folder } = this;
    const probe = path.join(folder, "probe.json");
    rmSync(probe, { force: true });
    const env = { WACHESAW_PROBE: probe, WACHESAW_GAMEPADS: folder, ALSA_CONFIG_PATH: path.join(folder, "alsa.conf"), PATH: folder };
    const game = await this.run(PROGRAM, ["--data-dir", path.join(folder, "data"), ...words], env);

    /** Waits out the frames that answer a movement or a press, so that the next one is known to answer what follows. */
    const pause = () => sleep(120);
    const player = new Player({
      frame: () => readFile(probe, "utf8").then(JSON.parse, () => undefined),
      press: async (x, y) => (this.xdotool("mousemove", Math.round(x), Math.round(y), "click", 1), pause()),
      scrollDown: async (x, y) => this.xdotool("mousemove", Math.round(x), Math.round(y), "click", 5),
    });
    await player.until("a first frame", (frame) => frame);
    return { ...game, player, window: this.xdotool("search", "--sync", "--onlyvisible", "--name", "^Wachesaw$") };
  }

  /** The folder goes last, because a running game writes to it at every frame. */
  async shutDown() {
    for (const stop of this.#stoppers.toReversed()) await stop();
    rmSync(this.folder, { recursive: true });
  }
}

/**
 * Declares a test with a computer of its own, so that nothing it leaves behind can reach another.
 * @param {string} name
 * @param {(computer: Computer) => Promise<void>} body
 */
export function desktopTest(name, body) {
  test(name, TEST_LIMIT, async (t) => {
    const computer = new Computer();
    t.after(() => computer.shutDown());
    await computer.startDisplay();
    await body(computer);
  });
}
