import { en } from "../../src/web/text/en.js";
import { pt } from "../../src/web/text/pt.js";
import { expect, test } from "./support/fixtures.js";
import { fireAt, headline, press } from "./support/player.js";

test("the first load is under 200 KB, all from the server itself", async ({ visit, server }) => {
  const page = await visit();
  await expect(headline(page)).toBeVisible();
  const loads = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap(({ name, transferSize }) => (transferSize ? [{ name, transferSize }] : [])),
  );
  expect(loads.filter(({ name }) => !name.startsWith(server.url))).toEqual([]);
  const bytes = loads.reduce((sum, { transferSize }) => sum + transferSize, 0);
  console.log(`The first load is ${bytes} bytes in ${loads.length} requests.`);
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThan(200_000);
});

test("a link that would work only on this machine says so", async ({ visit, server }) => {
  const page = await visit(server.url.replace("naval.test", "127.0.0.1"));
  await press(page, "Challenge a friend");
  await expect(page.locator(".note")).toContainText("--bind");
});

test("the language, the theme and the sound are remembered", async ({ visit }) => {
  const page = await visit();
  await press(page, "Settings");
  await page.getByLabel("Dark").check();
  await page.getByLabel("Sound effects").check();
  await page.getByLabel("Português").check();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "pt");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.sounded = true;
      start.call(this, when);
    };
  });
  await press(page, "Jogar solo");
  await page.getByLabel("Casas em que atirar").fill("A1 A2 A3 A4");
  await press(page, "Fogo");
  await expect(page.getByRole("alert")).toContainText(/casas/);
  await page.getByLabel("Casas em que atirar").fill("A1");
  await press(page, "Fogo");
  await page.waitForFunction(() => window.sounded);
});

test("shots are animated, unless less motion is asked for", async ({ visit }) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await visit("/", { reducedMotion });
    await page.evaluate(() => {
      window.animations = [];
      addEventListener("animationstart", ({ animationName }) => window.animations.push(animationName));
    });
    await press(page, "Play now");
    await fireAt(page, "A1");
    await fireAt(page, "A2");
    if (reducedMotion === "reduce") expect(await page.evaluate(() => window.animations)).toEqual([]);
    else await expect.poll(() => page.evaluate(() => window.animations)).toContain("spread");
  }
});

test("each Portuguese phrase has the places of its English one", () => {
  const places = (phrases) =>
    Object.entries(phrases).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]);
  expect(places(pt)).toEqual(places(en));
});
