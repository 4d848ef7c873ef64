// What a player does in a page, and sees there.
import { expect } from "@playwright/test";

export const password = "correct horse";
export const knownFleet = "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";
export const knownCells = "A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2".split(" ");
export const allCells = [..."ABCDEFGHIJ"].flatMap((row) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((col) => row + col),
);

export const headline = (page) => page.locator("h1");
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const follow = (scope, name) => scope.getByRole("link", { name, exact: true }).click();
export const cell = (page, name) => page.locator(`.cells [data-cell="${name}"]`).first();
export const linkOf = (page) => page.getByLabel("The match's link").inputValue();

export const choose = (page, game, way) => press(page.getByRole("region", { name: game }), way);

export const games = (page) => page.getByRole("region", { name: "Your matches" }).getByRole("listitem");

async function submitAccount(page, name, selector, action, secret = password) {
  await follow(page, "Sign in");
  const form = page.locator(selector);
  await form.getByLabel("Name").fill(name);
  await form.getByLabel("Password").fill(secret);
  await press(form, action);
  await expect(page.locator(".me")).toHaveText(name);
}

export const register = (page, name) => submitAccount(page, name, ".register", "Create account");
export const logIn = (page, name, secret) => submitAccount(page, name, ".login", "Sign in", secret);

export async function newTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** A browser without a screen never hides a tab by itself. */
export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

/** The first shot goes by lot. If it fell to this text client, it fires at open water. */
export async function passTurn(client, match) {
  const { turn, seat } = await client.ask(`in ${match} board`);
  if (turn === seat) await client.ask(`in ${match} fire J10`);
}

/** Starts a slow duel between two text clients with the known fleet. The first is to fire. */
export async function slowDuel(first, second, clock = "3d") {
  const { match, code } = await first.ask(`create duel clock=${clock}`);
  await second.ask(`join ${match} ${code}`);
  for (const client of [first, second]) {
    await client.ask(`place ${knownFleet}`);
    await client.ask("ready");
  }
  await passTurn(second, match);
  return match;
}

/** Waits for the turn, fires, and waits for the shot to land. */
export async function fireAt(page, name) {
  await page.locator(`.cell.open[data-cell="${name}"]`).click();
  await expect(cell(page, name)).toHaveAccessibleName(/water|hit|bomb/);
}

/** Fires at cells not yet tried until the match is over, or `shots` are fired. */
export async function playOn(page, shots = Infinity) {
  for (let fired = 0; fired < shots; ++fired) {
    await page.locator(".cell.open, .result").first().waitFor();
    const untried = await page.evaluate(() =>
      [...document.querySelectorAll(".cell.open")]
        .filter((open) => !/water|hit/.test(open.ariaLabel))
        .map((open) => open.dataset.cell),
    );
    if (!untried.length) return;
    await page.locator(`.cell.open[data-cell="${untried[(fired * 7) % untried.length]}"]`).click();
  }
}

export async function finishSolo(page) {
  const order = page.getByLabel("Cells to fire at");
  const cellsHit = () => page.getByRole("progressbar").getAttribute("aria-valuenow");
  for (let next = 0; (await cellsHit()) !== "25"; next += 3) {
    const cells = allCells.slice(next, next + 3);
    await order.fill(cells.join(" "));
    await order.press("Enter");
    await page.waitForFunction(
      (selector) => !document.querySelector(selector),
      cells.map((name) => `.open[data-cell="${name}"]`).join(),
    );
  }
  await expect(headline(page)).toHaveText(/Fleet sunk in \d+ shots/);
}

/** Seats a text client, with the known fleet, in the duel whose lobby the page shows. */
export async function seatRival(page, rival) {
  const { pathname, hash } = new URL(await linkOf(page));
  await rival.ask(`join ${pathname.split("/").at(-1)} ${hash.slice(1)}`);
  await rival.ask(`place ${knownFleet}`);
  await rival.ask("ready");
}

/** Has a text client answer each of its turns in a duel, with too scattered a fire to win soon. */
export function keepFiring(rival, seat = 1) {
  let fired = 0;
  const play = async () => {
    for (;;) {
      await rival.until(new RegExp(`^\\* turn .*seat=${seat}`));
      rival.send(`fire ${allCells[(11 + 37 * fired++) % 100]}`);
    }
  };
  // It ends with its connection, which the test closes.
  play().catch(() => {});
}

/** From the home page to the first turn of a duel against a text client that has the known fleet. */
export async function startDuel(page, rival) {
  await press(page, "Challenge a friend");
  await seatRival(page, rival);
  keepFiring(rival);
  await press(page, "Ready");
  await expect(headline(page)).toHaveText("Your turn");
}

/** In seconds. */
let lastDoubleTap = 0;

/**
 * Taps, lets the page get as far as `meanwhile` waits for, and taps the same spot again. The second tap is stamped
 * 150 ms after the first, however long that took.
 */
export async function doubleTap(target, meanwhile) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const input = await target.page().context().newCDPSession(target.page());
  const tap = async (timestamp, clickCount) => {
    const where = { x: x + width / 2, y: y + height / 2, button: "left", clickCount, timestamp };
    for (const type of ["mousePressed", "mouseReleased"])
      await input.send("Input.dispatchMouseEvent", { type, ...where });
  };
  // A stamp from before the page was opened would be read as 0.
  await target.page().waitForFunction(() => performance.now() > 1000);
  // However soon it follows the last one, it must not pass for a part of it.
  const first = Math.max(Date.now() / 1000 - 1, lastDoubleTap + 0.5);
  lastDoubleTap = first;
  await tap(first, 1);
  await meanwhile?.();
  await tap(first + 0.15, 2);
}

export async function befriend(one, other) {
  await one.ask(`friend add ${other.name}`);
  await other.ask(`friend add ${one.name}`);
}

export async function resign(page) {
  await press(page, "Resign");
  await press(page.getByRole("dialog"), "Resign");
}

/** Between two new accounts: bia beats ana. */
export async function playRatedDuel(server) {
  const players = [await server.textClient("ana"), await server.textClient("bia")];
  for (const request of ["find duel", "ready"]) for (const player of players) await player.ask(request);
  const first = Number(/seat=(\d)/.exec(await players[0].until(/^\* turn /))?.[1]);
  await players[first].ask("A1");
  await players[1 - first].ask("A1");
  await players[0].ask("resign");
}
