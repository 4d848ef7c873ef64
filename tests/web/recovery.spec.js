import { expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import * as player from "./support/player.js";

const { cell, choose, fireAt, headline, press } = player;

test("a match goes on after the server is killed and started again", async ({ visit, server, relay }) => {
  const page = await visit(relay.url);
  await press(page, "Play now");
  await fireAt(page, "B2");
  await server.stop("SIGKILL");
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await expect(page.locator(".cell.open")).toHaveCount(0);

  await server.start();
  await fireAt(page, "C3");
  await expect(cell(page, "B2")).toHaveAccessibleName(/water|hit/);
  await player.resign(page);
  await expect(page.getByText("Fair play verified")).toBeVisible();
});

test("a private match waits for its creator, who catches up after losing the network", async ({
  visit,
  server,
  relay,
}) => {
  const host = await visit(relay.url);
  await choose(host, "Minefield", "Friend");
  const link = (await player.linkOf(host)).replace(relay.url, server.url);
  relay.cut();
  const friend = await visit(link);
  await expect(headline(friend)).toHaveText("Waiting for a player to come back");

  relay.mend();
  await expect(host.locator(".players")).toBeVisible();
  relay.cut();
  await expect(friend.locator(".players")).toContainText("Away");
  await player.resign(friend);
  relay.mend();
  await expect(headline(host)).toHaveText("Victory!");
  await expect(host.getByText("Fair play verified")).toBeVisible();
});

test("a private link survives a restart, and its host can free a seat", async ({ visit, server, relay }) => {
  const host = await visit(relay.url);
  await press(host, "Challenge a friend");
  const link = await player.linkOf(host);
  await server.stop();
  await server.start();
  const friend = await visit(link);
  await host.getByRole("button", { name: "Free the seat of" }).click();
  await press(host, "Free the seat");
  await expect(friend.getByText("The host has freed your seat.")).toBeVisible();
  await expect(headline(host)).toHaveText("Waiting for an opponent");
});

test("a search for an opponent is taken up again, and a lobby survives a reload", async ({
  visit,
  server,
  relay,
}) => {
  const page = await visit(relay.url);
  await choose(page, "Duel", "Anyone");
  await expect(headline(page)).toHaveText("Looking for players…");
  const first = page.url();
  await server.stop("SIGTERM");
  await server.start();
  await expect(page).not.toHaveURL(first);
  await expect(headline(page)).toHaveText("Looking for players…");

  await press(page, "Leave");
  await choose(page, "Melee", "Friend");
  await press(page, "Hard");
  await expect(page.getByText("2 / 10")).toBeVisible();
  const link = await player.linkOf(page);
  await page.reload();
  await expect(page.getByText("2 / 10")).toBeVisible();
  expect(await player.linkOf(page)).toBe(link);
  await expect(page.locator(".stage .ship")).toHaveCount(3);
});

test("Back takes up a solo that was set aside, and a link offers to leave another lobby", async ({
  visit,
  server,
}) => {
  const page = await visit();
  await press(page, "Play solo");
  await page.getByLabel("Fire at each tap").check();
  await fireAt(page, "A1");
  await player.follow(page, "Play");
  await press(page, "Play now");
  await player.resign(page);
  await press(page, "Rematch");
  await press(page, "Leave");
  await expect(page.locator(".hero")).toBeVisible();
  await page.evaluate(() => history.go(-3));
  await expect(cell(page, "A1")).toHaveAccessibleName(/water|hit/);
  await fireAt(page, "A2");

  await player.follow(page, "Sign in");
  await expect(page.getByText("against Bot Alfa")).toBeVisible();
  await player.follow(page, "Play");
  await press(page, "Challenge a friend");
  await expect(headline(page)).toHaveText("Waiting for an opponent");
  const { match, code } = await (await server.textClient("Bia")).ask("create duel");
  await page.goto(`${server.url}/match/${match}#${code}.`);
  await press(page, "Leave it, and join this one");
  await expect(page.locator(".seats")).toContainText("Bia");
});

test("another game asks before it ends a link that was sent", async ({ visit }) => {
  const page = await visit();
  await press(page, "Challenge a friend");
  const link = await player.linkOf(page);
  await page.goBack();
  await press(page, "Challenge a friend");
  await expect(page.getByRole("dialog")).toContainText("stop working");
  await inspect(page, "give-up");
  await player.follow(page.getByRole("dialog"), "Back to your match");
  expect(await player.linkOf(page)).toBe(link);

  await page.goBack();
  await press(page, "Play now");
  await press(page, "Leave it, and go on");
  await fireAt(page, "B2");
});

test("a match against the computer gives way to another game, and to a link", async ({ visit, server }) => {
  const page = await visit();
  await press(page, "Play now");
  await fireAt(page, "B2");
  await page.goBack();
  await press(page, "Play now");
  await expect(page.getByRole("dialog")).toContainText("lose to the computer");
  await press(page, "Leave it, and go on");
  await fireAt(page, "B2");

  const { match, code } = await (await server.textClient("Bia")).ask("create duel");
  await page.goto(`${server.url}/match/${match}#${code}`);
  await press(page, "Leave it, and join this one");
  await expect(page.locator(".seats")).toContainText("Bia");
});

test("a turn that runs out is told, and three put the player out", async ({ visit, server }) => {
  const rival = await server.textClient("Bia");
  const { match, code } = await rival.ask("create duel clock=1");
  await rival.ask("ready");
  const page = await visit(`/match/${match}#${code}`);
  await press(page, "Ready");
  await expect(page.locator(".result")).toContainText("Timed out");
  await expect(page.getByRole("list", { name: "Logbook" })).toContainText("Your time ran out");
  await expect(page.getByText("Fair play verified")).toBeVisible();
});

test("the page shows a notice, stays away when kicked, and reloads for a new version", async ({ visit }) => {
  let socket;
  let upgraded = false;
  const prepare = (page) =>
    page.routeWebSocket("**/ws", (routed) => {
      socket = routed;
      routed
        .connectToServer()
        .onMessage((text) => routed.send(upgraded ? text.replace("server=naval/", "server=naval/9") : text));
    });
  const page = await visit("/", { prepare });
  await press(page, "Play solo");
  await expect(page.getByRole("grid")).toBeVisible();
  socket.send('* notice text="Back in <b>five</b>"\n* bye reason=kicked\n');
  await expect(page.getByText("From the server: Back in <b>five</b>")).toBeVisible();
  await socket.close();
  await expect(headline(page)).toHaveText("You were disconnected");

  upgraded = true;
  await Promise.all([page.waitForEvent("load"), press(page, "Connect again")]);
  await expect(page.getByRole("grid")).toBeVisible();
});
