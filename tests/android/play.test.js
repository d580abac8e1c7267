// Touches, keys and sound.

import assert from "node:assert/strict";

import { playFirstMove } from "../devices/first-move.js";
import { ENDINGS, centerOf } from "../player.js";
import { CANCEL, DOWN, MOVE, NEWEST_API, OLDEST_API, POINTER_DOWN, POINTER_UP, SCROLL, UP, androidTest, touch } from "./harness.js";

androidTest("the menu is drawn, and a move is seen, heard and felt", async (phone) => {
  await phone.launch();
  await phone.seeDrawn("Play the computer", "menu");
  await playFirstMove(phone, () => phone.photograph("move"));
  await phone.notice("a move's sound and tick", ({ sounds, hasTicked }) => hasTicked && sounds.some((name) => name.startsWith("move")));
}, [OLDEST_API, NEWEST_API]);

androidTest("touches play a whole game against the computer, and then nothing is drawn", async (phone) => {
  await phone.launch();
  await phone.startAgainst("Beginner");
  assert.match(await phone.marchToTheEnd(), ENDINGS);
  await phone.settle();
  await phone.seeAsleep();
  await phone.photograph("result");
});

androidTest("touches solve the story's first puzzle", async (phone) => {
  await phone.launch();
  await phone.tap("Story", "Next line", "Skip");
  await phone.see(/Straight Ahead/);
  await phone.play("b4b5");
  await phone.see(/^Solved/);
  await phone.settle();
  await phone.photograph("puzzle");
});

androidTest("Carved is drawn, and touches play on it", async (phone) => {
  await phone.launch();
  await phone.tap("Settings");
  // Without motion, so that a slow renderer is not offered the flat board.
  for (const name of ["Carved", "Reduce motion"]) {
    await phone.scrollTo(name);
    await phone.tap(name);
  }
  await phone.tap("Back", "Two players", "Start");
  await phone.play("c1b2");
  await phone.seeDrawn("b2, White Chief", "carved");
});

androidTest("a drag plays a move, unless a second finger or the system takes it back", async (phone) => {
  await phone.launch();
  await phone.tap("Two players", "Start");
  const board = await phone.board();
  await phone.settle();
  const [from, to, elsewhere] = [await phone.see("c1"), await phone.see("b2"), await phone.see("e3")].map(centerOf);
  const drag = [touch(DOWN, [0, ...from]), touch(MOVE, [0, ...to])];

  const FLAG_CANCELED = 0x20;
  const both = [[0, ...to], [1, ...elsewhere]];
  for (const ending of [
    [touch(CANCEL, [0, ...to])],
    [{ ...touch(UP, [0, ...to]), flags: FLAG_CANCELED }],
    [{ ...touch(POINTER_DOWN, ...both), index: 1 }, { ...touch(POINTER_UP, ...both), index: 0 }, touch(UP, both[1])],
  ]) {
    const { frames } = await phone.settle();
    await phone.take(...drag, ...ending);
    await phone.until("the piece to go back", (frame) => frame.frames > frames && frame.idle);
    assert.deepEqual(await phone.board(), board);
  }
  await phone.take(...drag, touch(UP, [0, ...to]));
  await phone.see("b2, White Chief");
});

androidTest("a keyboard and a wheel reach the game, and the volume keys do not", async (phone) => {
  const [VOLUME_UP, TAB] = [24, 61];
  await phone.launch();
  assert.equal((await phone.take({ do: "key", code: VOLUME_UP })).keyWasUsed, false);
  await phone.take({ do: "key", code: TAB });
  await phone.until("a focus", ({ focus }) => focus);

  await phone.tap("Settings");
  const area = await phone.until("a page that scrolls", ({ regions }) => regions.findLast(({ role }) => role === "scroll"));
  await phone.take({ do: "wheel", action: SCROLL, notches: -50, fingers: [[0, ...centerOf(area)]] });
  await phone.see("Export");
});
