// Plays the sounds that the game synthesises. Whatever fails here, the game goes on in silence.

/** @import { Game } from "./game.js" */

/** The time constant with which the water follows its volume. */
const WATER_EASE_SECONDS = 0.08;

/**
 * An offline context can decode before any gesture.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} wav
 */
async function decode(name, wav) {
  try {
    return await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(wav.buffer);
  } catch (error) {
    console.warn(`The ${name} sound will be silent: ${error}`);
    return undefined;
  }
}

/**
 * Gives the function to call when the page is paused or resumed.
 * @param {Game} game
 */
export function connectSound(game) {
  /** @type {Map<string, AudioBuffer | undefined>} */
  const sounds = new Map();
  /** @type {AudioContext | undefined} */
  let output;
  /** @type {{source: AudioBufferSourceNode, level: GainNode} | undefined} */
  let water;
  let waterVolume = 0;
  let isPaused = document.hidden;

  /**
   * @param {string} name
   * @param {number} gain
   * @param {boolean} loop
   */
  function start(name, gain, loop) {
    const buffer = sounds.get(name);
    if (!output || !buffer) return undefined;
    const [source, level] = [new AudioBufferSourceNode(output, { buffer, loop }), new GainNode(output, { gain })];
    source.connect(level).connect(output.destination);
    source.start();
    return { source, level };
  }

  function updateWater() {
    const volume = isPaused ? 0 : waterVolume;
    if (volume > 0) water ??= start("water", 0, true);
    if (!water || !output) return;
    water.level.gain.setTargetAtTime(volume, output.currentTime, WATER_EASE_SECONDS);
    if (volume > 0) return;
    water.source.stop(output.currentTime + 5 * WATER_EASE_SECONDS);
    water = undefined;
  }

  // Browsers allow sound only after a gesture, differ in which ones count, and take it back after a
  // phone call. So every gesture tries, before the game hears of it.
  function unlock() {
    if (typeof AudioContext !== "function" || navigator.userActivation?.isActive === false) return;
    // In Safari an ambient session mixes with the player's music and obeys the silent switch.
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "ambient" });
    output ??= new AudioContext();
    if (output.state !== "running") output.resume().catch(() => {});
    if (!water) updateWater();
  }
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
    window.addEventListener(type, unlock, { capture: true });
  }

  game.handle({
    loadSound: async ({ name }, wav) => sounds.set(name, await decode(name, wav)),
    play({ name, volume }) {
      // A gamepad's press has no event, yet may count as a gesture.
      unlock();
      start(name, volume, false);
    },
    async ambience({ volume }, wav) {
      waterVolume = volume;
      if (wav.length > 0) sounds.set("water", await decode("water", wav));
      updateWater();
    },
  });
  return (/** @type {boolean} */ paused) => {
    if (isPaused === paused) return;
    isPaused = paused;
    updateWater();
  };
}
