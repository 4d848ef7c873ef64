// Any screen, reloaded or reconnected, is the same screen.
import { expect, losing, test } from "./support/fixtures.js";
import * as player from "./support/player.js";

const { cell, choose, follow, headline, password, press } = player;
const fleetOf = (page) => page.locator(".handle").evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));

test("a half-typed line outlives the start and a reload, and the rematch and chat outlive the end", async ({
  visit,
  server,
  relay,
}) => {
  const [page, rival] = [await visit(relay.url), await server.textClient("Bia")];
  const line = page.getByLabel("Say something");
  await press(page, "Challenge a friend");
  const address = new URL(await player.linkOf(page));
  await rival.ask(`join ${address.pathname.split("/").at(-1)} ${address.hash.slice(1)}`);
  await press(page, "Ready");
  await line.fill("Good lck");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await line.press(key);
  await rival.ask("ready");
  await expect(page.locator(".players")).toBeVisible();
  await page.keyboard.type("u");
  await page.reload();
  await expect(line).toHaveValue("Good luck");
  await line.press("Enter");
  await expect(line).toHaveValue("");

  const watcher = await visit(address.href.replace(relay.url, server.url));
  await expect(watcher.locator(".players")).toBeVisible();
  await rival.ask("say Bye");
  await rival.ask("resign");
  for (const each of [page, watcher]) {
    await expect(each.locator(".result")).toBeVisible();
    await each.reload();
    await expect(each.getByRole("log")).toContainText("Bia Bye");
  }
  await expect(line).toHaveValue("");

  relay.cut();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await press(page, "Rematch");
  relay.mend();
  const invitation = await rival.until(/^\* invite /);
  await expect(page).toHaveURL(new RegExp(`/match/${/match=(\d+)/.exec(invitation)[1]}#`));
});

test("a search outlives reloads and breaks, with its fleet, and its match is rated", async ({
  visit,
  server,
  relay,
}) => {
  const page = await visit(relay.url);
  await player.register(page, "Ana");
  await choose(page, "Duel", "Anyone");
  await expect(headline(page)).toHaveText("Looking for players…");
  const [dealt, first] = [await fleetOf(page), page.url()];
  await page.goto("about:blank");
  const rival = await server.textClient("Bia");
  await expect.poll(async () => (await rival.rows("matches")).length).toBe(0);
  await page.goto(first);
  await expect(page).not.toHaveURL(first);
  await expect(headline(page)).toHaveText("Looking for players…");
  await expect.poll(() => fleetOf(page)).toEqual(dealt);

  await follow(page, "Play");
  await page.reload();
  await page.getByRole("link", { name: "Looking for players" }).click();
  await rival.ask("find duel");
  await expect(headline(page)).toHaveText("Place your fleet");
  relay.cut();
  await rival.until(/^\* left /);
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await page.getByRole("button", { name: "Ship of 2," }).press("Enter");
  const arranged = await fleetOf(page);
  expect(arranged).not.toEqual(dealt);
  relay.mend();
  await rival.until(/^\* seated .*name=Ana/);
  await expect.poll(() => fleetOf(page)).toEqual(arranged);

  await press(page, "Ready");
  await expect(page.locator(".seats")).toContainText("Ready");
  await rival.until(/^\* ready /);
  relay.cut();
  await rival.until(/^\* left /);
  await rival.ask("ready");
  relay.mend();
  expect(await rival.until(/^\* started /)).toContain("rated=yes");
  await rival.ask("resign");
  const ships = rival.last("over").fleets.split("/")[0].split(",");
  const ends = ships.map((ship) => ship.replace(/\+.*\+|\+/, " to "));
  expect(ends.sort()).toEqual(arranged.map((label) => label.split("from ")[1]).sort());
});

