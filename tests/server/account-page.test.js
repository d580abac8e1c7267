// The page where a player exports and deletes their data, in Chromium as a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, launch } from "../browser/harness.js";
import { Player } from "./client.js";
import { Server, atTheEnd, isOnPostgres } from "./processes.js";

test("the account page downloads a player's data, and deletes it once they are sure", { skip: isOnPostgres }, async () => {
  const [server, browser] = await Promise.all([Server.create(), launch()]);
  atTheEnd(() => browser.close());
  const player = await Player.create(server);
  await player.post("/me/account", { name: "Heron", password: "a long password" });
  const page = await browser.newPage(PHONE);
  await page.goto(`${server.url}/account`);
  /** @type {(password: string, button: string, outcome: string) => Promise<void>} */
  const press = async (password, button, outcome) => {
    await page.getByLabel("Name").fill("heron");
    await page.getByLabel("Password").fill(password);
    await page.getByRole("button", { name: button }).tap();
    await page.getByText(outcome).waitFor();
  };

  await press("a guess", "Download", "the name or the password is wrong");
  const [download] = await Promise.all([page.waitForEvent("download"), press("a long password", "Download", "has been downloaded")]);
  assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).profile.player.id, player.id);
  await press("a long password", "Delete", "Nothing was deleted");
  assert.equal((await player.get("/me/export")).signed_in_at.length, 1);
  page.on("dialog", (dialog) => dialog.accept());
  await press("a long password", "Delete", "has been deleted");
  assert.equal(await player.tryGet("/me"), "401 unauthorized");
});
