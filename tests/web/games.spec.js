import { expect, phone, test } from "./support/fixtures.js";
import * as player from "./support/player.js";

const { cell, choose, fireAt, follow, headline, playOn, press } = player;
const figure = (page, label) => page.locator(".figure", { hasText: label }).locator("strong");
const handle = (page, size) => page.getByRole("button", { name: `Ship of ${size},` }).first();

test("the first shot is two clicks away, and registering keeps the game", async ({ visit }) => {
  const page = await visit();
  await press(page, "Play now");
  await fireAt(page, "E5");
  await expect(page).toHaveTitle("● Your turn · Naval");

  await player.register(page, "João");
  await page.getByRole("link", { name: "Back to your match" }).click();
  await expect(page.locator(".players")).toContainText("João");
  await expect(cell(page, "E5")).toHaveAccessibleName(/water|hit/);
  await fireAt(page, "E6");
});

test("a whole solo, marked and typed, ends in a signed high score", async ({ visit }) => {
  const page = await visit();
  const order = page.getByLabel("Cells to fire at");
  await press(page, "Play solo");
  for (const name of ["C3", "C4", "C5", "C6", "C5"]) await cell(page, name).click();
  await expect(order).toHaveValue("C4 C6");

  await order.fill("A1 Z99");
  await press(page, "Fire");
  await expect(page.getByRole("alert")).toContainText("Z99");
  await expect(order).toHaveValue("A1 Z99");

  await order.fill(" A1 j10,B3 ");
  await order.press("Enter");
  await expect(figure(page, "Shots")).toHaveText("3");
  const hits = await page.locator(".mark.hit").count();
  await expect(figure(page, "Accuracy")).toHaveText(["0%", "33%", "67%", "100%"][hits]);
  await expect(figure(page, "Afloat")).toHaveText(`${100 - 4 * hits}%`);

  // Set aside and taken up again by its address.
  await page.reload();
  await expect(figure(page, "Shots")).toHaveText("3");
  await player.finishSolo(page);
  await expect(page.locator(".stage .ship.sunk")).toHaveCount(11);
  await expect(page.getByText("Fair play verified")).toBeVisible();

  const result = page.url();
  const signature = `<img src=x onerror="f()"> \\é`;
  await page.getByLabel("Sign it as").fill(signature);
  await press(page, "Sign");
  await expect(page.locator("tr.own .name")).toHaveText(signature);
  await follow(page, "Rankings");
  await follow(page, "Solo");
  await expect(page.locator("td .name")).toHaveText(signature);
  await expect(page.locator("main img")).toHaveCount(0);

  await player.register(page, "Ana");
  await page.goto(result);
  await expect(page.getByText("A high score: number 1")).toBeVisible();
});

test("a link seats a friend, and they play a whole minefield and its rematch", async ({ visit }) => {
  const host = await visit();
  expect(await host.evaluate(() => [typeof crypto.subtle, typeof navigator.clipboard])).toEqual([
    "undefined",
    "undefined",
  ]);
  await choose(host, "Minefield", "Friend");
  await press(host, "Copy link");
  await expect(host.getByText("Link copied.")).toBeVisible();
  const link = await player.linkOf(host);

  const friend = await visit(link, phone);
  const markup = `<script>alert("x")</script> & <b>a="b\\"</b>`;
  await expect(friend.getByRole("grid")).toBeVisible();
  await host.getByLabel("Say something").focus();
  await host.keyboard.press("Control+V");
  await host.keyboard.press("Enter");
  await expect(friend.getByRole("log")).toContainText(link);
  await friend.getByLabel("Say something").fill(markup);
  await press(friend, "Send");
  await expect(host.getByRole("log")).toContainText(markup);
  await expect(host.locator(".chat b, .chat script")).toHaveCount(0);

  // The seats are full, so a third person watches, and sees no ship.
  const watcher = await visit(link);
  await expect(watcher.locator(".eyebrow")).toHaveText("Minefield · Watching");
  await expect(watcher.locator(".stage .ship")).toHaveCount(0);
  await expect(host.locator(".stage .ship")).toHaveCount(6);

  await Promise.all([playOn(host), playOn(friend)]);
  for (const page of [host, friend, watcher])
    await expect(page.getByText("Fair play verified")).toBeVisible();
  const headlines = [await headline(host).textContent(), await headline(friend).textContent()];
  expect(headlines.sort()).toEqual(["Victory!", expect.stringMatching(/^guest-\d+ wins$/)]);
  await expect(watcher.locator(".stage .ship")).toHaveCount(12);

  await press(host, "Rematch");
  await press(friend, "Accept rematch");
  await expect(host.locator(".players")).toBeVisible();
  await expect(friend).toHaveURL(host.url());
  expect(host.url()).not.toBe(link);
});

