// What Android does to an app while it is played.

import assert from "node:assert/strict";

import { NEWEST_API, OLDEST_API, androidTest } from "./harness.js";

/** @import { Phone } from "./harness.js" */

const BOTH = [OLDEST_API, NEWEST_API];

/** @param {Phone} phone */
async function launchAndMove(phone) {
  await phone.launch();
  await phone.tap("Two players", "Start");
  await phone.play("c1b2");
}

androidTest("a game sleeps in the background, and is drawn again on a new surface", async (phone) => {
  await launchAndMove(phone);
  await phone.take("stop");
  await phone.seeAsleep();
  await phone.take("resume");
  await phone.seeDrawn("b2, White Chief");
  await phone.play("c5b4");
});

androidTest("a surface that goes at the very start, or straight after a resize, leaves nothing spinning", async (phone) => {
  await phone.launch([{ do: "create" }, { do: "resume" }, { do: "stop" }]);
  await phone.seeAsleep();
  for (let round = 0; round < 5; round += 1) {
    await phone.take("resume", "rotate", "stop", "resume", "stop", "resume", "rotate", "stop");
    await phone.seeAsleep();
  }
  await phone.take("resume");
  await phone.seeDrawn("Play the computer");
});

androidTest("a turn to landscape keeps the game, and its controls clear of the bars and the cut-out", async (phone) => {
  await launchAndMove(phone);
  assert.equal((await phone.take("rotate")).activities, 1);
  const [left, top, right, bottom] = [phone.api >= 28 ? 50 : 0, 30, 975, 450 - 30];
  await phone.until("a wide layout", ({ regions }) =>
    regions.every(({ role, rect: [x, y, width, height] }) =>
      !["button", "square"].includes(role) || (x >= left && y >= top && x + width <= right && y + height <= bottom)));
  await phone.play("c5b4");
  await phone.settle();
  await phone.seeDrawn("b4, Black Chief", "landscape");
}, BOTH);

androidTest("the game plays on in a new activity, as after a change of wallpaper", async (phone) => {
  await launchAndMove(phone);
  assert.equal((await phone.take("recreate", "stop", "recreate", "resume")).activities, 3);
  await phone.seeDrawn("b2, White Chief");
  await phone.play("c5b4");
  await phone.take("back");
  await phone.see("Play the computer");
});

androidTest("Back closes a dialog, then leaves the game, then leaves the app", async (phone) => {
  await launchAndMove(phone);
  await phone.tap("Options");
  await phone.see("Copy game");
  await phone.take("back");
  await phone.until("the dialog to close", ({ regions }) => regions.every(({ id }) => id !== "Copy game"));
  await phone.take("back");
  await phone.see("Play the computer");
  await phone.take("back");
  await phone.notice("the app to leave", ({ inFront }) => !inFront);
  await phone.seeAsleep();
}, BOTH);

androidTest("a game is whole after its process is killed with no warning", async (phone) => {
  await launchAndMove(phone);
  await phone.kill();
  await phone.launch([{ do: "create", restored: true }, { do: "resume" }]);
  await phone.tap("Continue");
  await phone.seeDrawn("b2, White Chief");
  await phone.tap("Undo");
  await phone.see("c1, White Chief");
});

androidTest("a game in fog is kept from the app switcher, in a new activity too", async (phone) => {
  await phone.launch();
  await phone.tap("Chess Gold");
  await phone.scrollTo("Flashlight");
  await phone.tap("Flashlight", "Two players", "Start", "Show White's board");
  await phone.notice("the game to be hidden", ({ hiddenFromSwitcher }) => hiddenFromSwitcher);
  await phone.take("stop");
  await phone.seeAsleep();
  assert.equal((await phone.take()).hiddenFromSwitcher, true);
  assert.equal((await phone.take("recreate")).hiddenFromSwitcher, true);
  await phone.take("resume");
  await phone.seeDrawn("Show White's board", "fog");
  await phone.notice("the game to show again", ({ hiddenFromSwitcher }) => !hiddenFromSwitcher);
}, BOTH);

androidTest("the water stops for a pause, and runs again after it", async (phone) => {
  await phone.launch();
  await phone.tap("Settings");
  await phone.scrollTo(/^Water/);
  await phone.tap(/^Water/);
  await phone.notice("the water", ({ water }) => water);
  assert.equal((await phone.take("pause")).water, false);
  assert.equal((await phone.take("resume")).water, true);
});
