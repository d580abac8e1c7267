// How long a page of each list takes, at any depth, with a million players and with a tenth of everything.
import assert from "node:assert/strict";
import { test } from "node:test";
import { millisecondsOf, percentile } from "./times.js";
import { worldOf } from "./world.js";

const PLAYERS = Number(process.env.WACHESAW_BENCH_PLAYERS ?? 1_000_000);
const PAGES = 300;

let seed = 17;
const upTo = (/** @type {number} */ most) => 1 + ((seed = (seed * 48271) % 2147483647) % most);
const ratingCursor = (/** @type {number} */ players) => `before=${100_900 + upTo(1200)}_${upTo(players)}`;

/** @type {Record<string, (players: number) => string>} */
const LISTS = {
  "A busy player's games": (players) => `/players/${upTo(100)}/games?before=${5 * players + upTo(5 * players)}`,
  "Anyone's games": (players) => `/players/${upTo(players)}/games`,
  "Games to watch": () => "/games",
  Lobby: () => "/lobby",
  Friends: (players) => `/me/friends?before=${1e14 + upTo(500)}_${players}`,
  Blocks: (players) => `/me/blocks?before=${upTo(500)}_${players}`,
  Sync: () => `/me/sync?after=${upTo(400)}`,
  Clubs: (players) => `/clubs?before=${upTo(300_000)}_${players}`,
  "Clubs by name": (players) => `/clubs?name=club%20${upTo(players / 1000)}`,
  "A club's members": (players) => `/clubs/${upTo(players / 100)}/members`,
  "A club's matches": (players) => `/clubs/${upTo(players / 100)}/matches`,
  "Open tournaments": (players) => `/tournaments?before=${upTo(players / 20)}_0`,
  "Finished tournaments": (players) => `/tournaments?show=finished&before=${upTo(players / 20)}_0`,
  "My tournaments": () => "/tournaments?show=mine",
  Ratings: (players) => `/leaderboards/wachesaw?${ratingCursor(players)}`,
  "Ratings in a region": (players) => `/leaderboards/wachesaw?among=region&${ratingCursor(players)}`,
  "Ratings among friends": () => "/leaderboards/wachesaw?among=friends",
  "Daily puzzle": (players) => `/leaderboards/daily?before=${-upTo(3500)}_${upTo(players / 5)}`,
  "Newest works": (players) => `/works?before=${upTo(players / 10)}_0`,
  "Best works": (players) => `/works?order=best&before=${1500 + upTo(3000)}_${upTo(players / 10)}`,
  "Most played chapters": (players) => `/works?kind=chapter&order=most_played&before=${upTo(1000)}_${upTo(players / 10)}`,
  "Search, common words": () => `/works?order=best&search=river+common${upTo(9)}`,
  "Search, a rare word": (players) => `/works?search=river+rare${upTo(players / 400 - 1)}`,
  "My works": () => "/me/works",
};

test("any page of any list", async () => {
  const worlds = [await worldOf(PLAYERS / 10), await worldOf(PLAYERS)];
  console.log("| List | Median, ms | 99%, ms | Median to a tenth's | 99% to a tenth's |\n| --- | --- | --- | --- | --- |");
  for (const [name, pathIn] of Object.entries(LISTS)) {
    /** @type {number[][]} */
    const [tenth, whole] = [[], []];
    let filled = 0;
    // In turns, so that both sizes meet the same noise.
    for (let page = 0; page < PAGES; page++) {
      for (const [index, { players, viewers }] of worlds.entries()) {
        const read = async () => {
          const reply = await viewers[upTo(100) - 1].get(pathIn(players));
          filled += Number(Object.values(reply).some((field) => Array.isArray(field) && field.length > 0));
        };
        [tenth, whole][index].push(await millisecondsOf(read));
      }
    }
    assert.ok(filled > 1.8 * PAGES, `${name}: only ${filled} pages held anything`);
    const figures = [0.5, 0.99].map((share) => percentile(whole, share));
    const ratios = [0.5, 0.99].map((share) => percentile(whole, share) / percentile(tenth, share));
    console.log(`| ${name} | ${[...figures, ...ratios].map((figure) => figure.toFixed(1)).join(" | ")} |`);
  }
});
