// A sound card for a pretend computer: PulseAudio's null sink, and a recording of all that reaches it.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { waitFor } from "../player.js";

/** @import { Player } from "../player.js" */
/** @import { Computer } from "./harness.js" */

const SAMPLES_A_SECOND = 44_100;
/** Of full scale. A move at the usual volume peaks several times higher. */
const AUDIBLE = 0.05;
/** The music is above this, and its weather below. */
const FAINT = 0.03;
/** They capture nothing, and no position stands three times. */
const QUIET_ROUNDS = [["c1b2", "c5c4"], ["a1a2", "e5e4"], ["a2a3", "e4e5"], ["a3a2", "e5e4"], ["a2a1", "e4e5"]];

/** @param {Int16Array} samples */
const peak = (samples) => samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0) / 2 ** 15;

/**
 * Gives a function that returns the recording so far.
 * @param {Computer} computer
 */
export async function startSoundCard(computer) {
  const [socket, recording] = ["pulse.socket", "recording.raw"].map((name) => path.join(computer.folder, name));
  writeFileSync(path.join(computer.folder, "alsa.conf"), "pcm.default { type pulse }\n");
  computer.export({ PULSE_SERVER: `unix:${socket}`, HOME: computer.folder, XDG_RUNTIME_DIR: computer.folder });
  const modules = ["module-null-sink sink_name=card norewinds=1", `module-native-protocol-unix socket=${socket} auth-anonymous=1`];
  const options = ["-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", "--disable-shm"];
  const server = await computer.run("pulseaudio", [...options, ...modules.map((module) => `--load=${module}`)]);
  await waitFor(() => existsSync(socket), () => `a sound server. PulseAudio printed: ${server.printed()}`);
  const format = ["--raw", "--format=s16le", "--channels=1", `--rate=${SAMPLES_A_SECOND}`, "--latency-msec=50"];
  const recorder = await computer.run("parec", ["--device=card.monitor", ...format, recording]);
  await waitFor(() => existsSync(recording) && readFileSync(recording).length > 0, () => `a recording. parec printed: ${recorder.printed()}`);
  return () => {
    const bytes = Uint8Array.from(readFileSync(recording));
    return new Int16Array(bytes.buffer, 0, bytes.length >> 1);
  };
}

/**
 * From the menu of a new game.
 * @param {Player} player
 * @param {() => Int16Array} recorded
 */
export async function assertMovesAreHeardUnlessMuted(player, recorded) {
  const awaitSilence = () => waitFor(() => peak(recorded().slice(-SAMPLES_A_SECOND)) === 0, () => "a second of silence");
  // A browser makes no sound before the first tap.
  await player.tap("Settings", "Back");
  await waitFor(() => peak(recorded()) > FAINT, () => `the menu's music. The loudest sample is ${peak(recorded())}.`);
  await player.tap("Two players", "Start");
  await awaitSilence();
  const begun = recorded().length;
  const isHeard = () => peak(recorded().slice(begun)) > AUDIBLE;
  // On a busy computer a browser drops what it cannot play in time, which may be all of so short a sound.
  for (const round of QUIET_ROUNDS) {
    if (isHeard()) break;
    for (const move of round) await player.play(move);
    const end = recorded().length + 3 * SAMPLES_A_SECOND;
    await waitFor(() => isHeard() || recorded().length > end, () => "three more seconds of the recording");
  }
  assert.ok(isHeard(), `No move was heard. The loudest sample is ${peak(recorded().slice(begun))}.`);

  await player.tap("Back", "Settings");
  await player.settle();
  const { rect: [left, top, width, height] } = await player.see("Volume");
  await player.device.press(left + width / 20, top + height / 2);
  await player.see("Volume, 0%");
  await awaitSilence();
  const muted = recorded().length;
  await player.tap("Back", "Continue");
  await player.play("d1d2");
  const played = recorded().length;
  await waitFor(() => recorded().length > played + 2 * SAMPLES_A_SECOND, () => "two more seconds of the recording");
  assert.equal(peak(recorded().slice(muted)), 0);
}
