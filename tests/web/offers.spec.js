// The page offers what can be done and nothing else, and says what is going on.
import { expect, phone, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import * as player from "./support/player.js";

const { button, choose, follow, headline, linkOf, press, register } = player;

const pick = (page, group, option) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name: option, exact: true }).click();

async function seat(page, client) {
  const { pathname, hash } = new URL(await linkOf(page));
  return client.ask(`join ${pathname.split("/").at(-1)} ${hash.slice(1)}`);
}

test("a friend who changes browsers is told why they watch, and takes the freed seat", async ({ visit }) => {
  const host = await visit();
  await press(host, "Challenge a friend");
  const link = await linkOf(host);
  const chatApp = await visit(link);
  await expect(headline(chatApp)).toHaveText("Place your fleet");
  await chatApp.close();
  await expect(host.getByText("If they have moved to another browser")).toBeVisible();

  const own = await visit(link, phone);
  await expect(own.getByText("ask the host to free it")).toBeVisible();
  await press(host, "Free the seat of guest-2");
  await press(host, "Free the seat");
  await expect(headline(own)).toHaveText("A seat is free for you");
  await inspect(own, "free-seat");
  await press(own, "Join");
  for (const page of [host, own]) await press(page, "Ready");
  await expect(own.locator(".battle .eyebrow")).toHaveText("Duel · Not rated");
});

