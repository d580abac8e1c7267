// The story, from a first visit.

import { browserTest } from "./harness.js";

browserTest("chapter 1's first steps are played, and the progress survives a reload with no network", async (visit) => {
  const tab = await visit.open();
  await tab.tap("Story", "Next line", "Skip");
  for (const [title, move] of [["Straight Ahead", "b4b5"], ["Slantwise", "d4e5"]]) {
    await tab.see(new RegExp(title));
    await tab.play(move);
    await tab.see(/^Solved/);
    await tab.tap("Continue");
  }

  await tab.goOffline(visit.site);
  await tab.reload();
  await tab.tap("Story");
  await tab.see(/Straight Ahead.*solved/);
  await tab.see(/Slantwise.*solved/);
  await tab.tap("Continue");
  await tab.see(/Shoulder Through/);
  await tab.play("c4c5");
  await tab.see(/^Solved/);
});
