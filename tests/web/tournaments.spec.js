// Tournaments, as their organisers, entrants and watchers meet them.
import { readFile } from "node:fs/promises";
import { expect, phone, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import { button, follow, headline, newTab, password, press, register, resign } from "./support/player.js";

const situation = (page) => page.locator(".situation");
const standings = (page) => page.locator(".ladder tbody tr");
const dialog = (page) => page.getByRole("dialog");

/** Options of `visit` for the browser of a text client's player. */
const as = (client, options) => ({
  ...options,
  prepare: (page) =>
    page.addInitScript(
      (token) => localStorage.setItem("naval.token", token),
      /token=(\S+)/.exec(client.transcript.join("\n"))[1],
    ),
});

async function organise(server, options, ...bots) {
  const organiser = await server.textClient("Olga", "shared=on");
  const { tournament: id, code } = await organiser.ask(`tournament create clock=600 ${options} Friday night`);
  for (const level of bots) await organiser.ask(`tournament bot ${id} ${level}`);
  return { organiser, id, address: `/tournament/${id}${code ? `#${code}` : ""}` };
}

async function entrant(server, id, name, more = "") {
  const client = await server.textClient(name, "shared=on");
  await client.ask(`tournament join ${id} ${more}`);
  await client.ask(`compete ${id}`);
  return client;
}

async function join(page) {
  await press(page, "Join");
  await expect(situation(page)).toContainText("You are in.");
}

test("a private tournament goes from its form to its table, and is run again", async ({ visit, server }) => {
  const title = "games=3 <b>Sexta</b> & =1";
  const olga = await visit("/", { timezoneId: "America/Sao_Paulo" });
  await follow(olga, "Tournaments");
  await follow(olga, "Organise one");
  await register(olga, "Olga");
  await olga.getByLabel("Title").fill(title);
  await olga.getByLabel("Melee").check();
  await expect(olga.getByLabel("Heats")).toBeChecked();
  await olga.getByLabel("Duel").check();
  await expect(olga.getByLabel("Heats")).toHaveCount(0);
  await olga.getByLabel("Round robin").check();
  await olga.getByLabel("5 min").check();
  await olga.getByLabel("At a set time").check();
  const evening = (days) => `${new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)}T19:30`;
  const [first, weekAfter] = [evening(2), evening(9)];
  await olga.getByLabel("Date and time").fill(first);
  await olga.getByLabel("Private").check();
  await olga.getByText("More options").click();
  await olga.getByLabel("Games in each round").fill("2");
  await olga.reload();
  await expect(olga.getByLabel("Title")).toHaveValue(title);
  await inspect(olga, "tournament-form");
  await press(olga, "Create the tournament");
  await expect(headline(olga)).toHaveText(title);
  const link = await olga.getByLabel("The tournament's link").inputValue();
  const code = link.split("#")[1];
  await expect(headline(await visit("/tournament/1"))).toHaveText("This tournament cannot be opened");

  const ana = await visit(link, { ...phone, timezoneId: "Europe/Moscow" });
  await expect(situation(ana)).toContainText("1:30");
  await ana.getByLabel("Label").fill('=1+1; "nº 7" code=7');
  await press(ana, "Join");
  await ana.locator(".register").getByLabel("Name").fill("Ana");
  await ana.locator(".register").getByLabel("Password").fill(password);
  await press(ana, "Create account");
  await expect(situation(ana)).toContainText("You are in. Keep this page open");
  const bia = await entrant(server, 1, "Bia", `code=${code}`);
  await expect(standings(olga)).toHaveText([/Ana.*Here.*=1\+1; "nº 7" code=7/, /Bia.*Here/]);
  await inspect(olga, "tournament-open");

  await press(olga, "Start now");
  await expect(headline(ana)).toHaveText("Place your fleet");
  await expect(ana.locator(".signpost")).toContainText("Round 1 of 1 · Game 1 of 2");
  await expect(ana.locator(".eyebrow")).toHaveText("Round 1 of 1 · against Bia");
  await press(ana, "Ready");
  await bia.until(/^\* paired/);
  await bia.ask("ready");
  await expect(headline(ana)).toHaveText("Your turn");
  bia.send("fire Z99");
  await bia.until(/^err /);
  await expect(olga.locator(".boards .badge")).toHaveCount(2);
  await inspect(olga, "tournament-playing");
  await bia.ask("resign");
  await expect(headline(ana)).toHaveText("Victory!");
  await expect(button(ana, "Rematch")).toHaveCount(0);
  await expect(ana.locator(".signpost")).toContainText(/Round 1 of 1 · (Ana 1\s×\s0 Bia|Bia 0\s×\s1 Ana)/);

  await expect(standings(olga).filter({ hasText: "Bia" })).toContainText("1 refusal");
  await press(olga.locator(".ladder"), "Bia");
  await press(dialog(olga), "Games");
  await dialog(olga).getByText("Refusals (1)").click();
  await expect(dialog(olga).locator("code")).toHaveText("fire Z99");
  await inspect(olga, "tournament-pairing");
  await olga.keyboard.press("Escape");
  await expect(button(olga.locator(".ladder"), "Bia")).toBeFocused();
  await olga.locator("button.pairing").press("Enter");
  await dialog(olga).getByRole("link", { name: "Replay" }).first().click();
  await follow(olga, "Back to the tournament");

  await expect(headline(ana)).toHaveText("Place your fleet");
  await ana.reload();
  await press(ana, "Ready");
  await bia.ask("ready");
  await resign(ana);
  await expect(olga.getByRole("list", { name: "Podium" })).toContainText("Ana");

  for (const [way, flags] of Object.entries({ "1,5": ["--decimal-comma"], 1.5: [] })) {
    await press(olga, "Download CSV");
    const [download] = await Promise.all([olga.waitForEvent("download"), press(olga, way)]);
    const file = await readFile(await download.path(), "utf8");
    expect(file).toBe(await server.order("export", "tournament", "1", "--excel", ...flags));
    expect(file).toContain(`"'=1+1; ""nº 7"" code=7"`);
  }

  await press(olga, "Run it again");
  await expect(olga.getByLabel("Date and time")).toHaveValue(weekAfter);
  await press(olga, "Create the tournament");
  await expect(olga).toHaveURL(/tournament\/2#\w+/);
  await expect(olga.locator(".tournament > header")).toContainText(
    "Round robin · Duel · 2 games a round · 5 min",
  );
  await follow(olga, "Tournaments");
  await expect(olga.getByRole("link", { name: title })).toHaveCount(2);
  await inspect(olga, "tournaments");
  await follow(olga, "Organise one");
  await expect(olga.getByLabel("When I say")).toBeChecked();
  // Nothing was pressed: the page goes back by itself.
  await expect(situation(ana)).toContainText("You are number 1 of 2, with a score of 0.5.");
});

test("an entrant stays in through a restart and a second tab, and yields to their program", async ({
  visit,
  server,
  relay,
}) => {
  const { organiser, id, address } = await organise(server, "format=swiss mode=duel", "easy");
  const program = await server.textClient("Ana", "shared=on");
  const ana = await visit(relay.url + address, as(program));
  await join(ana);
  const second = await newTab(ana);
  await expect(situation(second)).toContainText("Another tab, device or program is playing for you.");
  await ana.close();
  await expect(situation(second)).toContainText("Keep this page open");

  await program.ask(`compete ${id}`);
  await expect(situation(second)).toContainText("Another tab, device or program is playing for you.");
  await second.reload();
  await press(second, "Play here");
  await expect(situation(second)).toContainText("Keep this page open");

  await follow(second, "Rankings");
  relay.cut();
  relay.mend();
  await expect(second.locator(".banner")).toContainText("Friday night · Waiting for Olga to start it");
  await organiser.ask(`tournament start ${id}`);
  await expect(headline(second)).toHaveText("Place your fleet");
  const lostRoom = second.url();
  await server.stop();
  await server.start();
  await expect(second).not.toHaveURL(lostRoom);
  await expect(headline(second)).toHaveText("Place your fleet");
  await press(second, "Ready");
  await expect(headline(second)).toHaveText("Your turn");
  await follow(second, "Back to the tournament");
  await expect(situation(second)).toContainText("You are playing Bot Alfa");
  await expect(second.locator("tr.own")).not.toContainText("refusal");
});

test("an entrant is told of a forfeit, a pause, a bye, a removal and a cancelling", async ({
  visit,
  server,
}) => {
  const { organiser, id, address } = await organise(server, "format=swiss mode=duel rounds=9 wait=1");
  const bia = await entrant(server, id, "Bia");
  await entrant(server, id, "Caio");
  const absent = await server.textClient("Ana", "shared=on");
  await absent.ask(`tournament join ${id}`);
  const [ana, olga] = [await visit(address, as(absent)), await visit(address, as(organiser))];
  await expect(situation(ana)).toContainText("You are in, but not here yet");
  await press(olga, "Start now");
  await expect(dialog(olga)).toContainText("1 entrant is not here");
  await press(dialog(olga), "Start now");
  await press(ana, "Play here");
  await expect(situation(ana)).toContainText("You have a bye");

  const duda = await visit(address, as(await server.textClient("Duda", "shared=on")));
  await press(duda, "Join");
  await expect(situation(duda)).toContainText("You play from the next round.");
  await press(olga, "Pause");
  await expect(situation(duda)).toContainText("The organiser has paused the tournament");
  await press(olga.locator(".ladder"), "Duda");
  await press(dialog(olga), "Remove");
  await expect(dialog(olga)).toContainText("cannot join again");
  await press(dialog(olga), "Remove");
  await expect(situation(duda)).toContainText("The organiser removed you");
  await expect(button(duda, "Join")).toHaveCount(0);

  await absent.ask(`compete ${id}`);
  await expect(situation(ana)).toContainText("Another tab");
  await absent.ask("compete off");
  await entrant(server, id, "Eva");
  await bia.ask(`tournament leave ${id}`);
  await entrant(server, id, "Fábio");
  await press(olga, "Resume");
  await expect(situation(ana)).toContainText("Nobody is waiting for you");
  await press(ana, "I am back");
  await expect(situation(ana)).toContainText("You forfeited this round.");
  await expect(ana.locator("tr.own").getByRole("img")).toHaveText(["bye", "F"]);
  await press(olga, "Cancel the tournament");
  await press(dialog(olga), "Cancel the tournament");
  await expect(situation(ana)).toContainText("The organiser cancelled the tournament.");
});

test("everybody is told whom a round waits for, and a player why their match was cut short", async ({
  visit,
  server,
}) => {
  const { organiser, id, address } = await organise(server, "format=swiss mode=minefield wait=1h", "easy");
  const absent = await server.textClient("Ana", "shared=on");
  await absent.ask(`tournament join ${id}`);
  await organiser.ask(`tournament start ${id}`);
  const watcher = await visit(address);
  await expect(situation(watcher)).toContainText("Waiting for Ana");
  const ana = await visit(address, as(absent));
  await press(ana, "Play here");
  await expect(headline(ana)).toHaveText("Your turn");
  await organiser.ask(`tournament cancel ${id}`);
  await expect(ana.locator(".signpost")).toContainText("The organiser cancelled the tournament.");
});

test("a best of three counts down, outlasts a reload of a result, and says who is out", async ({
  visit,
  server,
}) => {
  const { organiser, id, address } = await organise(
    server,
    "format=knockout mode=minefield games=3 start=110s",
  );
  const ana = await visit(address, as(await server.textClient("Ana", "shared=on")));
  await expect(situation(ana)).toContainText("Starts in 1 min");
  await join(ana);
  for (const name of ["Bia", "Caio", "Duda"]) await entrant(server, id, name);
  await organiser.ask(`tournament start ${id}`);
  await resign(ana);
  await expect(button(ana, "Next match")).toBeVisible();
  await ana.reload();
  await expect(ana.locator(".signpost")).toContainText("Game 2 of 3");
  await resign(ana);
  await expect(ana.locator(".signpost")).toContainText("You are knocked out.");
  await follow(ana, "Back to the tournament");
  await press(ana, "Big screen");
  await expect(ana.locator(".bracket")).toBeInViewport({ ratio: 1 });
});

test("a slow tournament needs nobody to stay", async ({ visit, server }) => {
  const organiser = await server.textClient("Olga");
  await organiser.ask("tournament create format=knockout mode=duel clock=1d Slowly");
  await organiser.ask("tournament join 1");
  const ana = await visit("/tournament/1", as(await server.textClient("Ana", "shared=on")));
  await join(ana);
  await follow(ana, "Play");
  await ana.getByRole("link", { name: "Slowly" }).click();
  await organiser.ask("tournament start 1");
  await follow(ana, "Go to your match");
  await press(ana, "Ready");
  await expect(button(ana, "Give up the seat")).toHaveCount(0);
  await follow(ana, "Back to the tournament");
  await press(ana, "Withdraw");
  await press(dialog(ana), "Withdraw");
  await expect(situation(ana)).toContainText("You have withdrawn.");
});

test("the small boards show no ship, not even to a player, and a big screen no label", async ({
  visit,
  server,
}) => {
  const { organiser, id, address } = await organise(server, "format=heats mode=minefield", "easy", "easy");
  await organiser.ask(`tournament join ${id} number 7`);
  await organiser.ask(`compete ${id}`);
  const olga = await visit(address, as(organiser));
  await expect(olga.getByText("number 7")).toBeVisible();
  await press(olga, "Big screen");
  await expect(olga.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(olga.getByText("number 7")).toHaveCount(0);
  await organiser.ask(`tournament start ${id}`);
  await expect(olga.locator(".boards .badge")).toHaveCount(3);
  await expect(olga.locator(".boards .afloat")).toHaveCount(0);
  await expect(olga.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  expect((await situation(olga).boundingBox()).x).toBe((await headline(olga).boundingBox()).x);
  await olga.locator(".boards a").click();
  await expect(olga.locator(".sea .afloat").first()).toBeAttached();
  await resign(olga);
  await expect(olga.locator(".signpost")).toContainText("So far: number 3 of 3, score 0");
});

test("a large knockout has pages, a search, a bracket and a podium, under a base path", async ({
  visit,
  server,
}) => {
  await server.stop();
  await server.start("--base-path", "/naval");
  const { organiser, id, address } = await organise(
    server,
    "format=knockout mode=minefield",
    ...Array(33).fill("easy"),
  );
  await organiser.ask(`tournament start ${id}`);
  const page = await visit(`/naval${address}`, { locale: "pt-BR" });
  await expect(page.getByRole("list", { name: "Pódio" })).toBeVisible();
  await expect(page.getByLabel("O link do torneio")).toHaveValue(`${server.url}/naval${address}`);
  await expect(page.locator(".bracket .pairing")).toHaveCount(31);
  await expect(standings(page)).toHaveCount(30);
  await inspect(page, "tournament-over");
  await press(page.locator(".ladder"), "Próximos");
  await expect(standings(page)).toHaveCount(3);
  await page.getByRole("searchbox").fill("brávo");
  await expect(standings(page)).toHaveText([/Bot Bravo/]);
  await press(page, "Ajustes");
  await page.getByLabel("Español").click();
  await expect(situation(page)).toHaveText("El torneo ha terminado.");
});
