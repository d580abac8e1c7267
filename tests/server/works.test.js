// Published maps and chapters.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { Game, Player, eventually } from "./client.js";
import { Server, isOnPostgres, program, root } from "./processes.js";

/** @typedef {import("./client.js").Json} Json */

/** @param {string} path */
const read = (path) => JSON.parse(readFileSync(`${root}/${path}`, "utf8"));
const CHAPTER = read("tests/fixtures/chapter-v1.json");
const CROWDED = read("tests/fixtures/costly/crowded-puzzle.json");
const QUICKLY = { "proof-nodes": "100000" };
const WITHOUT_END = { "proof-nodes": "1000000000000" };

let made = 0;
/**
 * No two are the same work.
 * @param {string} name
 */
const map = (name) => ({ name, board: { width: 5, height: 6 }, pieces: { HUNTER: { material_value: ++made } } });
/** @param {(puzzle: Json) => unknown} change */
const chapter = (change = () => {}) => {
  const file = structuredClone(CHAPTER);
  file.steps[0].lines[0].text = `Day ${++made}.`;
  change(file.steps[1]);
  return file;
};

/** @type {(server: Server, count: number) => Promise<Player[]>} */
const players = (server, count) => Promise.all(Array.from({ length: count }, () => Player.create(server)));
/** @type {(author: Player, file: Json, more?: Json) => Promise<string>} */
const publish = async (author, file, more) => (await author.post("/works", { file, ...more })).id;
/** @type {(items: Json[], field: string) => Json[]} */
const each = (items, field) => items.map((item) => item[field]);
/** @type {(player: Player, query?: string) => Promise<string[]>} */
const titles = async (player, query = "") => each((await player.get(`/works?${query}`)).items, "title");
/** @type {(author: Player, id: string) => Promise<Json>} */
const checked = (author, id) =>
  eventually(async () => {
    const { card } = await author.get(`/works/${id}`);
    return card.state !== "checking" && card;
  });

/** @type {(player: Player, id: string, stars: number) => Promise<void>} */
async function rate(player, id, stars) {
  await player.post(`/works/${id}/plays`);
  await player.post(`/works/${id}/rating`, { stars });
}

