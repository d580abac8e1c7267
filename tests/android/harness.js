// The Android app on a plain JVM, over the stand-ins in java/ and native/. Run tests/android/build.sh first.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { desktopTest } from "../desktop/harness.js";
import { seeDrawn } from "../devices/first-move.js";
import { Player, waitFor } from "../player.js";

/** @import { Computer } from "../desktop/harness.js" */

const TARGET = path.resolve(process.env.CARGO_TARGET_DIR ?? "target");
const BUILT = path.join(TARGET, "android-jvm");
/** As in build.sh. */
export const SITE = "https://wachesaw.example/play/";
export const [OLDEST_API, NEWEST_API] = [26, 36];
/** MotionEvent's actions. */
export const [DOWN, UP, MOVE, CANCEL, POINTER_DOWN, POINTER_UP, SCROLL] = [0, 1, 2, 3, 5, 6, 8];

/**
 * @typedef {{ do: string } & Record<string, unknown>} Step One of those in java/phone/Phone.java.
 * @typedef {object} Seen
 * @property {string[]} sounds
 * @property {number} activities How many have been created.
 * @property {number} drawingThread
 * @property {boolean} [inFront]
 * @property {boolean} [keyboard]
 * @property {boolean} [water]
 * @property {boolean} [hasTicked]
 * @property {boolean} [hiddenFromSwitcher]
 * @property {boolean} [accepted] Whether the manifest took the last intent that was sent.
 * @property {boolean} [keyWasUsed]
 * @property {string} [clipboard]
 * @property {string} [shared]
 * @property {string} [asksFor] The permission that the system is asking about.
 * @property {boolean} [isWorking] Whether the job is running.
 * @property {{ words: string, link: string }[]} [notices]
 * @property {number} [alerts] How often this process has rung for one.
 * @property {{ action: string, name: string, request: number }} [picker]
 */

/** @type {(action: number, ...fingers: number[][]) => Step} Each finger is an id and a place. */
export const touch = (action, ...fingers) => ({ do: "touch", action, fingers });

export class Phone extends Player {
  /** What the app, the stand-ins or the JNI checker have printed. */
  complaints = "";
  /** @type {Awaited<ReturnType<Computer["run"]>> | undefined} */
  #process;
  /** @type {AsyncIterator<string> | undefined} */
  #lines;

  /**
   * @param {Computer} computer
   * @param {number} api
   */
  constructor(computer, api) {
    const probe = path.join(computer.folder, "external/probe.json");
    super({
      frame: async () => {
        // This ends the test at once if the app has died.
        await this.take();
        return readFile(probe, "utf8").then(JSON.parse).catch(() => undefined);
      },
      press: (x, y) => this.take(touch(DOWN, [0, x, y]), touch(UP, [0, x, y])),
      scrollDown: async (x, y) => {
        await this.take(touch(DOWN, [0, x, y]), touch(MOVE, [0, x, y - 30]), touch(MOVE, [0, x, y - 250]));
        // A finger that rests before it lifts does not fling the page.
        await sleep(200);
        await this.take(touch(UP, [0, x, y - 250]));
      },
    });
    this.computer = computer;
    this.api = api;
    this.probe = probe;
  }

  /**
   * Starts a new process, and waits for its first frame.
   * @param {Step[]} steps
   */
  async launch(steps = [{ do: "create" }, { do: "resume" }]) {
    await this.startProcess();
    await this.take(...steps);
    await this.until("a first frame", (frame) => frame);
  }

  /** With no activity, as for a job. */
  async startProcess() {
    assert.ok(existsSync(BUILT), "There is no target/android-jvm. Run tests/android/build.sh first.");
    rmSync(this.probe, { force: true });
    const classes = ["system", "classes", "api", "json.jar"].map((part) => path.join(BUILT, part)).join(path.delimiter);
    const options = ["-Xcheck:jni", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"];
    const words = [...options, `-Dapi=${this.api}`, "-cp", classes, "phone.Phone", path.join(BUILT, "AndroidManifest.xml")];
    this.#process = await this.computer.run("java", words, { LD_LIBRARY_PATH: path.join(BUILT, "lib"), EGL_LOG_LEVEL: "fatal" });
    const { stdin, stdout, stderr } = this.#process.program;
    // A dead app is reported by `take`, with its last words.
    stdin.on("error", () => {});
    stderr.on("data", (text) => (this.complaints += text));
    this.#lines = createInterface({ input: stdout })[Symbol.asyncIterator]();
  }

  /** As Android does when it needs the memory: with no warning. */
  kill() {
    return this.#process?.stop();
  }

  /** Leaves the app as it is when just installed. */
  async wipe() {
    await this.kill();
    rmSync(path.join(this.computer.folder, "files"), { recursive: true });
  }

  /**
   * Takes steps back to back on the main thread.
   * @param {(Step | string)[]} steps A word alone is a step with no details.
   * @returns {Promise<Seen>}
   */
  async take(...steps) {
    this.#process?.program.stdin.write(`${JSON.stringify(steps.map((step) => (typeof step === "string" ? { do: step } : step)))}\n`);
    for (;;) {
      const line = (await this.#lines?.next())?.value;
      assert.ok(line !== undefined, `The app has died. ${this.complaints}`);
      if (line.startsWith("{")) return JSON.parse(line);
      this.complaints += `${line}\n`;
    }
  }

  /**
   * Waits for something outside the game's own picture, and returns it.
   * @template T
   * @param {string} expectation
   * @param {(seen: Seen) => T | undefined | false} accept
   */
  notice(expectation, accept) {
    return waitFor(async () => accept(await this.take()), () => expectation);
  }

  /** Presses Back until the menu shows. */
  async goHome() {
    while (!(await this.shows("Play the computer"))) {
      const { frames } = await this.settle();
      await this.take("back");
      await this.until("an answer to Back", (frame) => frame.frames > frames && frame.idle);
    }
  }

  /** Each picture replaces the last of its name, in target/screenshots/android. */
  async photograph(name = "latest") {
    const file = path.join(TARGET, "screenshots/android", `${name}-api${this.api}.png`);
    mkdirSync(path.dirname(file), { recursive: true });
    await this.take({ do: "photograph", file });
    return readFile(file);
  }

  /**
   * @param {string} name
   * @param {string} [picture] What to keep the screenshot as.
   */
  seeDrawn(name, picture) {
    return seeDrawn(this, () => this.photograph(picture), name);
  }

  /** Waits until the kernel has left the frame thread alone for a while, which it never does to one that spins. */
  async seeAsleep() {
    const status = `/proc/${(await this.take()).drawingThread}/status`;
    const activity = async () => (await readFile(status, "utf8")).match(/^State:\s+\w|ctxt_switches:.*/gm)?.join();
    await waitFor(async () => {
      const before = await activity();
      await sleep(300);
      return /^State:\s+S/.test(before ?? "") && before === (await activity());
    }, () => "the frame thread to sleep");
  }
}

/**
 * Declares a test with a phone of its own, on which the game has not yet been started. It fails if anything is printed.
 * @param {string} name
 * @param {(phone: Phone) => Promise<void>} body
 */
export function androidTest(name, body, apis = [NEWEST_API]) {
  for (const api of apis) {
    desktopTest(`API ${api}: ${name}`, async (computer) => {
      const phone = new Phone(computer, api);
      await body(phone);
      await phone.take();
      assert.equal(phone.complaints, "");
    });
  }
}
