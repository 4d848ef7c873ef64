import { expect, phone, test } from "./support/fixtures.js";
import * as player from "./support/player.js";

const { cell, fireAt, follow, games, headline, newTab, press } = player;

test("what is done on one device shows on the other", async ({ visit, server }) => {
  const rival = await server.textClient("Bia");
  const [desk, pocket] = [await visit(), await visit("/", phone)];
  await player.register(desk, "Ana");
  await player.logIn(pocket, "Ana");
  await press(desk, "Challenge a friend");
  await games(pocket).getByRole("link").click();
  const fleet = (page) =>
    page.locator(".handle").evaluateAll((ships) => ships.map((ship) => ship.ariaLabel).join());
  const dealt = await fleet(desk);
  await press(pocket, "Shuffle");
  await expect.poll(() => fleet(desk)).not.toBe(dealt);
  await expect.poll(() => fleet(pocket)).toBe(await fleet(desk));
  await press(pocket, "Ready");
  await expect(desk.locator(".seats")).toContainText("Ready");

  await player.seatRival(desk, rival);
  await player.passTurn(rival, rival.last("started").match);
  await fireAt(desk, "A1");
  await expect(cell(pocket, "A1")).toHaveAccessibleName(/hit/);
  await press(pocket, "Good luck!");
  await expect(desk.getByRole("log")).toHaveText("Ana Good luck!");
  await desk.reload();
  await expect(desk.getByRole("log")).toHaveText("Ana Good luck!");
  await player.resign(pocket);
  await expect(desk.getByText("Fair play verified")).toBeVisible();
  await press(pocket, "Rematch");
  await follow(desk, "Go to the rematch");
  await expect(desk).toHaveURL(pocket.url());
  await press(desk, "Leave");
  await expect(pocket.locator(".hero")).toBeVisible();
});

test("the page offers the match that a program plays, and leaves it alone", async ({ visit, server }) => {
  const [program, rival] = [await server.textClient("Ana"), await server.textClient("Bia")];
  const { match, code } = await program.ask("create duel clock=600");
  await rival.ask(`join ${match} ${code}`);
  const page = await visit();
  await player.logIn(page, "Ana");
  for (const client of [program, rival]) await client.ask("ready");
  await player.passTurn(rival, match);
  await expect(games(page)).toHaveText(/BiaYour turnDuel · Live/);
  await press(page, "Play now");
  await expect(page.getByRole("dialog")).toContainText("Finish or leave");
  await follow(page, "Back to your match");
  await expect(headline(page)).toHaveText("Your turn");
  await program.ask("fire A1");
  await expect(cell(page, "A1")).toHaveAccessibleName(/water|hit/);
  await page.close();
  await rival.ask("fire A1");
  await program.ask("fire A2");
  expect(rival.transcript.filter((line) => line.startsWith("* away"))).toEqual([]);
});

test("tabs sign in and out together, and a ninth waits for room", async ({ visit }) => {
  const first = await visit();
  await press(first, "Play now");
  await fireAt(first, "A1");
  const second = await newTab(first);
  await fireAt(second, "A2");
  await player.register(first, "Ana");
  await expect(second.locator(".me")).toHaveText("Ana");

  await first.evaluate(async () => {
    window.others = Array.from({ length: 6 }, () => new WebSocket(`ws://${location.host}/ws`));
    const signIn = (socket) =>
      new Promise((resolve) => {
        socket.onopen = () => socket.send(`set shared=on\nresume ${localStorage["naval.token"]}`);
        socket.onmessage = ({ data }) => data.includes("ok resume") && resolve();
      });
    await Promise.all(window.others.map(signIn));
  });
  const ninth = await newTab(second);
  await expect(headline(ninth)).toHaveText("Naval is open in too many places");
  await first.reload();
  await expect(first.locator(".me")).toHaveText("Ana");
  await press(ninth, "Connect again");
  await fireAt(ninth, "A3");

  await first.goto(new URL("/account", first.url()).href);
  await press(first, "Sign out");
  await press(first.getByRole("dialog"), "Sign out");
  await expect(second.locator(".hero")).toBeVisible();
  await expect(second.locator(".me")).toHaveText("Sign in");
});

test("a device is told when its session or its account is ended elsewhere", async ({ visit, server }) => {
  const elsewhere = await server.textClient("Ana");
  const page = await visit();
  await player.logIn(page, "Ana");
  await elsewhere.ask(`password ${player.password}`);
  await expect(page.getByText("Your session has ended")).toBeVisible();
  await player.logIn(page, "Ana");
  await elsewhere.ask(`unregister ${player.password}`);
  await expect(page.getByText("Your account is deleted.")).toBeVisible();
  await expect(page.locator(".me")).toHaveText("Sign in");
});
