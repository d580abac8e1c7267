// What the desktop program really sends to a sound card.

import { desktopTest } from "./harness.js";
import { assertMovesAreHeardUnlessMuted, startSoundCard } from "./sound-card.js";

desktopTest("a move is heard, and a muted one is not", async (computer) => {
  const recorded = await startSoundCard(computer);
  const { player } = await computer.startGame();
  await assertMovesAreHeardUnlessMuted(player, recorded);
});
