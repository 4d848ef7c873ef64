// What a page of another origin can do with the server: docs/api.md.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { expect, test } from "./support/fixtures.js";
import { playRatedDuel } from "./support/player.js";

test("the manual's examples work on another site, which can frame nothing else", async ({ page, server }) => {
  await playRatedDuel(server);

  const manual = await readFile(new URL("../../docs/api.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html).join("");
  const html = `${examples}<iframe title="Game" src="https://naval.example/rankings"></iframe>`;
  const site = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(html.replaceAll("https://naval.example", server.url)),
  );
  await new Promise((listening) => site.listen(0, "127.0.0.1", listening));
  try {
    const refused = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
    await page.goto(`http://127.0.0.1:${site.address().port}/`);
    await expect(page.locator("#best li")).toHaveText(["bia: 1", "ana: 0"]);
    const frame = page.getByTitle("Rankings").contentFrame();
    await expect(frame.locator("h1")).toHaveText("Duelo");
    await expect(frame.locator("bdi")).toHaveText(["bia", "ana"]);
    await expect(frame.locator("td.main").first()).toHaveCSS("font-weight", "700");
    await refused;
  } finally {
    site.close();
  }
});
