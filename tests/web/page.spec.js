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
  await page.getByLabel("Português").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "pt");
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

test("a visitor gets the first of their languages that there is, and loads no other", async ({ visit }) => {
  const catalogues = (page) =>
    page.evaluate(() =>
      performance.getEntries().flatMap(({ name }) => /catalogue\/(?!languages)(\w+)/.exec(name)?.[1] ?? []),
    );
  const prefers = (tags) => ({
    prepare: (page) =>
      page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), tags),
  });
  const welsh = await visit("/", prefers(["cy"]));
  await expect(headline(welsh)).toContainText("Send a link.");
  expect(await catalogues(welsh)).toEqual([]);
  const angolan = await visit("/", prefers(["umb", "pt-AO", "en"]));
  await expect(headline(angolan)).toContainText("Mande um link.");
  expect(await catalogues(angolan)).toEqual(["pt"]);
});

test("another language brings the server's words too, also after failing to load", async ({ visit }) => {
  const page = await visit();
  await expect(page.getByRole("region", { name: "Minefield" })).toBeVisible();
  await page.route(
    "**/catalogue/pt.js*",
    (route) => route.fulfill({ contentType: "text/javascript", body: "throw 0" }),
    { times: 1 },
  );
  await press(page, "Settings");
  await page.getByLabel("Português").click();
  await expect(page.getByText("There is no connection")).toBeAttached();
  await page.getByLabel("Português").click();
  await press(page.getByRole("dialog"), "Fechar");
  await press(page.getByRole("region", { name: "Campo minado" }), "Regras e opções");
  await expect(page.getByRole("dialog")).toContainText("20 pontos");
});