test("what was done is not called a failure when its answer is lost", async ({ visit, server }) => {
  const answers = [
    /ok register/,
    /ok password/,
    /ok logout/,
    /ok login/,
    /ok fire/,
    /\* said/,
    /ok unregister/,
  ];
  const page = await visit("/", losing(...answers));
  await player.register(page, "Ana");
  await page.goto(`${server.url}/account`);
  await page.getByLabel("Current password").fill(password);
  await page.getByLabel("New password").fill("battery staple");
  await press(page, "Change password");
  await expect(page.getByText("Password changed.")).toBeVisible();
  await press(page, "Sign out");
  await expect(page.locator(".hero")).toBeVisible();
  await player.logIn(page, "Ana", "battery staple");

  await press(page, "Play solo");
  await cell(page, "A1").click();
  await press(page, "Fire");
  await expect(cell(page, "A1")).toHaveAccessibleName(/^A1, (water|hit)$/);
  await expect(page.getByLabel("Cells to fire at")).toHaveValue("");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await follow(page, "Play");
  await press(page, "Challenge a friend");
  const rival = await server.textClient("Bia");
  await player.seatRival(page, rival);
  await page.getByLabel("Say something").fill("Olá");
  await press(page, "Send");
  await expect(page.getByLabel("Say something")).toHaveValue("");
  expect((await rival.rows("chat")).map(({ text }) => text)).toEqual(["Olá"]);

  await page.goto(`${server.url}/account`);
  await press(page, "Delete account…");
  await expect(page.getByRole("dialog")).toContainText("This also gives up your match.");
  await page.getByRole("dialog").getByLabel("Password").fill("battery staple");
  await press(page, "Delete for good");
  await expect(page.getByText("Your account is deleted.")).toBeVisible();
});

test("a result is news only until some device has shown it", async ({ visit, server }) => {
  const [desk, rival] = [await visit(), await server.textClient("Bia")];
  await player.register(desk, "Ana");
  await press(desk, "Challenge a friend");
  await player.seatRival(desk, rival);
  await press(desk, "Ready");
  await rival.until(/^\* started /);
  await player.setHidden(desk, true);
  await rival.ask("resign");
  const pocket = await visit();
  await player.logIn(pocket, "Ana");
  await expect(pocket.getByText("Your match ended while you were away.")).toBeVisible();

  const seen = desk
    .waitForEvent("websocket")
    .then((socket) => socket.waitForEvent("framereceived", ({ payload }) => payload.includes("ok seen")));
  await desk.reload();
  await seen;
  const laptop = await visit();
  await player.logIn(laptop, "Ana");
  await expect(laptop.locator(".toast")).toHaveText("Welcome aboard, Ana.");
});

test("Back and a reload keep a list's page, a replay's step and a solo's marks", async ({
  visit,
  server,
}) => {
  const ana = await server.textClient("Ana");
  for (let games = 0; games < 21; ++games)
    for (const line of ["solo", "A1 B2", "resign"]) await ana.ask(line);
  const page = await visit("/player/Ana");
  await press(page, "Next");
  await expect(page.locator("main li")).toHaveCount(1);
  await follow(page, "Replay");
  await press(page, "One move on");
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("1");
  await page.goBack();
  await expect(page.locator("main li")).toHaveCount(1);

  await follow(page, "Rankings");
  await page.getByRole("radio", { name: "Points" }).check();
  await follow(page, "Play");
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Points" })).toBeChecked();
  await follow(page, "Rankings");
  await expect(page.getByRole("radio", { name: "Rating" })).toBeChecked();

  await follow(page, "Play");
  await press(page, "Play solo");
  await cell(page, "C3").click();
  await page.reload();
  await expect(cell(page, "C3")).toHaveAccessibleName("C3, marked");
});

test("a countdown ignores the device's clock, and an outage is probed without WebSockets", async ({
  visit,
  server,
  relay,
}) => {
  const rival = await server.textClient("Bia");
  const { match, code } = await rival.ask("create minefield clock=590");
  const page = await visit(`${relay.url}/match/${match}#${code}`);
  const secondsLeft = async () => {
    const [minutes, seconds] = (await page.getByRole("timer").textContent()).split(":").map(Number);
    return minutes * 60 + seconds;
  };
  const before = await secondsLeft();
  await page.evaluate(
    () =>
      (Date.now = (
        (real) => () =>
          real() - 120_000
      )(Date.now)),
  );
  await expect.poll(secondsLeft).toBeLessThan(before);

  // Playwright does not report a socket that fails before its handshake is sent.
  await page.evaluate(() => {
    window.dialled = 0;
    window.WebSocket = new Proxy(WebSocket, {
      construct: (Real, args) => (++window.dialled, new Real(...args)),
    });
  });
  relay.cut();
  for (let probes = 0; probes < 2; ++probes)
    await page.waitForEvent("requestfailed", (request) => request.method() === "HEAD");
  relay.mend();
  await expect(page.getByRole("timer")).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.dialled)).toBe(2);
});
