// Plays the sounds that the game synthesises. Whatever fails here, the game goes on in silence.

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function connectSound(game) {
  /** @type {Map<string, AudioBuffer>} */
  const sounds = new Map();
  /** @type {AudioContext | undefined} */
  let output;

  // Browsers allow sound only from a gesture, differ in which ones count, and take it back after a
  // phone call. So every gesture tries, before the game hears of it.
  function unlock() {
    if (typeof AudioContext !== "function" || navigator.userActivation?.isActive === false) return;
    // In Safari an ambient session mixes with the player's music and obeys the silent switch.
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "ambient" });
    output ??= new AudioContext();
    if (output.state !== "running") output.resume().catch(() => {});
  }
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    window.addEventListener(type, unlock, { capture: true });
  }

  game.handle({
    async loadSound({ name }, wav) {
      try {
        // An offline context can decode before any gesture.
        sounds.set(name, await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(wav.buffer));
      } catch (error) {
        console.warn(`The ${name} sound will be silent: ${error}`);
      }
    },
    play({ name, volume }) {
      const buffer = sounds.get(name);
      if (!output || !buffer) return;
      const source = new AudioBufferSourceNode(output, { buffer });
      source.connect(new GainNode(output, { gain: volume })).connect(output.destination);
      source.start();
    },
  });
}
