// Text, links and files, on their way in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { NEWEST_API, OLDEST_API, SITE, androidTest } from "./harness.js";

/** @import { Phone } from "./harness.js" */

const CODE = readFileSync(new URL("../fixtures/code-v1.txt", import.meta.url), "utf8").trim();
const OPENED = /Mist lies on the water/;

/**
 * Presses a button in Settings, and waits for the file picker.
 * @param {Phone} phone
 * @param {string} button
 */
async function pickFor(phone, button) {
  await phone.scrollTo(button);
  await phone.tap(button);
  return phone.notice("the file picker", ({ picker }) => picker);
}

androidTest("a puzzle is titled on the soft keyboard, and opens from its link", async (phone) => {
  await phone.launch();
  await phone.scrollTo("Workshop");
  await phone.tap("Workshop", "New chapter", "Puzzle", "c5", "e5", "White Hunter", "a3");
  await phone.see(/Forced in 2/);
  await phone.tap("Words", "Title");
  await phone.notice("the keyboard", ({ keyboard }) => keyboard);
  // Back closes the keyboard without a word to the app.
  assert.equal((await phone.take("back")).keyboard, false);
  await phone.settle();
  await phone.tap("Title");
  await phone.notice("the keyboard to come back", ({ keyboard }) => keyboard);
  await phone.settle();
  await phone.tap("All");
  await phone.take(...["R", "í", "o", " ", "bend!!"].map((text) => ({ do: "type", text })), { do: "erase", count: 2 });
  const field = await phone.see("Title, Río bend");
  assert.ok(field.rect[1] + field.rect[3] <= 975 - 350, "the field is above the keyboard");
  await phone.photograph("typing");
  await phone.tap("Done");
  await phone.notice("the keyboard to go", ({ keyboard }) => !keyboard);

  await phone.scrollTo("Copy link");
  await phone.tap("Copy link");
  const link = await phone.notice("a link", ({ clipboard }) => clipboard);
  assert.ok(link.startsWith(`${SITE}#wz1.`), link);
  await phone.kill();
  await phone.launch([{ do: "create", link }, { do: "resume" }]);
  await phone.see(/Río bend/);
  await phone.play("a3a4");
}, [OLDEST_API, NEWEST_API]);

androidTest("the scheme, the site and shared text each open a code, and the site's other pages stay in the browser", async (phone) => {
  await phone.launch();
  for (const intent of [{ link: `wachesaw:${CODE}` }, { link: `${SITE}#${CODE}` }, { text: `Try this! ${SITE}#${CODE} 🙂` }]) {
    assert.equal((await phone.take("stop", { do: "send", ...intent })).accepted, true);
    await phone.see(OPENED);
    await phone.goHome();
  }
  assert.equal((await phone.take({ do: "send", link: `${SITE}privacy.html` })).accepted, false);
  await phone.take({ do: "send", link: `wachesaw:${CODE.slice(0, 200)}` });
  await phone.see(/the code is cut short/);
});

androidTest("a move goes to the share sheet as a link, which opens the game on a friend's phone", async (phone) => {
  await phone.launch();
  await phone.scrollTo("By link");
  await phone.tap("By link", "Wachesaw", "White", "Start");
  await phone.play("c1b2");
  await phone.tap("Send link");
  const message = await phone.notice("the share sheet", ({ shared }) => shared);
  assert.ok(message.includes(`with me! ${SITE}#wz`), message);
  await phone.take("resume");
  await phone.see(/^Waiting for your friend/);

  await phone.wipe();
  await phone.launch([{ do: "create", link: message.slice(message.indexOf(SITE)) }, { do: "resume" }]);
  await phone.seeDrawn("b2, White Chief", "link");
  await phone.see(/^Black: You\b/);
});

androidTest("a copied game is pasted", async (phone) => {
  await phone.launch();
  await phone.tap("Two players", "Start");
  await phone.play("c1b2");
  await phone.tap("Options", "Copy game");
  await phone.notice("the copy", ({ clipboard }) => clipboard);
  await phone.goHome();
  const V = 50;
  await phone.take({ do: "key", code: V, control: true });
  await phone.see("b2, White Chief");
});

androidTest("a link is not opened again when its activity comes back", async (phone) => {
  for (const how of [{ restored: true }, { fromHistory: true }]) {
    await phone.launch([{ do: "create", link: `wachesaw:${CODE}`, ...how }, { do: "resume" }]);
    await phone.settle();
    assert.equal(await phone.shows("Play the computer"), true);
    await phone.kill();
  }
  await phone.launch();
});

androidTest("progress is exported to a cloud drive though the process dies meanwhile, and is imported afresh", async (phone) => {
  await phone.launch();
  await phone.tap("Two players", "Start");
  await phone.play("c1b2");
  await phone.tap("Back", "Settings");
  const { name, request } = await pickFor(phone, "Export");
  const uri = `content://cloud/${name}`;
  await phone.kill();
  await phone.launch([{ do: "create", restored: true }, { do: "choose", request, uri }, { do: "resume" }]);
  await phone.see(`Saved as ${name}`);

  await phone.wipe();
  await phone.launch();
  assert.equal(await phone.shows("Continue"), false);
  await phone.tap("Settings");
  await phone.take({ do: "choose", request: (await pickFor(phone, "Import")).request, uri }, "resume");
  await phone.tap("Continue");
  await phone.see("b2, White Chief");
});

androidTest("a file that cannot be saved or opened says why", async (phone) => {
  await phone.launch();
  await phone.tap("Settings");
  for (const [button, verb] of [["Export", "save"], ["Import", "open"]]) {
    await phone.take({ do: "choose", request: (await pickFor(phone, button)).request, uri: "content://crashed/mine.json" }, "resume");
    await phone.see(`Could not ${verb} mine.json: the app that holds it has stopped`);
    await phone.until("the notice to go", ({ regions }) => regions.every(({ label }) => !label.startsWith("Could not")));
  }
});
