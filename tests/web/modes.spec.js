// The page has no copy of the games: it offers and draws what the server describes.
import { rulesOf } from "../../src/web/state/modes.js";
import { nudged, turned } from "../../src/web/state/placement.js";
import { expect, forging, test } from "./support/fixtures.js";
import * as player from "./support/player.js";

const { choose, fireAt, follow, headline, press } = player;

test("a mode with a name that the page has never heard is offered, played, checked and ranked", async ({
  visit,
}) => {
  const page = await visit(
    "/",
    forging(
      (text) => text.replaceAll("mode=duel", "mode=skirmish").replace("title=Duel", "title=Skirmish"),
      (text) => text.replace("skirmish", "duel"),
    ),
  );
  await choose(page, "Skirmish", "Computer");
  await expect(headline(page)).toHaveText("Place your fleet");
  await press(page, "Ready");
  await fireAt(page, "J10");
  await expect(page.locator(".ours .tally")).toHaveAccessibleName("5 ships afloat");
  await player.resign(page);
  await expect(page.getByText("Fair play verified")).toBeVisible();
  await follow(page, "Replay");
  await expect(page.locator(".coach-card")).toBeVisible();
  await follow(page, "Rankings");
  await page.goto(new URL("/rankings/skirmish", page.url()).href);
  await expect(page.getByText("Nobody has a rating yet.")).toBeVisible();
});

test("a lobby has the size of its own match", async ({ visit }) => {
  const widen = (text) => text.replace(/(ok create .*)rows=10 cols=10/, "$1rows=11 cols=14");
  const page = await visit("/", forging(widen));
  await press(page, "Challenge a friend");
  await expect(page.locator(".ruler.across span")).toHaveCount(14);
  await expect(page.locator(".ruler.down span").last()).toHaveText("K");
});

test("bent ships turn, and keep their distance where they may not touch", () => {
  const rules = rulesOf({ mode: "custom", rows: "5", cols: "7", touch: "no" });
  const match = { rules, fleet: [["A1", "B1", "B2", "B3", "C1"], ["D6", "E5", "E7"], ["A5"]] };
  expect(turned(match, 0)).toEqual(["A1", "A2", "A3", "B2", "C2"]);
  expect(turned(match, 1)).toEqual(["C5", "D6", "E5"]);
  expect(nudged(match, 2, { row: 0, col: -1 })).toEqual(["A5"]);
  expect(nudged(match, 2, { row: 0, col: 1 })).toEqual(["A6"]);
});

test("the games come without moving anything, and are there at once on the next visit", async ({ visit }) => {
  let release;
  let answer = new Promise((resolve) => (release = resolve));
  const prepare = (page) =>
    page.routeWebSocket("**/ws", (socket) => answer.then(() => socket.connectToServer()));
  const page = await visit("/", { prepare });
  await expect(player.button(page, "Play now")).toBeVisible();
  await expect(page.locator(".mode, .promise")).toHaveCount(0);
  const before = await page.locator(".hero").boundingBox();
  release();
  await expect(page.locator(".mode h2")).toHaveText(["Duel", "Solo", "Minefield", "Melee"]);
  expect(await page.locator(".hero").boundingBox()).toEqual(before);

  answer = new Promise(() => {});
  await page.reload();
  await expect(page.locator(".mode")).toHaveCount(4);
});