test("a whole melee against a text client and a classic client", async ({ visit, server }) => {
  const classic = server.classicClient();
  await classic.until(/\+/);
  classic.send("pronto");
  const text = await server.textClient("Bia");
  await text.ask("find melee");
  await text.ask("ready");

  const page = await visit();
  await choose(page, "Melee", "Anyone");
  await expect(page.getByText("3 / 10")).toBeVisible();
  await press(page, "Start");

  const sweep = [0, 1, 2, 3, 4].flatMap((row) => [0, 1, 2, 3, 4].map((col) => [row, col]));
  for (const [row, col] of sweep) classic.send(`${row} ${col}`);
  const textPlays = async () => {
    for (const [row, col] of sweep.reverse()) {
      if ((await text.until(/^\* (round|over) /)).startsWith("* over")) return;
      text.send(`fire ${"ABCDE"[row]}${col + 1}`);
    }
    await text.until(/^\* over /);
  };
  await Promise.all([playOn(page), textPlays()]);

  await expect(page.getByText("Fair play verified")).toBeVisible();
  const points = text.last("over").points.split(",");
  expect(await classic.until(/^score/)).toBe(`score ${points[0]}`);
  for (const [seat, score] of points.entries()) {
    await expect(page.locator(`.result li:has(.seat-${seat}) .points .unseen`)).toHaveText(
      score === "1" ? "1 point" : `${score} points`,
    );
  }
  await expect(page.getByRole("grid")).toHaveCount(3);
});

test("a duel by keyboard alone, and its replay", async ({ visit, server }) => {
  const page = await visit();
  const rival = await server.textClient("Bia");
  await press(page, "Challenge a friend");
  await player.seatRival(page, rival);

  const lie = async () => (await handle(page, 2).getAttribute("aria-label")).match(/[A-J]\d+/g);
  const isUpright = ([from, to]) => from[0] !== to[0];
  const before = await lie();
  await handle(page, 2).press("Enter");
  await expect.poll(async () => isUpright(await lie())).toBe(!isUpright(before));
  const turned = await lie();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]) {
    if (`${await lie()}` === `${turned}`) await page.keyboard.press(key);
  }
  const placed = await lie();
  expect(placed).not.toEqual(turned);
  player.keepFiring(rival);
  await player.button(page, "Ready").press("Enter");

  await page.locator(".theirs [tabindex='0']").focus();
  let [row, col] = [0, 1];
  for (const target of player.knownCells) {
    for (; row < target.charCodeAt(0) - 65; ++row) await page.keyboard.press("ArrowDown");
    if (target[1] === "1") await page.keyboard.press("Home");
    for (col = target[1] === "1" ? 1 : col; col < Number(target[1]); ++col)
      await page.keyboard.press("ArrowRight");
    await expect(page.locator(".cell.open:focus")).toHaveAccessibleName(target);
    await page.keyboard.press("Enter");
    await expect(cell(page, target)).toHaveAccessibleName(/hit/);
  }
  await expect(headline(page)).toHaveText("Victory!");
  await expect.poll(() => rival.transcript.join("\n")).toContain(placed.join("+"));

  await follow(page, "Replay");
  await expect(page.locator(".stage .mark")).toHaveCount(0);
  await page.getByRole("slider").press("ArrowRight");
  await press(page, "One move on");
  await expect(page.locator(".stage .mark")).toHaveCount(2);
  await expect(page.getByRole("gridcell", { name: "the coach's choice" })).toHaveCount(1);
  await expect(page.locator(".judged.seat-0 .chart .taken")).toHaveCount(17);

  // The address has the code, so a stranger may see it too.
  const stranger = await visit(page.url());
  await press(stranger, "To the end");
  await expect(stranger.locator(".sea .ship.sunk.seat-1")).toHaveCount(5);
  await expect(stranger.getByText("The record checks out")).toBeVisible();
  await page.goBack();
  await expect(headline(page)).toHaveText("Victory!");
});

test("on a phone, in Portuguese, a finger turns and drags a ship", async ({ visit }) => {
  const page = await visit("/", { ...phone, locale: "pt-BR" });
  await page.getByRole("region", { name: "Duelo" }).getByRole("button", { name: "Computador" }).tap();
  const ship = page.getByRole("button", { name: "Navio de 2," });
  const lie = async () => (await ship.getAttribute("aria-label")).match(/[A-J]\d+/g);
  const before = await lie();
  await ship.tap();
  await expect.poll(lie).not.toEqual(before);

  const sea = await page.locator(".handles").boundingBox();
  const boxes = await Promise.all((await page.locator(".handle").all()).map((each) => each.boundingBox()));
  const middle = (name) => ({
    x: sea.x + ((Number(name.slice(1)) - 0.5) * sea.width) / 10,
    y: sea.y + ((name.charCodeAt(0) - 64.5) * sea.height) / 10,
  });
  const isFree = ({ x, y }) =>
    !boxes.some((box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);
  const [from, to] = await lie();
  const step = player.allCells.indexOf(to) - player.allCells.indexOf(from);
  const index = player.allCells.findIndex(
    (name, at) => at < 90 && at % 10 < 9 && [name, player.allCells[at + step]].map(middle).every(isFree),
  );
  const target = [player.allCells[index], player.allCells[index + step]];

  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [middle(from)] });
  await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [middle(target[0])] });
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(lie).toEqual(target);

  await press(page, "Pronto");
  await expect(page.locator(`.ours [data-cell="${target[0]}"]`)).toHaveAccessibleName(/navio/);
  await page.locator(".cell.open[data-cell=J10]").tap();
  await expect(cell(page, "J10")).toHaveAccessibleName(/água|acerto/);
  await expect(page.locator(".theirs .board")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".ours .board")).toBeInViewport({ ratio: 0.9 });
});
