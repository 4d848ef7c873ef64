import { expect, phone, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import * as player from "./support/player.js";

const { cell, choose, fireAt, follow, games, headline, newTab, press, setHidden, slowDuel } = player;

test("a link waits through a restart for a friend, who sees that it is slow", async ({
  visit,
  server,
  relay,
}) => {
  let host = await visit(relay.url, phone);
  await host.getByLabel("Slow (days)").check();
  await host.getByLabel("7 days").check();
  await host.reload();
  await expect(host.getByLabel("7 days")).toBeChecked();
  await press(host, "Challenge a friend");
  await press(host, "Choose a nickname");
  await host.getByRole("textbox", { name: "Nickname" }).fill("<b>Zé");
  await inspect(host, "nickname");
  await press(host, "Save");
  await inspect(host, "slow-room");
  await press(host, "Ready");
  await expect(host.getByText("You can close this page.")).toBeVisible();
  const link = await player.linkOf(host);
  await host.close();
  await server.stop();
  await server.start();

  const friend = await visit(link.replace(relay.url, server.url));
  await expect(friend.getByText("up to 7 days for each move")).toBeVisible();
  await expect(friend.locator(".seats")).toContainText("“<b>Zé” (guest-");
  await friend.reload();
  await expect(friend.getByText("1 / 2")).toBeVisible();
  await inspect(friend, "slow-offer");
  await player.button(friend, "Join").dblclick();
  await press(friend, "Ready");
  await expect(friend.locator(".battle")).toBeVisible();
  if ((await headline(friend).textContent()) === "Your turn") await fireAt(friend, "J10");
  await expect(headline(friend)).toHaveText(/Zé.* is aiming/);
  await press(friend, "Good luck!");
  await expect(friend.locator(".eyebrow")).toHaveText(/Duel · (7 days|6 days 23 h) left/);
  await expect(friend.getByText("Away").or(friend.getByRole("timer"))).toHaveCount(0);

  host = await newTab(host, relay.url);
  await expect(host).toHaveTitle("(1) Naval");
  await games(host).getByRole("link").click();
  await expect(host.locator(".toast.echo")).toContainText("Good luck!");
  await fireAt(host, "B2");
  await expect(host).toHaveTitle(/^guest-\d+ is aiming/);
  await expect(headline(friend)).toHaveText("Your turn");
  relay.cut();
  await expect(host.getByText("Reconnecting")).toBeVisible();
  await press(friend, "Nice shot!");
  await expect(friend.getByRole("log").locator("p")).toHaveCount(2);
  relay.mend();
  await expect(host.getByRole("log").locator("p")).toHaveText([/Good luck!/, /Nice shot!/]);
  await expect(host.getByRole("log").locator("time")).toHaveCount(2);
});

test("home leads with the matches that wait, and a tap leads from one to the next", async ({
  visit,
  server,
}) => {
  const [ana, bia] = [await server.textClient("Ana"), await server.textClient("Bia")];
  const ids = [];
  for (const days of [5, 2, 1, 3, 6, 7, 8, 9]) ids.push(await slowDuel(ana, bia, `${days}d`));
  for (const id of ids.slice(2)) await ana.ask(`in ${id} fire A1`);
  let page = await visit("/", phone);
  await player.logIn(page, "Ana");
  await expect(page).toHaveTitle("(2) Naval");
  await expect(games(page).nth(0)).toHaveText(/^BiaYour turnDuel · (2 days|1 day 23 h) left/);
  await expect(games(page).nth(2)).toContainText("Their turn");
  await expect(games(page).nth(2).locator(".fire")).toHaveAttribute("d", /^M0 0/);
  await inspect(page, "your-matches");
  await press(page, "Show 2 more");
  await expect(games(page)).toHaveCount(8);

  await games(page).first().getByRole("link").dblclick();
  await expect(headline(page)).toHaveText("Your turn");
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
  await fireAt(page, "A1");
  await expect(page).toHaveTitle("(1) Bia is aiming · Naval");
  await inspect(page, "slow-next");
  await follow(page, "Next 1");
  await expect(page).toHaveURL(new RegExp(`/match/${ids[0]}#`));
  await fireAt(page, "A1");
  await expect(page).toHaveTitle("Bia is aiming · Naval");
  await bia.ask(`in ${ids[2]} fire J1`);
  await expect(page).toHaveTitle("(1) Bia is aiming · Naval");
  await ana.ask(`in ${ids[2]} fire A2`);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page).toHaveTitle("Bia is aiming · Naval");

  await setHidden(page, true);
  await expect(page).toHaveTitle("Duel · Naval");
  await bia.ask(`in ${ids[0]} fire J1`);
  await expect(page).toHaveTitle("(1) Duel · Naval");
  await setHidden(page, false);
  await fireAt(page, "A2");

  await page.close();
  await bia.ask(`in ${ids[0]} resign`);
  page = await newTab(page, server.url);
  await games(page).filter({ hasText: "Victory!" }).getByRole("link").click();
  await expect(page.getByText("Fair play verified")).toBeVisible();
  await follow(page, "Naval");
  await expect(page.getByText("Show 1 more")).toBeVisible();
});