test("the host changes the seats and the clock, and starts with those who came", async ({
  visit,
  server,
}) => {
  const host = await visit();
  await choose(host, "Minefield", "Friend");
  await expect(host.getByText("It starts as soon as all 2 seats are taken.")).toBeVisible();
  await pick(host, "Seats", "4");
  await expect(host.locator(".company .count")).toHaveText("1 / 4");

  await press(host, "Change the clock");
  await pick(host, "Pace, against people", "Slow (days)");
  await expect(host.getByText("3 days a move")).toBeVisible();
  await pick(host, "Pace, against people", "Live");
  await pick(host, "Time for a move", "5 min");
  await press(host, "Close");

  const second = await server.textClient();
  await seat(host, second);
  const third = await visit(await linkOf(host));
  await expect(third.getByText("5 min a move")).toBeVisible();
  await expect(button(third, "Change the clock")).toHaveCount(0);
  await inspect(host, "lobby-terms");
  await second.ask("leave");
  await press(host, "Start with 2 players");
  await expect(third.locator(".players li").nth(1)).toContainText("you");
  await expect(third.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
});

test("a friend's private match has Join, and an invitation, only while they work", async ({
  visit,
  server,
}) => {
  const page = await visit();
  await register(page, "Ana");
  await follow(page, "Friends");
  const bia = await server.textClient("Bia");
  await bia.ask("friend add Ana");
  await press(page, "Accept: Bia");
  await bia.until(/^\* friend .*state=friends/);
  await bia.ask("create duel");
  await follow(page.getByRole("navigation"), "Watch");
  await expect(page.locator("main li")).toContainText("Private");
  await expect(button(page, "Join")).toHaveCount(0);
  await follow(page.locator("main"), "Watch");
  await expect(headline(page)).toHaveText("Waiting for an opponent");

  const invitation = page.locator(".invitation");
  await bia.ask("invite Ana");
  await expect(button(page, "Join")).toBeVisible();
  await bia.ask("bot easy");
  await expect(invitation).toHaveCount(0);
  await bia.ask("unseat 1");
  await expect(invitation).toBeVisible();
  await press(page, "Block a player");
  await press(page, "Block: Bia");
  await expect(invitation).toHaveCount(0);
  await expect(button(page, "Join")).toHaveCount(0);
});

test("a guest signs the older of two high scores, and corrects it", async ({ visit, server }) => {
  const guest = await server.textClient();
  const [, token] = /token=(\S+)/.exec(guest.transcript.at(-1));
  const games = [];
  while (games.length < 2) {
    games.push((await guest.ask("solo")).match);
    for (const cell of player.allCells) if ((await guest.ask(cell)).afloat === "0") break;
  }
  const prepare = (page) => page.addInitScript((token) => localStorage.setItem("naval.token", token), token);
  const page = await visit(`/match/${games[0]}`, { prepare });
  await page.getByLabel("Sign it as").fill("Mraia");
  await press(page, "Sign");
  await expect(page.locator("tr.own")).toContainText("Mraia");
  await expect(page.locator("tbody tr:not(.own)")).toContainText("guest-1");

  await follow(page, "Play");
  await press(page, "Change the signature");
  await expect(page.getByLabel("Sign it as")).toHaveValue("Mraia");
  await page.getByLabel("Sign it as").fill("Maria");
  await press(page, "Sign");
  await expect(page.getByRole("cell", { name: "Maria Change" })).toBeVisible();
  await inspect(page, "home-signed");

  await follow(page, "Replay the game of Maria");
  await expect(page.locator(".coach-card")).toContainText(
    /Aim \d+% · luck.*Aim is how close.*Luck is how many/,
  );
  await expect(page.getByText("Accuracy")).toHaveCount(1);
});

for (const who of ["an account", "a guest"]) {
  test(`${who} blocks a pest from the match`, async ({ visit, server }) => {
    const page = await visit();
    if (who === "an account") await register(page, "Ana");
    const [pest, other] = [await server.textClient("Pest"), await server.textClient("Bia")];
    for (const client of [pest, other]) await client.ask("find melee");
    await choose(page, "Melee", "Anyone");
    const chat = page.getByRole("log");
    await expect(chat).toBeAttached();
    await pest.ask("say pester");
    await expect(chat).toContainText("pester");
    await press(page, "Ready");
    await pest.ask("ready");
    await other.ask("start");
    await expect(headline(page)).toHaveText("Pick a cell");
    await press(page, "Block a player");
    await press(page, "Block: Pest");
    await expect(chat).not.toContainText("pester");
    await pest.ask("say pester on");
    await other.ask("say peace");
    await page.reload();
    await expect(chat).toHaveText("Bia peace");
    await press(page, "Blocked players");
    await press(page, "Unblock: Pest");
    await expect(chat).toContainText("pester");
  });
}

test("a melee says who hears a sunk player, and why the places are as they are", async ({
  visit,
  server,
}) => {
  const page = await visit();
  await choose(page, "Melee", "Friend");
  await expect(button(page, "Start against the computer")).toBeVisible();
  const rivals = [await server.textClient("Bia"), await server.textClient("Cid")];
  for (const rival of rivals) {
    await seat(page, rival);
    await rival.ask("ready");
  }
  await press(page, "Start");
  await expect(headline(page)).toHaveText("Pick a cell");
  // Everybody bombs the page's six pieces.
  const own = await page
    .locator(".cells [data-cell]")
    .evaluateAll((cells) =>
      cells.filter((cell) => /ship/.test(cell.ariaLabel)).map((cell) => cell.dataset.cell),
    );
  expect(own).toHaveLength(6);
  for (const [round, name] of own.entries()) {
    await expect(page.locator(".eyebrow")).toContainText(`Round ${round + 1}`);
    await player.cell(page, name).click();
    for (const rival of rivals) await rival.ask(name);
  }
  await expect(page.getByText("Those still playing do not see what you say now.")).toBeVisible();
  await rivals[0].ask("resign");
  await expect(page.locator(".result li")).toContainText([
    /Cid.*Afloat/,
    /you.*Sunk in round 6/,
    /Bia.*Resigned/,
  ]);
  await expect(page.locator(".result")).toContainText("Whoever stays afloat longest wins");
  await inspect(page, "melee-places");
});

test("a rematch is offered and turned down in so many words, by nickname", async ({ visit }) => {
  const ana = await visit();
  await choose(ana, "Minefield", "Friend");
  await expect(ana.getByText("A match is rated only when")).toBeVisible();
  await press(ana, "Choose a nickname");
  await ana.getByRole("textbox", { name: "Nickname" }).fill("Aninha");
  await press(ana, "Save");
  const bia = await visit(await linkOf(ana), { locale: "pt-BR" });
  await expect(bia.locator(".players li")).toContainText(["“Aninha” (Visitante 1)", "Visitante 2"]);
  await player.resign(ana);
  await press(ana, "Rematch");
  await expect(headline(ana)).toHaveText("Rematch offered");
  await expect(bia.locator(".invitation")).toContainText("“Aninha” propõe uma revanche.");
  await expect(button(bia, "Aceitar revanche")).toBeVisible();
  await press(bia, "Recusar");
  await expect(headline(ana)).toHaveText("guest-2 turned the rematch down");
  await ana.reload();
  await expect(headline(ana)).toHaveText("guest-2 turned the rematch down");
  await bia.goto(new URL("/account", bia.url()).href);
  await expect(bia.locator("main")).toContainText("“Aninha”");

  await ana.goBack();
  await expect(button(ana, "Rematch")).toBeVisible();
  await press(ana, "Block a player");
  await press(ana, "Block: guest-2");
  await expect(button(ana, "Rematch")).toHaveCount(0);
});

test("whoever looks alone is told so, and a solo tells of being set aside and taken up", async ({
  visit,
  server,
}) => {
  const page = await visit();
  await register(page, "Ana");
  await choose(page, "Solo", "Play solo");
  await expect(headline(page)).toHaveText("Mark up to 3 cells");
  await follow(page, "Play");
  await choose(page, "Minefield", "Anyone");
  await expect(page.getByText("Your solo is set aside")).toBeVisible();
  await expect(page.getByText("Nobody else is looking for this game just now.")).toBeVisible();
  await inspect(page, "looking-alone");
  await press(page, "Send a friend a link");
  await expect(page.getByLabel("The match's link")).toHaveValue(/#\w+$/);
  await press(page, "Leave");

  await choose(page, "Duel", "Anyone");
  await press(page, "Play the computer");
  await expect(page.locator(".seats")).toContainText("Bot Alfa");
  await press(page, "Leave");
  await choose(page, "Solo", "Play solo");
  await expect(page.getByText("This is your unfinished game")).toBeVisible();

  await (await server.textClient("Bia")).ask("find minefield");
  await follow(page, "Play");
  await choose(page, "Minefield", "Anyone");
  await expect(page.locator(".battle .eyebrow")).toHaveText("Minefield · Rated");
});
