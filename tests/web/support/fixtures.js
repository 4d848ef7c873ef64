import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { Relay, Server } from "./server.js";

export { expect };
export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Options of `visit` that rewrite what the server sends, and what it is sent. */
export const forging = (rewrite, rewriteRequest = (text) => text) => ({
  prepare: (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      const server = socket.connectToServer();
      server.onMessage((message) => socket.send(rewrite(message)));
      socket.onMessage((message) => server.send(rewriteRequest(message)));
    }),
});

/** Options of `visit` for a connection that breaks, once each, just as these answers are on their way. */
export const losing = (...answers) => ({
  prepare: (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      const server = socket.connectToServer();
      let broken = false;
      server.onMessage((message) => {
        if (broken) return;
        broken = answers.length > 0 && answers[0].test(message);
        if (!broken) return socket.send(message);
        answers.shift();
        return Promise.all([socket.close(), server.close()]);
      });
    }),
});

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server(await mkdtemp(path.join(tmpdir(), "naval-web-")));
    await server.start();
    await use(server);
    await server.stop();
    await rm(server.folder, { recursive: true });
  },

  relay: async ({ server }, use) => {
    const relay = new Relay();
    await relay.start(server);
    await use(relay);
    relay.stop();
  },

  /** Opens an address in a browser of its own. Anything that it writes to the console fails the test. */
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const complaints = [];
    await use(async (address = "/", { prepare, ...options } = {}) => {
      const context = await browser.newContext({
        ...desktop,
        reducedMotion: "reduce",
        locale: "en-GB",
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => complaints.push(error.error().stack));
      context.on("console", (message) => {
        // The browser itself reports each attempt to connect while a test keeps the server away.
        const text = `${message.text()} ${message.location().url}`;
        if (!/^WebSocket connection to .* failed|net::ERR_\w+ \S+\/icon\.svg$/.test(text))
          complaints.push(text);
      });
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(new URL(address, server.url).href);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(complaints).toEqual([]);
  },
});