test("a slow match is played beside a live one, which is not disturbed", async ({ visit, server }) => {
  const [ana, bia, rival] = [
    await server.textClient("Ana"),
    await server.textClient("Bia"),
    await server.textClient("Caio"),
  ];
  const id = await slowDuel(bia, ana);
  const page = await visit();
  await player.logIn(page, "Ana");
  await press(page, "Challenge a friend");
  await player.seatRival(page, rival);
  await press(page, "Ready");
  await rival.until(/^\* started /);
  await player.passTurn(rival, rival.last("started").match);
  await fireAt(page, "A1");
  await bia.ask(`in ${id} fire A1`);
  await expect(page).toHaveTitle("(1) Caio is aiming · Naval");

  await follow(page, "Naval");
  await games(page).getByRole("link").click();
  await fireAt(page, "C1");
  await rival.ask("fire J1");
  await expect(page.locator(".banner")).toContainText("Your turn");
  await page.locator(".banner").click();
  await fireAt(page, "A2");
  await rival.ask("ping");
  expect(rival.transcript.filter((line) => line.startsWith("* away"))).toEqual([]);
  await follow(page, "Naval");
  await press(page, "Play now");
  await expect(page.getByText("Finish or leave your current match first.")).toBeVisible();
  await player.resign(page);
  await expect(page.getByText("Fair play verified")).toBeVisible();
});

test("a public slow seat is kept until it is given up, in every mode", async ({ visit }) => {
  const [page, other] = [await visit(), await visit()];
  for (const each of [page, other]) await each.getByLabel("Slow (days)").check();
  for (const mode of ["Duel", "Melee", "Minefield"]) {
    await choose(page, mode, "Anyone");
    await expect(page.getByText("up to 1 day for each move")).toBeVisible();
    await page.goBack();
  }
  await expect(games(page)).toHaveText([/Waiting for players/, /Waiting/, /Waiting/]);
  await choose(other, "Minefield", "Anyone");
  await expect(games(page).filter({ hasText: "Minefield" })).toHaveText(/turn.*left/);

  await games(page).filter({ hasText: "Duel" }).getByRole("link").click();
  await press(page, "Give up the seat");
  await press(page.getByRole("dialog"), "Give up the seat");
  await expect(games(page)).toHaveText([/Minefield/, /Melee/]);
});

test("a challenge waits at home, and whoever is unseated is told", async ({ visit, server }) => {
  const [ana, bia] = [await server.textClient("Ana"), await server.textClient("Bia")];
  await ana.ask("friend add Bia");
  await bia.ask("friend add Ana");
  const host = await visit();
  let guest = await visit();
  await player.logIn(host, "Ana");
  await follow(host, "Friends");
  await host.getByLabel("Slow (days)").check();
  await press(host, "Challenge: Bia");
  await player.logIn(guest, "Bia");
  await expect(games(guest)).toContainText("up to 3 days");
  await inspect(guest, "slow-invitation");
  await press(guest, "Accept");
  const unseat = async () => {
    await press(host, "Free the seat of Bia");
    await press(host, "Free the seat");
  };
  await expect(guest.getByText("2 / 2")).toBeVisible();
  await inspect(host, "host");
  await unseat();
  await expect(guest.getByText("The host has freed your seat.")).toBeVisible();
  await expect(games(guest)).toHaveCount(0);

  // A notification's address has no code.
  await press(host, "Invite Bia");
  await guest.goto(host.url().split("#")[0]);
  await press(guest, "Join");
  await expect(guest).toHaveTitle(/^\(1\)/);
  await guest.close();
  await unseat();
  guest = await newTab(guest, server.url);
  await expect(games(guest)).toContainText("your seat was freed");
  await press(guest, "Dismiss");
  await guest.reload();
  await expect(guest.locator(".hero")).toBeVisible();
  await expect(games(guest)).toHaveCount(0);
});

