// A club: reports, moderators and their measures, members only, and a member's data.
import { readFile } from "node:fs/promises";
import { expect, phone, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import * as player from "./support/player.js";

const { button, follow, headline, logIn, password, press, register } = player;

const dialog = (page) => page.getByRole("dialog");
const notices = (page) => page.locator(".toasts");
const contact = "mesa@example.org";

async function openClub(server, ...flags) {
  await server.stop();
  await server.start("--site-name", "Clube Naval de Setúbal", "--contact", contact, ...flags);
}

async function moderator(visit, server) {
  const page = await visit();
  await register(page, "Marta");
  await server.order("promote", "Marta");
  await expect(page.getByRole("link", { name: /^Moderation/ })).toBeVisible();
  return page;
}

async function give(page, order, reason) {
  await dialog(page).getByLabel("Reason").fill(reason);
  await press(dialog(page), order);
  await expect(dialog(page)).toHaveCount(0);
}

test("a report from a match reaches a moderator, who reads its chat and mutes", async ({ visit, server }) => {
  const marta = await moderator(visit, server);
  const [page, troll] = [await visit("/", phone), await server.textClient("Troll")];
  await player.startDuel(page, troll);
  troll.send("say <b>you</b> stink");
  await expect(page.getByRole("log", { name: "Chat" })).toContainText("stink");
  await press(page, "Report a player");
  await page.getByLabel("What happened?").fill("rude, for=ever -- really");
  await press(page, "Send the report");
  await expect(notices(page)).toContainText("your report about Troll, with 1 line of chat");

  await follow(marta, "Moderation: 1 open report");
  await marta.getByRole("link", { name: /Troll.*rude, for=ever -- really/ }).click();
  await expect(marta.locator(".accused")).toContainText("<b>you</b> stink");
  await press(marta, "Mute");
  await marta.getByRole("radio", { name: "3 days" }).check();
  await give(marta, "Mute", "insults, report=9");
  await expect(marta.getByText("No report is waiting.")).toBeVisible();
  await follow(marta, "Closed");
  await expect(marta.getByRole("listitem")).toContainText("TrollMuted");
  await follow(marta, "In force");
  await marta.reload();
  await expect(marta.getByRole("listitem")).toContainText(/Troll: Muted until.*insults, report=9.*by Marta/);
  await press(marta, "Unmute");
  await give(marta, "Unmute", "");
  await expect(marta.getByText("Nobody is muted or banned.")).toBeVisible();

  await server.order("demote", "Marta");
  await expect(marta.getByText("Only moderators can do that.")).toBeVisible();
  await expect(marta.getByRole("link", { name: /^Moderation/ })).toHaveCount(0);
});

test("a moderator acts from a profile, the high scores and a tournament", async ({ visit, server }) => {
  await player.playRatedDuel(server);
  const troll = await server.textClient("Troll");
  const { tournament } = await troll.ask("tournament create format=swiss mode=duel Rude words");
  await troll.ask("solo");
  for (let next = 0; !troll.transcript.some((line) => line.startsWith("* over")); next += 3)
    await troll.ask(player.allCells.slice(next, next + 3).join(" "));

  const page = await moderator(visit, server);
  await page.goto(`${server.url}/player/BIA`);
  await press(page, "Report");
  await page.getByLabel("What happened?").fill("two accounts");
  await press(page, "Send the report");
  await expect(notices(page)).toContainText("There was no chat to keep.");
  await press(page, "Reset the standing");
  await give(page, "Reset the standing", "plays herself");
  await expect(page.locator(".figures")).toHaveCount(0);
  await press(page, "Rename");
  await page.getByLabel("New name").fill("ana");
  await page.getByLabel("Reason").fill("asked for it");
  await press(dialog(page), "Rename");
  await expect(page.getByRole("alert")).toContainText("taken");
  await page.getByLabel("New name").fill(" Beatriz ");
  await press(dialog(page), "Rename");
  await expect(headline(page)).toHaveText("Beatriz");
  await expect(page.locator(".measures")).toContainText(/Name changed.*was bia.*Standing reset/);

  await page.goto(`${server.url}/rankings/solo`);
  await press(page, "Remove the score of Troll");
  await give(page, "Remove a score", "scripted");
  await expect(page.getByText("No high score yet.")).toBeVisible();
  await page.goto(`${server.url}/tournament/${tournament}`);
  await press(page, "Cancel the tournament");
  await give(page, "Cancel a tournament", "its title");
  await expect(page.getByText("The tournament was cancelled.")).toBeVisible();

  await page.goto(`${server.url}/moderation/1`);
  await press(page, "Dismiss");
  await give(page, "Dismiss", "");
  await follow(page, "Log");
  await expect(page.getByRole("listitem").first()).toContainText("Beatriz: Report dismissed");
  await page.getByLabel("Look up a player").fill("troll");
  await press(page, "Look up");
  await expect(page.getByRole("listitem")).toHaveText([/Tournament cancelled/, /Score removed/]);
  await press(page, "Ban");
  await page.getByRole("radio", { name: "For good" }).check();
  await give(page, "Ban", "enough");
  expect(await troll.until(/measure=ban/)).not.toContain("until=");
});

test("a moderator sees who is who, and is offered only what can be done", async ({ visit, server }) => {
  const [ana, rui] = [await server.textClient("Ana"), await server.textClient("Rui")];
  const [robot, guest] = [await server.textClient("Robot"), await server.textClient()];
  await robot.ask("program on");
  await guest.ask("nick Rude");
  await ana.ask("report Robot too fast");
  await robot.ask(`report ${guest.name} the nickname`);
  await server.order("promote", "Rui");
  await rui.ask("moderate mute Ana for=1h noise");

  const page = await moderator(visit, server);
  await follow(page, "Moderation: 2 open reports");
  await expect(page.getByRole("listitem")).toHaveText([
    /^prog Robot.*from Ana ·/,
    new RegExp(`^“Rude” \\(${guest.name}\\).*from Robot \\[prog]`),
  ]);
  await page.getByRole("link", { name: "too fast" }).click();
  await press(page, "Dismiss");
  await rui.ask("moderate dismiss 1");
  await press(dialog(page), "Dismiss");
  await expect(page.getByRole("alert")).toContainText("already closed");
  await expect(page.locator("main")).toContainText("Report dismissed");

  await page.goto(`${server.url}/player/Rui`);
  await expect(page.locator(".measures")).toHaveText("MeasuresOnly the operator can act on a moderator.");
  await server.order("demote", "Rui");
  await page.reload();
  await expect(page.locator(".measures strong")).toHaveText(["No longer a moderator", "Made a moderator"]);

  const other = await visit("/", { ...phone, locale: "pt-BR" });
  await other.evaluate(
    (token) => localStorage.setItem("naval.token", token),
    await page.evaluate(() => localStorage.getItem("naval.token")),
  );
  await other.goto(`${server.url}/moderation/log`);
  await other.getByLabel("Buscar um jogador").fill(guest.name.replace("guest-", "visitante "));
  await press(other, "Buscar");
  await expect(button(other, "Mudar o nome")).toBeVisible();
  await inspect(other, "log");
});

test("a player is told of each measure, in local time and through a reload", async ({ visit, server }) => {
  await openClub(server);
  const timeZone = "Asia/Tokyo";
  const page = await visit("/", { ...phone, timezoneId: timeZone });
  await register(page, "Troll");
  await player.startDuel(page, await server.textClient("Ana"));
  await press(page, "Good luck!");
  await expect(page.getByRole("log", { name: "Chat" })).toContainText("Troll");

  await server.order("mute", "Troll", "--for", "2h", "--reason", "insults");
  const { until } = (await server.signedIn("Troll")).welcome;
  const time = new Date(Date.parse(until) + 59_999)
    .toLocaleTimeString("en", { timeStyle: "short", timeZone })
    .replace(/\s/, "\\s");
  const muted = new RegExp(`You are muted until .*${time}: .*“insults”. Contact: ${contact}`);
  await expect(page.locator(".chat")).toContainText(muted);
  await page.reload();
  await expect(page.locator(".chat")).toContainText(muted);
  await expect(page.getByLabel("Say something")).toHaveCount(0);
  await expect(notices(page)).toContainText(muted);
  await server.order("unmute", "Troll");
  await expect(page.getByLabel("Say something")).toBeVisible();
  await expect(notices(page)).not.toContainText(muted);
  await press(notices(page), "Close");

  await server.order("rename", "Troll", "Bento", "--reason", "a rude name");
  await expect(notices(page)).toContainText("Your name was changed to Bento.");
  await expect(page.locator(".me")).toHaveText("Bento");
  await expect(page.getByText("Troll")).toHaveCount(0);
  await press(notices(page), "Close");
  await player.resign(page);
  await expect(page.getByText("Fair play verified")).toBeVisible();

  await server.order("mute", "Bento");
  await expect(notices(page)).toContainText("you can play");
  await server.order("ban", "Bento", "--for", "3d", "--reason", "again");
  const banned = new RegExp(
    `banned from this server until .*\\d:\\d\\d\\s[AP]M\\. Reason: “again”. Contact: ${contact}`,
  );
  await expect(page.locator("main")).toContainText(banned);
  await page.reload();
  await expect(page.locator("main")).toContainText(banned);
  await expect(notices(page)).not.toContainText("you can play");
  await press(page, "Sign out");
  await follow(page, "Sign in");
  const form = page.locator(".login");
  await form.getByLabel("Password").fill(password);
  for (const [name, answer] of [
    ["Troll", /Bento/],
    ["Bento", banned],
  ]) {
    await form.getByLabel("Name").fill(name);
    await press(form, "Sign in");
    await expect(page.getByRole("alert")).toContainText(answer);
  }
});

test("in a club of members, a match's link leads through signing up or in to its seat", async ({
  visit,
  server,
}) => {
  await server.textClient("Bia");
  await openClub(server, "--guests", "no", "--sign-up", "code", "--sign-up-code", "fragata-1822");
  const host = await server.textClient("Ana", "code=fragata-1822");
  const { match, code } = await host.ask("create minefield 4");

  const page = await visit(`/match/${match}#${code}`, phone);
  await expect(headline(page)).toHaveText("Members only");
  await expect(page).toHaveTitle("Members only · Clube Naval de Setúbal");
  await expect(page.getByRole("link", { name: contact })).toHaveAttribute("href", `mailto:${contact}`);
  const form = page.locator(".register");
  await form.getByLabel("Name").fill("Caio");
  await form.getByLabel("Password").fill(password);
  await form.getByLabel("The club's code").fill("corveta");
  await press(form, "Create account");
  await expect(page.getByRole("alert")).toContainText("That is not the club's code.");
  await inspect(page, "members-only");
  await form.getByLabel("The club's code").fill(" Fragata-1822 ");
  await press(form, "Create account");
  await expect(page.getByText("2 / 4")).toBeVisible();

  const other = await visit(`/match/${match}#${code}`);
  await expect(headline(other)).toHaveText("Members only");
  await logIn(other, "Bia");
  await expect(other.getByText("3 / 4")).toBeVisible();
});

test("a closed club says so before anything is refused, and whom to write to", async ({ visit, server }) => {
  await openClub(server, "--guests", "no", "--sign-up", "closed", "--chat-days", "7");
  const page = await visit();
  await expect(page.locator(".brand")).toHaveText("Clube Naval de Setúbal");
  await expect(page.locator(".hero")).toContainText("Only members can play here.");
  await press(page, "Play solo");
  await expect(page.locator(".register")).toContainText("Signing up is closed.");
  await expect(button(page, "Create account")).toHaveCount(0);
  await press(page, "Forgot your password?");
  await expect(dialog(page)).toContainText(contact);
  await page.keyboard.press("Escape");
  await follow(page, "What is kept about you");
  await page.reload();
  await expect(page.getByText("kept for 7 days after the match")).toBeVisible();
  await inspect(page, "privacy");
});

test("a member downloads what the operator would export", async ({ visit, server }) => {
  await player.playRatedDuel(server);
  const ana = await server.signedIn("ana");
  await ana.ask("report bia 007");
  // More rows than one reply holds.
  for (let game = 0; game < 4; ++game) {
    const over = ana.transcript.length;
    await ana.ask("solo");
    for (const cell of player.allCells)
      if (!ana.transcript.slice(over).some((line) => line.startsWith("* over"))) await ana.ask(cell);
  }
  const page = await visit();
  await logIn(page, "ana");
  await page.goto(`${server.url}/account`);
  const download = page.waitForEvent("download");
  await press(page, "Download my data");
  const [file, exported] = [
    await readFile(await (await download).path(), "utf8"),
    await server.order("export", "player", "ana"),
  ].map((text) => JSON.parse(text, (key, value) => (["seen_at", "tokens"].includes(key) ? "" : value)));
  expect(file.actions.length).toBeGreaterThan(300);
  expect(file).toEqual(exported);
});
