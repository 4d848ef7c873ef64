// See tools/compare-load.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { Server } from "./support/server.js";
import { SlowNetwork } from "./support/slow_network.js";

const pairs = 5;
const link = { kbits: 400, roundTripMs: 400 };

/** From following a duel's link, in a browser that has never been there, until Ready can be pressed. */
async function visit(browser, program) {
  const server = new Server(await mkdtemp(path.join(tmpdir(), "naval-load-")), program);
  const network = new SlowNetwork();
  const context = await browser.newContext({ locale: "pt-BR" });
  try {
    await server.start();
    await network.start(server, link);
    const { match, code } = await (await server.textClient()).ask("create duel");
    const page = await context.newPage();
    await page.goto(`${network.url}/match/${match}#${code}`, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () =>
        document.querySelector(".handle") && document.querySelector(".orders .primary") && performance.now(),
    );
    return { ms: await shown.jsonValue(), requests: network.requests.length, bytes: network.bytes };
  } finally {
    await context.close();
    network.stop();
    await server.stop();
    await rm(server.folder, { recursive: true });
  }
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const programs = process.argv.slice(2);
const browser = await chromium.launch(config.use.launchOptions);
const runs = programs.map(() => []);
for (let pair = 0; pair < pairs; ++pair)
  for (const which of pair % 2 ? [1, 0] : [0, 1]) runs[which].push(await visit(browser, programs[which]));
await browser.close();

for (const [which, program] of programs.entries()) {
  const middle = (key) => median(runs[which].map((run) => run[key]));
  const [seconds, kilobytes] = [(middle("ms") / 1000).toFixed(2), Math.round(middle("bytes") / 1000)];
  console.log(`${seconds} s, ${middle("requests")} requests, ${kilobytes} KB: ${program}`);
}
const ratios = runs[0].map(({ ms }, pair) => ms / runs[1][pair].ms);
const [middle, least, most] = [median(ratios), ratios[0], ratios.at(-1)].map((ratio) => ratio.toFixed(2));
console.log(`${middle}× (${least} to ${most}), at ${link.kbits} kbit/s and ${link.roundTripMs} ms`);
