// A player who has one of everything that a route can name.
import { BLITZ, Game, Player } from "./client.js";

/**
 * @typedef {object} Scene
 * @property {Player} owner
 * @property {Record<string, string>} things What fills each blank, by the path that ends in it.
 * @property {Record<string, import("./client.js").Json>} fields What goes in a body's field of that name.
 * @property {Record<string, object>} bodies What one route needs instead.
 */

let [scenes, maps] = [0, 0];
/** No two are the same work. */
const newMap = () => ({ name: "Long river", board: { width: 5, height: 6 }, pieces: { HUNTER: { material_value: ++maps } } });

/**
 * @param {import("./processes.js").Server} server
 * @returns {Promise<Scene>}
 */
export async function setScene(server) {
  const [owner, rival, number] = [await Player.create(server), await Player.create(server), ++scenes];
  owner.name = `Owner${number}`;
  await owner.post("/me/account", { name: owner.name, password: "a long password" });
  const game = await Game.between(owner, rival, { rules: "standard" });
  await game.play("e2e4", "e7e5");
  const terms = { rules: "classic", clock: BLITZ };
  const challenge = await owner.post("/challenges", { rules: "classic" });
  const { club } = await owner.post("/clubs", { name: `Reeds ${number}` });
  await rival.post("/clubs", { name: `Rushes ${number}` });
  const clubMatch = (await rival.post("/club-matches", { ...terms, against: club.id, boards: 1 })).summary;
  const tournament = (await owner.post("/tournaments", { ...terms, name: "River Cup", format: "swiss" })).card;
  const work = await owner.post("/works", { file: newMap() });
  return {
    owner,
    things: {
      "/players/{id}": owner.id,
      "/games/{id}": game.id,
      "/challenges/{code}": challenge.code,
      "/clubs/{id}": club.id,
      "/club-matches/{id}": clubMatch.id,
      "/tournaments/{id}": tournament.id,
      "/works/{id}": work.id,
      "/leaderboards/{ranking}": "wachesaw",
    },
    fields: { ...terms, file: newMap(), boards: 1, stars: 5, ply: 2, action: "g1f3", player: owner.id, against: club.id },
    bodies: { "/reports": { kind: "player", id: owner.id }, "/works": { file: newMap() } },
  };
}
