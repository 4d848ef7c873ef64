// What it takes to load the page, and what it says when it cannot.
import { expect, test as base } from "./support/fixtures.js";
import { button, headline, press } from "./support/player.js";
import { SlowNetwork } from "./support/slow_network.js";

const test = base.extend({
  network: async ({ server }, use) => {
    const network = new SlowNetwork();
    await network.start(server);
    await use(network);
    network.stop();
  },
});

const catalogues = ({ requests }) => requests.flatMap((path) => /catalogue\/(\w+)/.exec(path)?.[1] ?? []);

async function duelLink(server, network) {
  const { match, code } = await (await server.textClient()).ask("create duel");
  return `${network.url}/match/${match}#${code}`;
}

test("a first visit takes 8 requests and 128 KB at most, and a return 2", async ({
  visit,
  server,
  network,
}) => {
  const page = await visit(await duelLink(server, network), { locale: "pt-BR" });
  await expect(button(page, "Pronto")).toBeVisible();
  expect(network.requests.length, network.requests.join(" ")).toBeLessThanOrEqual(8);
  expect(network.bytes).toBeGreaterThan(20_000);
  expect(network.bytes).toBeLessThanOrEqual(128_000);
  expect(catalogues(network)).toEqual(["pt"]);

  await page.waitForLoadState("networkidle");
  await page.goto("about:blank");
  network.requests = [];
  await page.goto(network.url);
  await expect(page.getByRole("region", { name: "Campo minado" })).toBeVisible();
  await page.waitForLoadState("networkidle");
  expect(network.requests).toEqual(["/", "/ws"]);
});

test("a newcomer has a seat after two round trips", async ({ visit, server, network }) => {
  const held = [];
  let release;
  const prepare = (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      socket
        .connectToServer()
        .onMessage((text) => (/^\* hello/.test(text) ? socket.send(text) : held.push(text)));
      release = () => held.splice(0).forEach((text) => socket.send(text));
    });
  const page = await visit(await duelLink(server, network), { prepare });
  for (const last of ["ok watch", "ok join"]) {
    await expect.poll(() => held.join("\n")).toContain(last);
    release();
  }
  await expect(button(page, "Ready")).toBeVisible();
});

test("a visitor gets the first of their languages that there is, and loads no other", async ({
  visit,
  network,
}) => {
  const prefers = (tags) => ({
    prepare: (page) =>
      page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), tags),
  });
  await expect(headline(await visit(network.url, prefers(["cy"])))).toContainText("Send a link.");
  expect(catalogues(network)).toEqual([]);
  await expect(headline(await visit(network.url, prefers(["umb", "pt-AO", "en"])))).toContainText("Mande");
  expect(catalogues(network)).toEqual(["pt"]);
});

test("a language that was chosen is loaded in place of the browser's", async ({ visit, network }) => {
  const prepare = (page) =>
    page.addInitScript(() => localStorage.setItem("naval.prefs", '{"language":"es"}'));
  await expect(headline(await visit(network.url, { locale: "pt-BR", prepare }))).toContainText("enlace");
  expect(catalogues(network)).toEqual(["es"]);
});

// The browser reports these failures in its console, so they are not for `visit`.
test.describe("in Portuguese", () => {
  test.use({ locale: "pt-BR" });

  const failures = {
    "script is refused": ["**/main.*.js", (route) => route.fulfill({ status: 503, body: "Full" })],
    "script is too new for the browser": [
      "**/main.*.js",
      (route) => route.fulfill({ contentType: "text/javascript", body: "a ?! b" }),
    ],
    "style is refused": ["**/*.css", (route) => route.fulfill({ status: 503, body: "Full" })],
    "files are all lost": ["**/*.{js,css,svg}", (route) => route.abort()],
  };
  for (const [name, [files, fail]] of Object.entries(failures)) {
    test(`a page whose ${name} says so, and can be tried again`, async ({ page, server, network }) => {
      await page.route(files, fail);
      await page.goto(await duelLink(server, network));
      await expect(page.getByRole("alert")).toContainText("Não foi possível carregar o Naval.");
      await expect(page.locator("#app")).toBeEmpty();
      await page.unroute(files);
      await press(page, "Tentar de novo");
      await expect(button(page, "Pronto")).toBeVisible();
      await expect(page.locator("#loading")).toHaveCount(0);
    });
  }

  test("the part for tournaments can be tried again", async ({ page, server }) => {
    const files = /tournaments\.\w+\.js/;
    await page.route(files, (route) => route.abort());
    await page.goto(`${server.url}/tournaments`);
    await expect(button(page, "Tentar de novo")).toBeVisible();
    await page.unroute(files);
    await press(page, "Tentar de novo");
    await expect(page.getByText("Ainda não há torneios.")).toBeVisible();
  });

  test("a browser without JavaScript is told that it needs it", async ({ visit }) => {
    const page = await visit("/", { locale: "pt-BR", javaScriptEnabled: false });
    await expect(page.locator("body")).toHaveText(/^\s*O Naval precisa de JavaScript[^…]*$/, {
      useInnerText: true,
    });
  });
});
