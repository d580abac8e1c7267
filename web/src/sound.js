// Plays the sounds that the game synthesises. Whatever fails here, the game goes on in silence.

/** @import { Game } from "./game.js" */

/** The time constants with which a track comes and goes. */
const [SWELL_SECONDS, FADE_SECONDS] = [0.3, 0.15];
/** Making a track holds up the page, so it waits until a tap has had its answer. */
const TRACK_DELAY_MILLISECONDS = 350;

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
  let loop;
  let loopVolume = 0;
  /** Counts the changes of track, and which of them was last asked for. */
  let [track, requestedTrack] = [0, 0];
  let isPaused = document.hidden;

  /**
   * @param {string} name
   * @param {number} gain
   * @param {boolean} repeats
   */
  function start(name, gain, repeats) {
    const buffer = sounds.get(name);
    if (!output || !buffer) return undefined;
    const [source, level] = [new AudioBufferSourceNode(output, { buffer, loop: repeats }), new GainNode(output, { gain })];
    source.connect(level).connect(output.destination);
    source.start();
    return { source, level };
  }

  function stopLoop() {
    if (!loop || !output) return;
    loop.level.gain.setTargetAtTime(0, output.currentTime, FADE_SECONDS);
    loop.source.stop(output.currentTime + 5 * FADE_SECONDS);
    loop = undefined;
  }

  function requestTrack() {
    if (loopVolume === 0 || requestedTrack === track) return;
    requestedTrack = track;
    game.askForTrack();
  }

  function updateLoop() {
    if (isPaused || loopVolume === 0 || !output) return stopLoop();
    loop ??= start("track", 0, true);
    loop?.level.gain.setTargetAtTime(loopVolume, output.currentTime, SWELL_SECONDS);
    if (!loop) setTimeout(requestTrack, TRACK_DELAY_MILLISECONDS);
  }

  // Browsers allow sound only after a gesture, differ in which ones count, and take it back after a
  // phone call. So every gesture tries, before the game hears of it.
  function unlock() {
    if (typeof AudioContext !== "function" || navigator.userActivation?.isActive === false) return;
    // In Safari an ambient session mixes with the player's music and obeys the silent switch.
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "ambient" });
    output ??= new AudioContext();
    if (output.state !== "running") output.resume().catch(() => {});
    if (!loop) updateLoop();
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
    track() {
      track += 1;
      sounds.delete("track");
      stopLoop();
    },
    async loadTrack(_, wav) {
      const [loaded, buffer] = [track, await decode("looping", wav)];
      if (loaded !== track) return;
      sounds.set("track", buffer);
      updateLoop();
    },
    ambience({ volume }) {
      loopVolume = volume;
      updateLoop();
    },
  });
  return (/** @type {boolean} */ paused) => {
    if (isPaused === paused) return;
    isPaused = paused;
    updateLoop();
  };
}
