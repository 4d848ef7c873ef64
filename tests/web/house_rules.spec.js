// The duel by other rules: choosing them, placing bent ships, salvos, and large boards.
import { expect, forging, phone, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import * as player from "./support/player.js";

const { button, cell, choose, follow, headline, press } = player;

const duelCard = (page) => page.getByRole("region", { name: "Duel" });
const left = (page) => page.locator(".salvo p");
const handle = (page, name) => page.getByRole("button", { name });

async function chooseRules(page, title, scope = duelCard(page)) {
  await scope.getByRole("button", { name: /^Rules: / }).click();
  await page.getByRole("radio", { name: new RegExp(`^${title}`) }).check();
  return page.getByRole("dialog");
}

/** The page joins a text client's custom duel. Both have the same fleet. */
async function meet(visit, server, rules, fleet, options) {
  const rival = await server.textClient();
  const { match, code } = await rival.ask(`create custom ${rules} clock=600`);
  const own = await server.textClient("Ana", "shared=on");
  const token = /token=(\S+)/.exec(own.transcript.join("\n"))[1];
  await own.ask(`join ${match} ${code}`);
  for (const client of [rival, own]) await client.ask(`place ${fleet}`);
  const prepare = (page) => page.addInitScript((token) => localStorage.setItem("naval.token", token), token);
  const page = await visit(`/match/${match}`, { ...options, prepare });
  /** The first shot goes by lot. If it fell to the rival, it fires this order. */
  const start = async (order) => {
    for (const client of [rival, own]) await client.ask("ready");
    if ((await rival.ask("board")).turn === "0") await rival.ask(`fire ${order}`);
    await expect(headline(page)).toHaveText("Your turn");
  };
  return { page, rival, start };
}

async function middleOf(page, name, side) {
  const { x, y, width, height } = await page.locator(".waters").first().boundingBox();
  return [x + ((name.slice(1) - 0.5) * width) / side, y + ((name.charCodeAt(0) - 64.5) * height) / side];
}

test("rules are chosen on the duel's card, remembered, and kept by a rematch", async ({ visit }) => {
  const page = await visit();
  await expect(page.locator(".mode")).toHaveCount(4);
  await chooseRules(page, "Brazilian");
  await expect(page.locator(".variant .scene")).toHaveCount(6);
  await inspect(page, "choice-of-rules");
  await page.reload();
  await press(page, "Play now");
  await expect(page.locator(".theirs .cell")).toHaveCount(225);
  await player.resign(page);
  await expect(page.getByText("Fair play verified")).toBeVisible();
  await press(page, "Rematch");
  await expect(page.locator(".handle")).toHaveCount(15);
  await follow(page, "Rankings");
  await expect(page.locator(".tabs [aria-current]")).toHaveText(["Duel", "Brazilian"]);
  await expect(page.getByRole("link", { name: "Custom" })).toHaveCount(0);
});

test("rules that the page has never heard of join the choice", async ({ visit }) => {
  const rename = (text) =>
    text
      .replaceAll("mode=russian", "mode=polish")
      .replace(/title="?Russian/, (title) => title.replace("Russian", "Polish"));
  const page = await visit(
    "/",
    forging(rename, (text) => text.replace("polish", "russian")),
  );
  await press(await chooseRules(page, "Polish"), "Computer");
  await expect(page.locator(".facts li")).toHaveText([
    "10×10",
    "10 ships",
    "No touching",
    "A hit fires again",
  ]);
});

test("the editor previews a fleet, says when it cannot fit, and its link shows the rules", async ({
  visit,
}) => {
  const page = await visit("/", phone);
  const editor = await chooseRules(page, "Custom");
  await expect(editor.locator(".preview .ship")).toHaveCount(5);
  await editor.getByLabel("Rows").fill("5");
  await editor.getByLabel("Columns").fill("5");
  await editor.getByLabel("Ships may touch").uncheck();
  await expect(editor.locator(".verdict.refusal")).toBeInViewport();
  await expect(editor.locator(".preview .ship")).toHaveCount(0);
  await editor.getByLabel("Rows").fill("9");
  await editor.getByLabel("Columns").fill("12");
  await press(editor.getByRole("group", { name: "Ships shaped like a V" }), "One more");
  await editor.getByLabel("A hit fires again").check();
  await editor.getByRole("radio", { name: "2", exact: true }).check();
  await expect(editor.getByLabel("A hit fires again")).not.toBeChecked();
  await expect(editor.locator(".preview .ship")).toHaveCount(6);
  await expect(button(editor, "Anyone")).toHaveCount(0);
  await inspect(page, "custom-rules");

  await page.reload();
  await page.getByRole("radio", { name: "Slow (days)" }).check();
  await choose(page, "Duel", "Friend");
  const friend = await visit(await player.linkOf(page), phone);
  await expect(friend.locator(".rules")).toContainText("9×12");
  await expect(friend.locator(".briefing .scene > .icon")).toHaveCount(0);
  await press(friend, "Join");
  await expect(friend.locator(".facts li")).toHaveText(["9×12", "6 ships", "No touching", "2 shots a turn"]);
  await expect(friend.locator(".facts")).toBeInViewport();
  await inspect(friend, "house-rules-lobby");
});

test("bent ships are placed by mouse, keys and finger, clear of the forbidden cells", async ({
  visit,
  server,
}) => {
  const rules = "size=8x8 fleet=T,V,1 touch=no";
  const { page } = await meet(visit, server, rules, "A1+B1+C1+B2+B3 F2+G1+G3 A8", { hasTouch: true });
  const drag = async (from, to) => {
    await page.mouse.move(...(await middleOf(page, from, 8)));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(page, to, 8)), { steps: 2 });
  };
  await drag("A8", "C4");
  await expect(page.locator(".theatre .shade")).toBeVisible();
  await expect(page.locator(".ship.blocked")).toBeVisible();
  await page.mouse.up();
  await expect(page.locator(".theatre .shade")).toHaveCount(0);
  await drag("A8", "A6");
  await page.mouse.up();
  await drag("G3", "G7");
  await page.mouse.up();
  await handle(page, "Ship on F6, G5, and G7").press("ArrowDown");
  await expect(page.locator(".theatre .shade")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("r");
  await page.touchscreen.tap(...(await middleOf(page, "B2", 8)));
  await expect(handle(page, "Ship on A1, A2, A3, B2, and C2")).toBeVisible();
  await page.reload();
  for (const cells of ["A1, A2, A3, B2, and C2", "F5, G6, and H5", "A6"])
    await expect(handle(page, `Ship on ${cells}`)).toBeVisible();
});

test("a ship in the crook of a bent one can be taken", async ({ visit, server }) => {
  const { page } = await meet(visit, server, "size=8x8 fleet=1,V", "A2+B1+B3 B2");
  await page.mouse.click(...(await middleOf(page, "B2", 8)));
  await expect(handle(page, "Ship on B2")).toBeFocused();
});

test("a salvo is marked, changed and fired, and is checked and coached as one", async ({ visit, server }) => {
  const rules = "size=6x6 fleet=2,1,1 touch=no shots=ships";
  const { page, rival, start } = await meet(visit, server, rules, "A1-A2 C4 F6", phone);
  await start("F1 F2 F3");
  await expect(left(page)).toHaveText("3 cells left to mark");
  for (const name of ["C4", "E1"]) await cell(page, name).tap();
  await button(page, "Fire").tap({ force: true });
  await page.reload();
  await expect(left(page)).toHaveText("C4 E1 1 cell left to mark");
  for (const name of ["E1", "A1", "E2", "E3"]) await cell(page, name).tap();
  await expect(left(page)).toHaveText("C4 A1 E3 Ready to fire");
  await inspect(page, "salvo");
  await player.doubleTap(button(page, "Fire"));
  await expect(page.locator(".logbook li").last()).toContainText("You fired at C4: sunk, A1: hit, E3: water");
  await expect(cell(page, "B3")).toHaveAccessibleName("B3, no ship can be here");
  await expect(cell(page, "B1")).toHaveAccessibleName("B1");

  await rival.ask("fire C4 D1");
  await expect(left(page)).toHaveText("2 cells left to mark");
  for (const name of ["A2", "F6"]) await cell(page, name).press("Enter");
  await button(page, "Fire").press("Enter");
  await expect(headline(page)).toHaveText("Victory!");
  await expect(page.getByText("Fair play verified")).toBeVisible();
  await follow(page, "Replay");
  await press(page, "To the end");
  await expect(page.locator(".advice")).toContainText("Hits to expect");
  await expect(page.locator(".sea .coach")).toHaveCount(2);
});

test("cells of a salvo that have one answer are told together", async ({ visit, server }) => {
  const { page, rival, start } = await meet(visit, server, "size=6x6 fleet=3 shots=5", "A1-A3");
  await start("F1 F2 F3 F4 F5");
  for (const name of ["B1", "B2", "A1", "A2", "B3"]) await cell(page, name).click();
  await press(page, "Fire");
  const newest = page.locator(".logbook li").last();
  await expect(newest).toContainText("You fired at B1 B2: water, A1 A2: hit, B3: water");
  await rival.ask("fire E1 E2 E3 E4 E5");
  await expect(newest).toContainText("fired at E1 E2 E3 E4 E5: water");
});

test("on 16×16 a finger fires only at the cell that it confirms, either way up", async ({
  visit,
  server,
}) => {
  const { page, rival, start } = await meet(
    visit,
    server,
    "size=16x16 fleet=8,1 again=yes",
    "P9-P16 A1",
    phone,
  );
  await start("H8");
  for (const [viewport, tapped, meant] of [
    [phone.viewport, "O16", "P16"],
    [{ width: 740, height: 340 }, "O15", "P15"],
  ]) {
    await page.setViewportSize(viewport);
    await cell(page, tapped).tap();
    await expect(left(page)).toHaveText(`${tapped} Ready to fire`);
    await button(page, "Move the mark down").tap();
    for (const part of [page.locator(".theirs .waters"), button(page, "Fire")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await button(page, "Fire").tap();
    expect(await rival.until(/^\* shot .*seat=1/)).toContain(`cell=${meant} result=hit`);
  }
  await player.resign(page);
  await expect(page.getByText("Fair play verified")).toBeVisible();
});

test("a tournament is organised by custom rules", async ({ visit, server }) => {
  const page = await visit();
  await player.register(page, "Ana");
  await page.goto(`${server.url}/tournaments/new`);
  await page.getByLabel("Title").fill("Family cup");
  const editor = await chooseRules(page, "Custom", page);
  await press(editor, "Portuguese");
  await editor.getByLabel("Columns").fill("13");
  await press(editor, "Done");
  await press(page, "Create the tournament");
  await expect(page.locator(".tournament header")).toContainText("10×13 · 11 ships · No touching");
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("10×13");
  const shown = await (await server.textClient()).ask("tournament show 1");
  expect(shown).toMatchObject({ mode: "custom", size: "10x13", fleet: "T,4,3,3,2,2,2,1,1,1,1", shots: "3" });
});
