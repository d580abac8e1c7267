// A player who has one of everything that a route can name.
import { Game, Player } from "./client.js";

/**
 * @typedef {object} Scene
 * @property {Player} owner
 * @property {Record<string, string>} things What fills each blank, by the path that ends in it.
 * @property {Record<string, import("./client.js").Json>} fields What goes in a body's field of that name.
 * @property {Record<string, object>} bodies What one route needs instead.
 */

let scenes = 0;

/**
 * @param {import("./processes.js").Server} server
 * @returns {Promise<Scene>}
 */
export async function setScene(server) {
  const [owner, partner] = [await Player.create(server), await Player.create(server)];
  owner.name = `Owner${++scenes}`;
  await owner.post("/me/account", { name: owner.name, password: "a long password" });
  const game = await Game.between(owner, partner, { rules: "standard" });
  await game.play("e2e4", "e7e5");
  const challenge = await owner.post("/challenges", { rules: "classic" });
  return {
    owner,
    things: { "/players/{id}": owner.id, "/games/{id}": game.id, "/challenges/{code}": challenge.code },
    fields: { rules: "classic", ply: 2, action: "g1f3" },
    bodies: { "/reports": { kind: "player", id: owner.id } },
  };
}