describe("works", { concurrency: 2 }, () => {
  test("a chapter is proved, updated and withdrawn, and a bad update leaves the good edition in view", async () => {
    const server = await Server.create(QUICKLY);
    const [author, reader] = await players(server, 2);
    const file = chapter();
    const { id, state, edition } = await author.post("/works", { file, description: " A  short walk. " });
    assert.deepEqual([state, edition], ["checking", 0]);
    const card = await checked(author, id);
    assert.deepEqual([card.state, card.edition, card.puzzles, card.description], ["published", 1, 1, "A short walk."]);
    assert.deepEqual(card.preview, { rules: "classic-noswap", position: "4k/5/R4/5/K4 w" });
    const first = (await new Player(server).get(`/works/${id}`)).file;
    assert.deepEqual(first, { ...file, id: `work-${id}` });
    await rate(reader, id, 4);

    await author.post(`/works/${id}`, { file: chapter((puzzle) => (puzzle.win_condition = { type: "any" })), title: "Bad" });
    const refused = await checked(author, id);
    assert.deepEqual([refused.state, refused.edition], ["refused", 1]);
    assert.match(refused.problems[0], /puzzle "walk".*cannot be reached in 1/);
    const seen = await reader.get(`/works/${id}`);
    assert.deepEqual([seen.file, seen.card.state, seen.card.problems], [first, "published", []]);

    assert.equal(await reader.tryPost(`/works/${id}`, { file: chapter() }), "403 forbidden");
    assert.equal(await author.tryPost(`/works/${id}`, { file: map("A map") }), "422 invalid");
    await author.post(`/works/${id}`, { file: chapter(), title: "Second Thoughts" });
    await checked(author, id);
    const second = await reader.get(`/works/${id}`);
    assert.deepEqual([second.card.edition, second.card.stars, second.my_stars], [2, 4, 4]);
    assert.deepEqual([second.file.id, second.file.title], [first.id, "Second Thoughts"]);
    assert.deepEqual([await titles(reader, "search=weir"), await titles(reader, "search=seco")], [[], ["Second Thoughts"]]);

    assert.equal(await reader.tryPost(`/works/${id}/withdraw`), "403 forbidden");
    await author.post(`/works/${id}/withdraw`);
    assert.deepEqual([await author.tryGet(`/works/${id}`), await titles(reader)], ["404 not_found", []]);
  });

  test("what cannot be played, proved or shown is refused with its cause, and nobody else sees it", async () => {
    const server = await Server.create(QUICKLY);
    const [author, other] = await players(server, 2);
    for (const [submission, cause] of /** @type {[Json, RegExp][]} */ ([
      [{ file: { colour: "blue" } }, /neither a map nor a chapter/],
      [{ file: [] }, /neither a map nor a chapter/],
      [{ file: { board: { width: 12 } } }, /width/],
      [{ file: { title: "Empty", steps: [] } }, /cannot be played/],
      [{ file: map("Fine"), title: "x".repeat(61) }, /title/],
      [{ file: map("Fine"), description: "a\0b" }, /description/],
      [{ file: chapter((puzzle) => (puzzle.hint = "Just fucking move.")) }, /the text "Just fucking/],
      [{ file: chapter((puzzle) => (puzzle.id = "sh1thead_5")) }, /the text "sh1thead_5"/],
    ])) {
      const { status, body } = await author.call("POST", "/works", submission);
      assert.equal(status, 422);
      assert.match(body.error.message, cause);
    }
    const padded = (/** @type {number} */ size) => ({ file: { ...map("Long"), _note: "word ".repeat(size / 5) } });
    assert.equal(await author.tryPost("/works", padded(270_000)), "413 too_large");
    const id = await publish(author, CROWDED);
    assert.match((await checked(author, id)).problems[0], /too deep/);
    assert.deepEqual([await other.tryGet(`/works/${id}`), await titles(other)], ["404 not_found", []]);
    assert.equal(await other.tryPost(`/works/${id}/plays`), "404 not_found");
    assert.deepEqual(each((await author.get("/me/works")).items, "state"), ["refused"]);

    const submission = padded(70_000);
    const [once, twice] = [await author.post("/works", submission), await author.post("/works", submission)];
    assert.deepEqual([twice.id, twice.edition], [once.id, 1]);
    const { file } = await other.get(`/works/${once.id}`);
    assert.equal(await other.tryPost("/works", { file: { ...file, name: "My own", $published: {} } }), "422 invalid");
    const lone = await publish(author, CHAPTER.steps[1]);
    await checked(author, lone);
    assert.equal((await other.get(`/works/${lone}`)).file.steps[0].id, "walk");
  });

  test("the game's own maps and chapters pass the filter and fit the limit", async () => {
    const server = await Server.create({ "proof-nodes": "1" });
    const files = ["rules", "story"].flatMap((folder) => readdirSync(`${root}/data/${folder}`).map((name) => `data/${folder}/${name}`));
    const refusals = [];
    for (const path of files.filter((name) => name.endsWith(".json"))) {
      const { body } = await (await Player.create(server)).call("POST", "/works", { file: read(path) });
      if (!body.preview) refusals.push([path, body.error]);
    }
    assert.deepEqual(refusals, []);
  });

  test("no id that the editor makes, and no number or action, is taken for abuse", async () => {
    const server = await Server.create(QUICKLY);
    let seed = 1;
    const random = (/** @type {number} */ below) => (seed = (seed * 48271) % 2147483647) % below;
    const square = () => `${"abcdefghi"[random(9)]}${1 + random(9)}`;
    const action = () => `${"KQRBN"[random(5)]}${["", "x", "sw"][random(3)]}${square()}`;
    const dialog = (/** @type {number} */ number) => {
      const text = `Day ${random(2000)}. Try ${action()}, ${square()}${square()} or ${square()}-${square()}; then ${square()} ${square()}.`;
      return { type: "dialog", id: `puzzle_${number}`, lines: [{ text }] };
    };
    for (let round = 0; round < 30; round++) {
      const id = Array.from({ length: 16 }, () => random(16).toString(16)).join("");
      const file = { id, title: `Day ${10 * round}`, steps: Array.from({ length: 20 }, (_, step) => dialog(20 * round + step)) };
      const { body } = await (await Player.create(server)).call("POST", "/works", { file });
      assert.equal(body.state, "published", JSON.stringify(body));
    }
  });

  test("lists come in three orders, by kind and by words, and each player counts once", async () => {
    const server = await Server.create(QUICKLY);
    const [author, one, two, three] = await players(server, 4);
    const ford = await publish(author, map("Otter’s Ford"), { description: "A river <b>crossing</b>, 100% wet" });
    const bend = await publish(author, map("Riverbend"));
    const weir = await publish(author, chapter());
    await checked(author, weir);
    assert.equal(await one.tryPost(`/works/${ford}/rating`, { stars: 5 }), "409 not_now");
    await author.post(`/works/${ford}/plays`);
    assert.equal(await author.tryPost(`/works/${ford}/rating`, { stars: 5 }), "403 forbidden");
    await rate(one, ford, 1);
    await Promise.all([rate(one, ford, 5), rate(one, ford, 5), rate(two, ford, 5), rate(one, weir, 5)]);
    await Promise.all([one, two, three].map((player) => rate(player, bend, 2)));
    assert.equal(await one.tryPost(`/works/${ford}/rating`, { stars: 6 }), "422 invalid");
    const { plays, ratings, stars } = (await one.get(`/works/${ford}`)).card;
    assert.deepEqual([plays, ratings, stars], [2, 2, 10]);
    for (const [query, expected] of /** @type {[string, string[]][]} */ ([
      ["", ["At the Weir", "Riverbend", "Otter’s Ford"]],
      ["order=best", ["Otter’s Ford", "At the Weir", "Riverbend"]],
      ["order=most_played", ["Riverbend", "Otter’s Ford", "At the Weir"]],
      ["kind=chapter", ["At the Weir"]],
      ["kind=map&order=best", ["Otter’s Ford", "Riverbend"]],
      ["search=RIVER", ["Riverbend", "Otter’s Ford"]],
      ["search=river&order=best", ["Otter’s Ford", "Riverbend"]],
      ["search=river&kind=chapter", []],
      ["search=otter's+river", ["Otter’s Ford"]],
      ["search=weir+river", []],
      ["search=100%25%00", ["Otter’s Ford"]],
    ])) {
      assert.deepEqual(await titles(one, query), expected, query);
    }
    assert.equal(await one.tryGet("/works?order=worst"), "400 malformed");

    assert.deepEqual(each((await two.get("/me/export")).community.works_played, "id").sort(), [ford, bend].sort());
    await two.post("/me/delete");
    const left = (await one.get(`/works/${ford}`)).card;
    assert.deepEqual([left.plays, left.ratings, left.stars], [1, 1, 5]);
    const { file } = await one.get(`/works/${ford}`);
    const game = await Game.between(one, three, { rules: file });
    assert.equal((await author.get("/me/export")).community.works.length, 3);
    await author.post("/me/delete");
    assert.deepEqual([await titles(one), await titles(one, "search=river")], [[], []]);
    assert.equal((await game.play("a1a2")).terms.title, "Otter’s Ford");
  });

  test("pages miss nothing and repeat nothing, up to an author's limit", async () => {
    const author = await Player.create(await Server.create());
    const ids = [];
    while (ids.length < 50) ids.unshift(await publish(author, map("One of many")));
    assert.equal(await author.tryPost("/works", { file: map("One too many") }), "409 too_many");
    for (const path of ["/works?", "/works?order=best&", "/works?search=many&order=most_played&", "/me/works?"]) {
      const first = await author.get(path);
      const second = await author.get(`${path}before=${first.next}`);
      assert.deepEqual([each([...first.items, ...second.items], "id"), second.next ?? null], [ids, null], path);
    }
  });

  test("a block, and the operator's rename, hide and ban, each take effect", async () => {
    const server = await Server.create();
    const [author, reader, blocker] = await players(server, 3);
    const operator = (/** @type {string[]} */ ...words) => execFileSync(program, [...words, `--database=${server.database}`], { encoding: "utf8" });
    const id = await publish(author, map("Rude Name"));
    await blocker.post(`/players/${author.id}/block`);
    assert.deepEqual([await titles(blocker), await blocker.tryGet(`/works/${id}`)], [[], "403 blocked"]);
    assert.equal(await blocker.tryPost(`/works/${id}/plays`), "403 blocked");
    await reader.post("/reports", { kind: "work", id, reason: "offensive" });
    assert.match(operator("reports"), /Rude Name/);
    operator("rename", "work", id, "Plain Name");
    assert.doesNotMatch(JSON.stringify(await reader.get(`/works/${id}`)), /Rude/);
    operator("hide", "work", id);
    assert.equal((await author.post(`/works/${id}`, { file: map("Again") })).state, "hidden");
    assert.deepEqual([await titles(reader), await reader.tryGet(`/works/${id}`)], [[], "404 not_found"]);
    operator("unhide", "work", id);
    assert.deepEqual(await titles(reader), ["Again"]);
    operator("ban", author.id);
    assert.deepEqual([await titles(reader), await reader.tryGet(`/works/${id}`)], [[], "404 not_found"]);
  });

  test("a game goes on beside an endless proof, which another server takes over when the first stops", async () => {
    const server = await Server.create(WITHOUT_END);
    const author = await Player.create(server);
    const ids = [await publish(author, CROWDED), await publish(author, chapter()), await publish(author, chapter())];
    assert.equal(await author.tryPost("/works", { file: chapter() }), "409 too_many");
    await author.post(`/works/${ids.pop()}/withdraw`);
    assert.ok((await (await Game.create(server)).playOut(7)).outcome);
    assert.equal((await author.get(`/works/${ids[0]}`)).card.state, "checking");

    const options = { ...QUICKLY, database: server.database };
    const peer = isOnPostgres ? await Server.create(options) : undefined;
    if (peer) assert.equal((await checked(author, ids[1])).state, "published");
    assert.equal(await server.stop("SIGTERM"), 0);
    const moved = author.at(peer ?? (await Server.create(options)));
    const states = await Promise.all(ids.map(async (id) => (await checked(moved, id)).state));
    assert.deepEqual(states, ["refused", "published"]);
  });
});
