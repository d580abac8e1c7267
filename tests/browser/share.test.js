// Works that travel as links, and the editor's text fields under a phone's keyboard.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest } from "./harness.js";

browserTest("a puzzle made in the editor opens from its link, and is solved", async ({ open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const author = await open();
  await author.scrollTo("Workshop");
  await author.tap("Workshop", "New chapter", "Puzzle", "c5", "e5", "White Hunter", "a3");
  await author.see(/Forced in 2/);
  await author.tap("Words", "Title", "All");
  assert.equal(await author.page.evaluate(() => document.activeElement?.id), "keyboard");
  const title = "<b>Río</b>";
  await author.page.keyboard.insertText(title);
  await author.see(`Title, ${title}`);
  await author.tap("Done");
  await author.scrollTo("Copy link");
  await author.tap("Copy link");
  await author.see("The link is copied.");
  const link = new URL(await author.page.evaluate(() => navigator.clipboard.readText()));

  const friend = await open(link.hash);
  await friend.see(new RegExp(title));
  assert.equal(await friend.page.locator("b").count(), 0);
  await friend.play("a3a4");
  await friend.settle();
  await friend.play("a4a5");
  await friend.see(/Solved!/);
});

browserTest("a damaged link says why", async ({ open }) => {
  const code = await readFile(new URL("../fixtures/code-v1.txt", import.meta.url), "utf8");
  const tab = await open(`#${code.slice(0, 200)}`);
  await tab.see(/the code is cut short/);
});

browserTest("a watched chapter shows each save, and a broken one keeps the last good version", async ({ open, context }) => {
  let body = await readFile(new URL("../fixtures/chapter-sample.json", import.meta.url), "utf8");
  await context.route("**/watched.json", (route) => route.fulfill({ body }));
  await context.route("**/service-worker.js", (route) => route.fulfill({ body: "", contentType: "text/javascript" }));
  const tab = await open("&watch=watched.json&step=sample_no_chief");
  await tab.see(/One Leap/);
  body = body.replace("One Leap", "One Bound");
  await tab.see(/One Bound/);
  body = body.replace("TRADER", "WIZARD");
  await tab.see(/no piece called "WIZARD"/);
  await tab.see(/One Bound/);
});
