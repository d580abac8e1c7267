// A bot that plays one whole game, at random, with nothing but HTTP. docs/api.md describes the calls.
//
//   node examples/bot.js http://127.0.0.1:8080          offers a game in the lobby
//   node examples/bot.js http://127.0.0.1:8080 CODE     accepts a challenge
import { setTimeout as sleep } from "node:timers/promises";

const [server = "http://127.0.0.1:8080", code] = process.argv.slice(2);
let token = "";

/**
 * @param {string} path
 * @param {object} [body] It is a POST if it has one.
 * @returns {Promise<any>}
 */
async function call(path, body) {
  const response = await fetch(new URL(`/api/v1${path}`, server), {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  if (response.ok) return reply;
  const wait = response.headers.get("Retry-After");
  if (!wait) throw new Error(reply.error.message, { cause: reply.error.code });
  return sleep(1000 * Number(wait)).then(() => call(path, body));
}

/** Gives the game's id. */
async function findGame() {
  if (code) return (await call(`/challenges/${code}/accept`, {})).game;
  let challenge = await call("/challenges", { rules: "classic", public: true });
  console.log(`Waiting for someone to accept ${challenge.code}`);
  while (!challenge.game) challenge = await sleep(250).then(() => call(`/challenges/${challenge.code}`));
  return challenge.game;
}

({ token } = await call("/guests", { bot: true }));
const path = `/games/${await findGame()}`;
let game = await call(path);
while (!game.outcome) {
  const action = game.legal[Math.floor(Math.random() * game.legal.length)];
  await (action ? call(`${path}/actions`, { ply: game.ply, action }) : sleep(200)).catch((error) => {
    // The other player may resign while we think.
    if (error.cause !== "game_over") throw error;
  });
  game = await call(path);
}
console.log(`${game.outcome.winner ?? "nobody"} won (${game.outcome.reason}). I was ${game.side}.`);