test("a cell named for a round shows on the other device", async ({ visit, server }) => {
  const [ana, bia] = [await server.textClient("Ana"), await server.textClient("Bia")];
  const { match, code } = await ana.ask("create melee clock=2d");
  await bia.ask(`join ${match} ${code}`);
  await bia.ask("ready");
  await ana.ask("start");
  const page = await visit();
  await player.logIn(page, "Ana");
  await games(page).getByRole("link").click();
  await expect(page).toHaveTitle(/^\(1\) Pick a cell/);
  await ana.ask("fire B2");
  await expect(cell(page, "B2")).toHaveAccessibleName(/marked/);
  await expect(page).toHaveTitle(/^Others are aiming/);
});

test("on a small phone Ready is in view, the rival is named, and Next leaves Send free", async ({
  visit,
  server,
}) => {
  const [ana, bia] = [await server.textClient("Ana"), await server.textClient("Bia")];
  for (const days of [1, 2]) await slowDuel(ana, bia, `${days}d`);
  const page = await visit("/", { ...phone, viewport: { width: 320, height: 568 } });
  await player.logIn(page, "Ana");
  await page.getByLabel("Slow (days)").check();
  await press(page, "Challenge a friend");
  await expect(player.button(page, "Ready")).toBeInViewport({ ratio: 1 });

  await follow(page, "Naval");
  await games(page).first().getByRole("link").click();
  await expect(page.locator(".theirs h2")).toContainText("Bia");
  await fireAt(page, "A1");
  const next = page.getByRole("link", { name: "Next 1" });
  await expect(next).toBeVisible();
  await page.getByRole("textbox", { name: "Say something" }).fill("Your move");
  await expect(next).toBeHidden();
  await press(page, "Send");
  await expect(next).toBeVisible();
});

test("a slow rematch is called one, and counts in the title", async ({ visit, server }) => {
  const [ana, bia] = [await server.textClient("Ana"), await server.textClient("Bia")];
  await ana.ask("friend add Bia");
  await bia.ask("friend add Ana");
  const id = await slowDuel(ana, bia);
  const [host, guest] = [await visit(), await visit()];
  await player.logIn(host, "Ana");
  await games(host).getByRole("link").click();
  await expect(headline(host)).toHaveText("Your turn");
  await bia.ask(`in ${id} resign`);
  await player.logIn(guest, "Bia");
  await follow(guest, "Rankings");
  await press(host, "Rematch");
  await expect(host.getByText("Invited")).toBeVisible();
  await expect(guest.getByText("Ana offers a rematch.")).toBeVisible();
  await expect(guest).toHaveTitle("(1) Rankings · Naval");
});

test("the card of a slow melee says when it can be started", async ({ visit, server }) => {
  const [ana, bia] = [await server.textClient("Ana"), await server.textClient("Bia")];
  const { match, code } = await ana.ask("create melee clock=2d");
  const page = await visit();
  await player.logIn(page, "Ana");
  await expect(games(page)).toContainText("Waiting for players");
  await bia.ask(`join ${match} ${code}`);
  await page.reload();
  await expect(games(page)).toContainText("Start when everyone is here");
  await ana.ask("start");
  await page.reload();
  await expect(games(page)).toContainText("Waiting for all to be ready");
});

test("in Portuguese, joining is not the word for signing in", async ({ visit, server }) => {
  const { match, code } = await (await server.textClient("Ana")).ask("create duel clock=2d");
  const page = await visit(`/match/${match}#${code}`, { locale: "pt-BR" });
  await expect(player.button(page, "Participar")).toBeVisible();
  await expect(page.getByText("Entrar", { exact: true })).toHaveCount(1);
});
