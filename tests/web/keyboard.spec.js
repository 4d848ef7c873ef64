// Where the focus goes, what the keys do, and when sound may start.
import { expect, phone, test } from "./support/fixtures.js";
import * as player from "./support/player.js";

const { button, cell, fireAt, follow, press } = player;

async function enter(control) {
  await control.focus();
  await control.press("Enter");
}

test("the focus goes to the result after Resign, and after a solo's last order", async ({ visit }) => {
  const page = await visit();
  await press(page, "Play now");
  await enter(button(page, "Resign"));
  await enter(button(page.getByRole("dialog"), "Resign"));
  await expect(page.locator(".result")).toBeFocused();

  await follow(page, "Play");
  await press(page, "Play solo");
  await player.finishSolo(page);
  await expect(page.locator(".result")).toBeFocused();
});

test("the focus stays near a control that goes, and on no other control", async ({ visit, server }) => {
  const page = await visit();
  await player.register(page, "Ana");
  for (const name of ["Bia", "Caio"]) await (await server.textClient(name)).ask("friend add Ana");
  await page.getByRole("link", { name: "Friends" }).click();
  await enter(button(page, "Accept: Bia"));
  await expect(page.locator("ul:focus")).toContainText("Caio");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Caio" })).toBeFocused();
  await enter(button(page, "Accept: Caio"));
  await expect(page.locator(".sheet")).toBeFocused();

  await follow(page, "Play");
  await press(page, "Challenge a friend");
  await enter(button(page, "Ready"));
  await expect(page.locator(".orders:focus, .theatre:focus")).toHaveCount(1);
});

test("the placing keys are shown, and on a phone once a keyboard is used", async ({ visit }) => {
  const keys = (page) => page.getByText("the arrows move it");
  const desk = await visit();
  await press(desk, "Challenge a friend");
  await expect(keys(desk)).toBeVisible();
  expect((await keys(desk).boundingBox()).width).toBeGreaterThan(100);

  const page = await visit("/", phone);
  await press(page, "Challenge a friend");
  await page.locator(".handle").first().tap();
  await expect(keys(page)).toBeHidden();
  await page.keyboard.press("Tab");
  await expect(keys(page)).toBeVisible();
});

test("a replay's arrows work after any click, and not behind a dialog", async ({ visit }) => {
  const page = await visit();
  await press(page, "Play now");
  for (const target of ["A1", "B2", "C3", "D4"]) await fireAt(page, target);
  await player.resign(page);
  await follow(page, "Replay");
  const slider = page.getByRole("slider");
  const clicked = [cell(page, "E5"), page.getByLabel("Show the ships"), page.locator(".seal summary")];
  for (const [index, target] of clicked.entries()) {
    await target.click();
    await page.keyboard.press("ArrowRight");
    await expect(slider).toHaveValue(`${index + 1}`);
  }
  await press(page, "Settings");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("ArrowLeft");
  await expect(slider).toHaveValue("2");
});

test("sound starts in a tap, and never from the network", async ({ visit }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      localStorage.setItem("naval.prefs", '{"sound":true}');
      Object.assign(window, { starts: [], sounds: 0 });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
          window.starts.push(window.event?.type);
        }
        resume() {
          window.starts.push(window.event?.type);
          return super.resume();
        }
        createBuffer(...sizes) {
          ++window.sounds;
          return super.createBuffer(...sizes);
        }
      };
    });
  const page = await visit("/", { prepare });
  await press(page, "Play now");
  await page.locator(".cell.open").first().waitFor();
  // As a call or a locked screen does.
  await page.evaluate(() => window.audio.suspend().then(() => (window.sounds = 0)));
  await fireAt(page, "A1");
  await page.waitForFunction(() => window.sounds > 0);
  expect(new Set(await page.evaluate(() => window.starts))).toEqual(new Set(["click"]));
});
