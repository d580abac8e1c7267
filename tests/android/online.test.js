// The app against the real server, which must be built too.

import assert from "node:assert/strict";

import { keepBlack } from "../online/harness.js";
import { Game, Player as Caller, eventually } from "../server/client.js";
import { Server } from "../server/processes.js";
import { Proxy } from "../server/proxy.js";
import { androidTest } from "./harness.js";

/** @import { Phone } from "./harness.js" */

/**
 * Follows the link of a challenge, and accepts it as Black.
 * @param {Phone} phone
 * @param {Server} server
 * @param {object} terms
 * @param {{url: string}} place Where the phone reaches the server.
 */
async function accept(phone, server, terms, place = server) {
  const white = await Caller.create(server);
  const { code } = await white.post("/challenges", { rules: "classic", side: "white", ...terms });
  await phone.launch();
  await phone.take({ do: "send", text: `Play me: ${place.url}/#wzc1.${code}` });
  await phone.tap("Connect", "Accept");
  await phone.see(/^Waiting for White/);
  const { game } = await white.get(`/challenges/${code}`);
  return new Game(game, white, white);
}

androidTest("a rated game is played through the background, a cut and the death of the app and of the server", async (phone) => {
  const server = await Server.create({ "grace-seconds": "600" });
  const proxy = await Proxy.before(server);
  const game = await accept(phone, server, { clock: { seconds: 600, increment: 5 }, rated: true }, proxy);
  /** @param {string} move */
  const reply = async (move) => {
    await phone.see(/^Black: .*Your turn/);
    await phone.play(move);
  };
  const whitesTurn = () => eventually(async () => (await game.white.get(game.path)).turn === "white");
  await game.play("d1d2");
  await phone.see("d2, White Keeper");
  await keepBlack(phone);
  await reply("b5b4");
  await whitesTurn();

  await phone.take("stop");
  proxy.cut();
  await game.play("d2c3");
  await phone.take("resume");
  await phone.see("c3, White Keeper");
  await server.stop("SIGKILL");
  await phone.see(/^Reconnecting/);
  await reply("a5b3");
  await server.start();
  await whitesTurn();

  await phone.kill();
  await game.play("c3b4");
  await phone.launch();
  await reply("e5e4");
  await whitesTurn();
  await game.play("b4b5");
  await phone.see(/^White wins/);
  await phone.see(/^Black: .* 1500\? -\d+/);
  await phone.photograph("online");
});

androidTest("a turn is noticed once while the app is closed, and its notice opens the game", async (phone) => {
  const game = await accept(phone, await Server.create(), { clock: { days: 3 } });
  await phone.take("back");
  await phone.tap("Play online", "Turn notices");
  await phone.notice("the system's question", ({ asksFor }) => asksFor);
  await phone.take({ do: "permit", granted: true });
  await phone.kill();
  const look = async () => {
    await phone.take("job");
    return phone.notice("the job to end", (seen) => !seen.isWorking && seen);
  };

  await phone.startProcess();
  assert.equal((await look()).notices, undefined);
  await game.play("d1d2");
  await look();
  const { notices: [notice] = [], alerts } = await look();
  assert.deepEqual([notice.words.split(" · ")[0], alerts], [`Your turn: Against ${game.white.name}`, 1]);
  await phone.kill();
  await phone.launch([{ do: "create", link: notice.link }, { do: "resume" }]);
  await phone.see("d2, White Keeper");
});
