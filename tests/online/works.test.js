// A puzzle travels from its author's Workshop, through the real server, to another player's library.

import assert from "node:assert/strict";

import { desktopTest } from "../desktop/harness.js";
import { serveSite } from "./harness.js";

desktopTest("a chapter is published, found, kept, solved and rated, and still plays when it is withdrawn", async (computer) => {
  const { openTab, faults } = await serveSite(computer);
  const [author, reader] = [await openTab(), await openTab()];
  const title = "<b>Río</b> Walk";
  await author.tap("Workshop", "New chapter", "Puzzle", "c5", "e5", "White Hunter", "a3");
  await author.see(/Forced in 2/);
  await author.tap("Save", "Back", "Back", "Work 1", "Publish", "Title", "All");
  await author.page.keyboard.insertText(title);
  await author.see(`Title, ${title}`);
  await author.tap("Done", "Publish");
  await author.see("Send link");

  await reader.tap("Workshop", "Maps and chapters by others", "Search");
  await reader.page.keyboard.insertText("río");
  await reader.tap("Done");
  await reader.settle();
  await reader.see(new RegExp(`^Work 1, ${title}, Chapter · 1 puzzle`));
  assert.equal(await reader.page.locator("b").count(), 0);
  await reader.tap("Work 1", "Keep", "Play");
  await reader.play("a3a4");
  await reader.settle();
  await reader.play("a4a5");
  await reader.tap("Continue", "Back", "4 of 5 stars");
  await reader.see(/4\.0 stars \(1\) · 1 played/);

  await author.scrollTo("Withdraw");
  await author.tap("Withdraw", "Withdraw it");
  await author.see("Duplicate");
  await reader.tap("Back");
  await reader.see("Nothing has those words.");
  await reader.tap("Back", "Work 1", "Play");
  await reader.see("a3, White Hunter");
  assert.deepEqual(faults, []);
});
