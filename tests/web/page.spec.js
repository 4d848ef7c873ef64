import { expect, test } from "./support/fixtures.js";
import { fireAt, press } from "./support/player.js";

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

test("another language brings the server's words too, also after failing to load", async ({ visit }) => {
  const page = await visit();
  await expect(page.getByRole("region", { name: "Minefield" })).toBeVisible();
  await page.route(
    "**/catalogue/pt.*",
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
