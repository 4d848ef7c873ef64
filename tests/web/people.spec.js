import { expect, test } from "./support/fixtures.js";
import * as player from "./support/player.js";

const { follow, headline, password, press, register } = player;

test("friends find each other, invite, decline and block", async ({ visit }) => {
  const [ana, bia] = [await visit(), await visit()];
  await register(ana, "Ana");
  await register(bia, "Bia");
  await follow(ana, "Friends");
  await ana.getByLabel("A friend's name").fill("nobody");
  await press(ana, "Add friend");
  await expect(ana.getByRole("alert")).toContainText("nobody");
  await ana.getByLabel("A friend's name").fill(" BIA ");
  await press(ana, "Add friend");

  await expect(bia.getByText("Ana wants to be your friend.")).toBeVisible();
  await follow(bia, "See");
  await press(bia, "Accept: Ana");
  await expect(ana.locator(".presence")).toHaveText("Online");

  await press(ana, "Challenge: Bia");
  await expect(bia).toHaveTitle("● Invitation · Naval");
  await press(bia, "Decline");
  await expect(ana.getByText("Bia declined the invitation.")).toBeVisible();
  await press(ana, "Invite Bia");
  await expect(ana.getByText("Invited")).toBeVisible();
  await ana.reload();
  await expect(ana.getByText("Invited")).toBeVisible();
  await press(bia, "Accept");
  await expect(headline(ana)).toHaveText("Place your fleet");
  await expect(ana.getByRole("timer")).toHaveText(/^1:\d\d$/);
  await press(bia, "Leave");
  await expect(headline(ana)).toHaveText("Waiting for an opponent");

  await follow(bia, "Friends");
  await follow(bia, "Ana");
  await press(bia, "Block: Ana");
  await expect(player.button(bia, "Unblock: Ana")).toBeVisible();
  await follow(ana, "Friends");
  await expect(ana.getByText("Nobody yet.")).toBeVisible();
});

test("an account changes its password, signs in again, and is deleted", async ({ visit, server }) => {
  const page = await visit("/account");
  await page.locator(".register").getByLabel("Name").fill("Ana Maria");
  await page.locator(".register").getByLabel("Password").fill(password);
  await press(page, "Create account");
  await expect(page.getByRole("alert")).toContainText("A name has no spaces");
  await register(page, "Ana");

  // After a reload the connection has not been given the password.
  await page.goto(`${server.url}/account`);
  await page.getByLabel("Current password").fill(password);
  await page.getByLabel("New password").fill("battery staple");
  await press(page, "Change password");
  await expect(page.getByText("Password changed.")).toBeVisible();
  await press(page, "Sign out");

  await follow(page, "Sign in");
  const form = page.locator(".login");
  await form.getByLabel("Name").fill("ana");
  await form.getByLabel("Password").fill(password);
  await press(form, "Sign in");
  await expect(page.getByRole("alert")).toHaveText("Wrong name or password.");
  await form.getByLabel("Password").fill("battery staple");
  await press(form, "Sign in");

  await follow(page, "Ana");
  await follow(page, "Account");
  await press(page, "Delete account…");
  await page.getByRole("dialog").getByLabel("Password").fill("battery staple");
  await press(page, "Delete for good");
  await expect(page.locator(".me")).toHaveText("Sign in");
  await page.goto(`${server.url}/player/Ana`);
  await expect(headline(page)).toHaveText("No such player");
});

test("a rated match is found, watched from the list, and ranked", async ({ visit, server }) => {
  const page = await visit();
  await register(page, "Ana");
  const rival = await server.textClient("Bia");
  await rival.ask("find minefield");
  await player.choose(page, "Minefield", "Anyone");
  await expect(page.locator(".players")).toContainText("Bia");
  await rival.ask("resign");
  await expect(page.getByText("Not counted: fewer than two players fired.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Not counted: fewer than two players fired.")).toBeVisible();
  await expect(page.getByText("Your rating")).toHaveCount(0);

  await rival.ask("find duel");
  await rival.ask("ready");
  await page.goto(server.url);
  await player.choose(page, "Duel", "Anyone");
  await press(page, "Ready");
  player.keepFiring(rival, 0);
  await player.playOn(page, 1);
  await expect(page.locator(".cell.open[data-cell='J10']")).toBeVisible();

  const watcher = await visit("/matches");
  await follow(watcher.locator("main"), "Watch");
  await expect(watcher.locator(".players")).toContainText("Ana");
  await watcher.reload();
  await expect(watcher.locator(".players")).toContainText("Ana");
  await rival.ask("resign");
  await expect(headline(watcher)).toHaveText("Ana wins");
  await expect(page.getByText("Your rating is now 1138 (+138).")).toBeVisible();
  await watcher.goto(`${server.url}/rankings/duel`);
  await expect(watcher.getByRole("row").nth(1)).toContainText(/Ana\s*1138/);
});
