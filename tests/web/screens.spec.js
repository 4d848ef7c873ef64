// A tour of every screen: see `inspect`.
import { expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import * as player from "./support/player.js";

const { cell, choose, fireAt, follow, headline, playOn, press } = player;

test("the screens of a duel, and of its players", async ({ visit, server }) => {
  const page = await visit();
  await inspect(page, "home");
  await follow(page, "Sign in");
  await inspect(page, "sign-in");
  await player.register(page, "Ana");

  const [rival, other] = [await server.textClient("Bia"), await server.textClient("João")];
  await rival.ask("friend add Ana");
  await other.ask("friend add Ana");
  await page.getByRole("link", { name: "Friends" }).click();
  await press(page, "Accept: Bia");
  await expect(page.getByText("Online")).toBeVisible();
  await inspect(page, "friends");

  await follow(page, "Play");
  await press(page, "Challenge a friend");
  await expect(headline(page)).toHaveText("Waiting for an opponent");
  await inspect(page, "duel-lobby");
  await press(page, "QR code");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await inspect(page, "qr-code");
  await page.keyboard.press("Escape");

  await player.seatRival(page, rival);
  await rival.ask("say Good luck. You will need it!");
  player.keepFiring(rival);
  await press(page, "Ready");
  await press(page, "Good luck!");
  const opening = "F6 D8 H7 B7 E2 E3 E4 E1 J9 C5 G9 I4 A3 A4 F10 C2 C3".split(" ");
  for (const target of opening) await fireAt(page, target);
  await expect(headline(page)).toHaveText("Your turn");
  await inspect(page, "duel");

  for (const target of player.knownCells) if (!opening.includes(target)) await fireAt(page, target);
  await expect(page.getByText("Fair play verified")).toBeVisible();
  await inspect(page, "duel-over");

  await follow(page, "Replay");
  await page.getByRole("slider").fill("27");
  await expect(page.locator(".advice")).toHaveText(/had a \d+% chance/);
  await inspect(page, "duel-replay");

  await follow(page, "Rankings");
  await page.getByLabel("Wins").check();
  await expect(page.getByRole("row")).toHaveCount(3);
  await inspect(page, "rankings");
  await follow(page.getByRole("table"), "Ana");
  await expect(page.getByText("against Bia")).toBeVisible();
  await inspect(page, "profile");
  await follow(page, "Account");
  await inspect(page, "account");
});

test("the screens of a club's moderator", async ({ visit, server }) => {
  await server.stop();
  await server.start("--site-name", "Clube Naval de Setúbal");
  const [ana, troll] = [await server.textClient("Ana"), await server.textClient("Tubarão")];
  await player.slowDuel(ana, troll);
  await ana.ask("say Good luck!");
  await troll.ask("say You will need it, you are the worst player in this club");
  await ana.ask("say That was uncalled for.");
  await troll.ask("say Go home, loser");
  await ana.ask("report Tubarão He insults me in every match");
  await troll.ask("report Ana She always wins");
  await server.order("mute", "Tubarão", "--for", "12h", "--reason", "Insults in the chat");

  const page = await visit("/player/Ana");
  await player.register(page, "Marta");
  await server.order("promote", "Marta");
  await follow(page, "Moderation: 2 open reports");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await inspect(page, "reports");
  await page.getByRole("link", { name: "He insults me" }).click();
  await expect(page.getByText("In force")).toBeVisible();
  await inspect(page, "report");
  await press(page, "Ban");
  await inspect(page, "measure");
});

test("the screens of a solo", async ({ visit }) => {
  const page = await visit();
  await press(page, "Play solo");
  for (const order of ["B2 C5 D8", "F3 G6 H9", "I2 E5 B9", "D3 H4 J7"]) {
    await page.getByLabel("Cells to fire at").fill(order);
    await press(page, "Fire");
  }
  await expect(cell(page, "J7")).toHaveAccessibleName(/water|hit/);
  await cell(page, "F8").click();
  await cell(page, "C7").click();
  await inspect(page, "solo");
  await player.finishSolo(page);
  await expect(page.locator("tr.own")).toHaveCount(1);
  await inspect(page, "solo-over");
  await follow(page, "Replay");
  await page.getByRole("slider").fill("30");
  await expect(page.locator(".advice")).toHaveText(/had a \d+% chance/);
  await inspect(page, "solo-replay");
});

test("the screens of a minefield and a melee", async ({ visit, server }) => {
  const page = await visit();
  await choose(page, "Minefield", "Rules and options");
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await inspect(page, "options");
  await press(page.getByRole("dialog"), "Friend");
  await press(page, "Easy");
  await expect(page.getByText("2 / 4")).toBeVisible();
  await inspect(page, "minefield-lobby");
  await press(page, "Normal");
  await expect(page.getByText("3 / 4")).toBeVisible();
  await press(page, "Hard");
  await playOn(page, 4);
  await page.locator(".cell.open, .result").first().waitFor();
  await inspect(page, "minefield");
  await playOn(page);
  await expect(page.getByText("Fair play verified")).toBeVisible();
  await inspect(page, "minefield-over");

  await follow(page, "Play");
  await choose(page, "Melee", "Friend");
  for (const [index, level] of ["Easy", "Normal", "Easy"].entries()) {
    await press(page, level);
    await expect(page.getByText(`${index + 2} / 10`)).toBeVisible();
  }
  await inspect(page, "melee-lobby");
  await press(page, "Start");
  await playOn(page, 5);
  await page.locator(".cell.open, .result").first().waitFor();
  await inspect(page, "melee");
  await playOn(page);
  await expect(page.getByText("Fair play verified")).toBeVisible();
  await inspect(page, "melee-over");

  const [waiting, playing] = [await server.textClient("Caio"), await server.textClient("Duda")];
  await waiting.ask("find minefield 3");
  await playing.ask("solo");
  await follow(page, "Watch");
  await expect(page.getByText("Duda")).toBeVisible();
  await inspect(page, "live-matches");
  await page.goto(`${server.url}/match/999`);
  await expect(headline(page)).toHaveText("This match cannot be opened");
  await inspect(page, "no-such-match");
});
