// A server that lies is made by rewriting what the real one sends.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { parseLine } from "../../src/web/protocol/lines.js";
import { checkFairPlay, sworn, testimony } from "../../src/web/state/fair_play.js";
import { learnModes } from "../../src/web/state/modes.js";
import { expect, forging, test } from "./support/fixtures.js";
import * as player from "./support/player.js";

test("a hit that was called water is caught", async ({ visit, server }) => {
  const deny = (text) =>
    text.replace(/(\* shot .*seat=0 cell=A1) result=hit(.*?) target=1/, "$1 result=water$2");
  const page = await visit("/", forging(deny));
  await player.startDuel(page, await server.textClient());
  await player.fireAt(page, "A1");
  await expect(player.cell(page, "A1")).toHaveAccessibleName("A1, water");
  await player.resign(page);
  await expect(page.getByText("This match was not fair")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("differs from what it said");
});

test("a ship that moved is caught after a reload, though the record was rehashed", async ({
  visit,
  server,
}) => {
  const rival = await server.textClient();
  const move = (text) => text.replace(/(fleets=\S*\/\S*)I1\+I2/, "$1J1+J2");
  const rehash = (text) => {
    const over = /^= over .*$/m.exec(text);
    if (!over) return text;
    const { salt, fleets } = parseLine(over[0]).fields;
    return text.replace(/commit=\w+/, `commit=${sha256(`${salt}|${fleets}|`)}`);
  };
  const page = await visit(
    "/",
    forging((text) => rehash(move(text))),
  );
  await player.startDuel(page, rival);
  await player.resign(page);
  await expect(page.getByText("This match was not fair")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("does not have the hash");
});

function sha256(text) {
  return createHash("sha256").update(text).digest("hex");
}

const folder = new URL("../fair_play/", import.meta.url);
const causes = {
  hash: "hash",
  layout: "layout",
  fleet: "dealt",
  turn: "play",
  answer: "play",
  score: "play",
  story: "record",
};

test("each of the shared records gets its verdict", async ({ server }) => {
  const client = await server.textClient();
  await client.ask("modes");
  learnModes({ rows: client.transcript.map(parseLine).filter(({ sort }) => sort === "=") });

  // The page judges a match only once it has ended, and by its replay.
  const names = readdirSync(folder).filter((name) => /^(?!melee-own-view).*\.txt$/.test(name));
  expect(names.length).toBeGreaterThan(60);
  for (const name of names) {
    const text = readFileSync(new URL(name, folder), "utf8");
    const [, wanted, cause] = /^verdict=(\S+)(?: cause=(\S+))?/m.exec(text);
    if (wanted === "unchecked") continue;
    const lines = text
      .split("\n")
      .map(parseLine)
      .filter((line) => line && line.kind in sworn);
    const [heard, replay] = ["*", "="].map((sort) => lines.filter((line) => line.sort === sort));
    const { fault, witnessed } = checkFairPlay(
      replay.length ? replay : heard,
      heard,
      heard[0] && testimony(heard[0]),
    );
    expect.soft(fault ? "foul" : witnessed ? "fair" : "answers-only", name).toBe(wanted);
    if (cause !== "impossible") expect.soft(causes[fault], name).toBe(cause);
  }
});
