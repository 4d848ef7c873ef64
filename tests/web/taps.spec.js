// A second tap does no harm, and what cannot be taken back is asked about first.
import { expect, phone, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import * as player from "./support/player.js";

const { button, cell, doubleTap, follow, headline, press } = player;
const smallPhone = { ...phone, viewport: { width: 320, height: 568 } };

test("two taps remove one friend and block once, and both can be undone", async ({ visit, server }) => {
  const ana = await server.textClient("Ana");
  for (const name of ["Bia", "Caio"]) await player.befriend(ana, await server.textClient(name));
  const listed = async (list) => (await ana.rows(list)).map(({ name }) => name);
  const page = await visit();
  await player.logIn(page, "Ana");
  await follow(page, "Friends");
  await doubleTap(button(page, "Remove: Bia"), () => expect(button(page, "Remove: Bia")).toHaveCount(0));
  expect(await listed("friends")).toEqual(["Caio"]);
  await press(page, "Undo");

  await follow(page, "Bia");
  await doubleTap(button(page, "Block: Bia"), () => expect(button(page, "Unblock: Bia")).toBeVisible());
  await press(page, "Undo");
  await expect(page.locator(".pill.good")).toHaveText("Friends");
  expect([await listed("friends"), await listed("blocks")]).toEqual([["Bia", "Caio"], []]);
});

test("two taps, or a key that is held, spend one bomb", async ({ visit, server }) => {
  const rival = await server.textClient("Bia");
  const { match, code } = await rival.ask("create melee 2 clock=600");
  await rival.ask("ready");
  const page = await visit(`/match/${match}#${code}`);
  const round = (number) => expect(page.locator(".eyebrow")).toContainText(`Round ${number}`);
  await press(page, "Ready");
  await round(1);
  // The second time, the cell looks just as it did before.
  for (const next of [2, 3]) {
    await rival.ask("A1");
    await doubleTap(cell(page, "C3"), () => round(next));
    await expect(headline(page)).toHaveText("Pick a cell");
  }
  await rival.ask("A1");
  await cell(page, "D4").focus();
  await page.keyboard.down("Enter");
  await round(4);
  await page.keyboard.down("Enter");
  await expect(headline(page)).toHaveText("Pick a cell");

  await doubleTap(button(page, "Resign"), () => expect(page.getByRole("dialog")).toBeVisible());
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("with Fire at each tap, a tap fires once, at its own cell", async ({ visit }) => {
  const held = [];
  let release;
  const prepare = (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((line) => (line.includes("fire") ? held.push(line) : server.send(line)));
      release = () => held.forEach((line) => server.send(line));
    });
  const page = await visit("/", { prepare });
  await press(page, "Play solo");
  for (const name of ["E1", "E2"]) await cell(page, name).click();
  await page.getByLabel("Fire at each tap").check();
  await doubleTap(cell(page, "E1"));
  await cell(page, "E1").click({ force: true });
  await expect.poll(() => held).toEqual([expect.stringMatching(/ fire E1$/)]);
  release();
  await expect(headline(page)).toHaveText(/^\d hits?, \d in the water$/);
  await expect(cell(page, "E2")).toHaveAccessibleName("E2, marked");
});

test("on a small phone a line of chat hides no cell, and a tap on it shows the chat", async ({
  visit,
  server,
}) => {
  const [page, rival] = [await visit("/", smallPhone), await server.textClient("Bia")];
  await press(page, "Challenge a friend");
  await player.seatRival(page, rival);
  await press(page, "Ready");
  await rival.until(/^\* started /);
  await player.passTurn(rival, rival.last("started").match);
  await expect(headline(page)).toHaveText("Your turn");
  await rival.ask(`say ${"A long line of chat. ".repeat(10)}`);
  const [echo, sea] = [
    await page.locator(".echo").boundingBox(),
    await page.locator(".theirs").boundingBox(),
  ];
  expect(echo.y + echo.height).toBeLessThanOrEqual(sea.y);
  await page.touchscreen.tap(echo.x + echo.width / 2, echo.y + echo.height / 2);
  await expect(page.getByRole("log")).toBeInViewport();
  await expect(page.locator(".theirs .mark")).toHaveCount(0);
});

test("signing in offers a guest's games, and signing out of a match asks first", async ({
  visit,
  server,
}) => {
  const ana = await server.textClient("Ana");
  const page = await visit();
  const playAndSignIn = async () => {
    await press(page, "Play now");
    await player.resign(page);
    await expect(page.locator(".result")).toBeVisible();
    await player.logIn(page, "Ana");
  };
  await playAndSignIn();
  await press(page, "No, thanks");
  await press(page, "Play now");
  await expect(page.locator(".players")).toBeVisible();
  await page.goto(`${server.url}/account`);
  await press(page, "Sign out");
  await expect(page.getByRole("dialog")).toContainText("its clock will go on running");
  await inspect(page, "sign-out");
  await press(page.getByRole("dialog"), "Sign out");
  expect(await ana.rows("history")).toEqual([]);

  await playAndSignIn();
  await page.reload();
  await expect(button(page, "Bring along")).toBeVisible();
  await inspect(page, "bring-along");
  await press(page, "Bring along");
  await follow(page, "See");
  await expect(page.getByText("against Bot Alfa")).toHaveCount(1);
});
