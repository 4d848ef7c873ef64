// The page under a path of another site. tests/e2e/test_http_proxies.py has the proxies.
import { expect, test } from "./support/fixtures.js";
import { button, choose, follow, headline, linkOf, register } from "./support/player.js";

test("under a base path, every address stays there", async ({ visit, server }) => {
  await server.stop();
  await server.start("--base-path", "/games/naval");
  const home = `${server.url}/games/naval/`;
  const asked = [];
  const prepare = (page) => {
    page.on("request", (request) => asked.push(request.url()));
    page.on("websocket", (socket) => asked.push(socket.url().replace("ws", "http")));
  };
  const ana = await visit(home, { prepare });
  await register(ana, "Ana");
  await follow(ana, "Rankings");
  await ana.reload();
  await expect(ana).toHaveURL(`${home}rankings`);
  await expect(headline(ana)).toHaveText("Rankings");
  await expect(ana.locator(".me")).toHaveAttribute("href", "/games/naval/player/Ana");
  await follow(ana, "Play");
  await choose(ana, "Duel", "Friend");
  const link = await linkOf(ana);
  expect(link).toMatch(new RegExp(`^${home}match/\\d+#`));
  await expect(button(await visit(link, { prepare, locale: "pt-BR" }), "Pronto")).toBeVisible();
  expect(asked.filter((address) => !address.startsWith(home))).toEqual([]);
  expect(await ana.evaluate(() => Object.keys(localStorage))).toContain("naval/games/naval.token");

  // As the operator opens it, past the proxy.
  await expect(headline(await visit("/rankings"))).toHaveText("Rankings");
});
