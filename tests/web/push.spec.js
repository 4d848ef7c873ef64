// The browser's own push service is never asked: a stand-in subscribes to one on loopback, which hands
// what it decrypts to the real service worker.
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { test as base, expect } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import { button, follow, logIn, press, setHidden } from "./support/player.js";

function standInForPushManager({ origin, keys }) {
  const subscription = () => ({
    toJSON: () => ({ endpoint: localStorage.endpoint, keys }),
    unsubscribe: async () => localStorage.removeItem("endpoint"),
  });
  PushManager.prototype.getSubscription = async () => (localStorage.endpoint ? subscription() : null);
  PushManager.prototype.subscribe = async () => {
    localStorage.endpoint ??= `${origin}/${crypto.randomUUID()}`;
    return subscription();
  };
}

/** Chromium forgets a notification if the list is read while it is being shown, so `shown` waits for that. */
function noteShowing() {
  const { showNotification } = self.ServiceWorkerRegistration.prototype;
  self.registration.showNotification = (...args) =>
    (self.showing = showNotification.apply(self.registration, args));
}

const test = base.extend({
  // A private window can neither install nor notify, and without TLS only loopback is a secure context.
  page: async ({ playwright, launchOptions, server }, use) => {
    const privateKey = createECDH("prime256v1");
    const keys = {
      p256dh: privateKey.generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    };
    const service = http.createServer(async (request, response) => {
      const data = ece.decrypt(await buffer(request), { privateKey, authSecret: keys.auth }).toString();
      await context.serviceWorkers()[0].evaluate(noteShowing);
      await devTools.send("ServiceWorker.deliverPushMessage", { origin: site, registrationId, data });
      response.writeHead(201).end();
    });
    await once(service.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${service.address().port}`;
    await server.stop();
    await server.start("--public-url", "https://naval.invalid", "--push-service", origin);
    const site = server.url.replace("naval.test", "127.0.0.1");

    const options = { ...launchOptions, baseURL: site, locale: "en-GB", permissions: ["notifications"] };
    const context = await playwright.chromium.launchPersistentContext("", options);
    await context.addInitScript(standInForPushManager, { origin, keys });
    const [page] = context.pages();
    const devTools = await context.newCDPSession(page);
    let registrationId;
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      registrationId ??= registrations[0]?.registrationId;
    });
    await devTools.send("ServiceWorker.enable");
    await page.goto("/");
    await use(page);
    await context.close();
    service.close();
  },
});

function shown(page) {
  const [worker] = page.context().serviceWorkers();
  return worker.evaluate(async () => {
    await self.showing;
    const notifications = await self.registration.getNotifications();
    return notifications.map(({ tag, title, body }) => `${tag} ${title}: ${body}`).sort();
  });
}

/** No test can tap a notification, so the worker is handed the event. Returns what it did with windows. */
const tap = (worker, tag) =>
  worker.evaluate(async (tag) => {
    const [notification] = await self.registration.getNotifications({ tag });
    self.WindowClient.prototype.focus = async () => "focused";
    self.clients.openWindow = async (address) => `opened ${address}`;
    const event = new self.NotificationEvent("notificationclick", { notification });
    return new Promise((resolve) => self.dispatchEvent(Object.assign(event, { waitUntil: resolve })));
  }, tag);

const pushSwitch = (page) => page.locator("dialog .toggle input").last();

/** Ana is signed in in the page, which is subscribed, and by a text client, which has no match open. */
async function subscribeAna(page, server) {
  const [rui, ana] = [await server.textClient("Rui"), await server.textClient("Ana", "shared=on")];
  await rui.ask("friend add Ana");
  await ana.ask("friend add Rui");
  await logIn(page, "Ana");
  await press(page, "Settings");
  await page.getByLabel("Notifications on this device").click();
  await expect(pushSwitch(page)).toBeChecked();
  await page.keyboard.press("Escape");
  return { rui, ana };
}

async function invitation(rui) {
  const { match } = await rui.ask("create duel clock=3d");
  await rui.ask("invite Ana");
  return match;
}

test("Chromium finds the page installable", async ({ page }) => {
  const devTools = await page.context().newCDPSession(page);
  expect((await devTools.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
});

test("a match has one notification, and a tap leads to it", async ({ page, server }) => {
  const { rui, ana } = await subscribeAna(page, server);
  const invited = "You are invited to a match: Duel against Rui";
  const first = await invitation(rui);
  await expect.poll(() => shown(page)).toEqual([`${first} ${invited}`]);
  const second = await invitation(rui);
  await expect.poll(() => shown(page)).toEqual([`${first} ${invited}`, `${second} ${invited}`]);

  for (const line of [`join ${second}`, "ready", "close"]) await ana.ask(line);
  await rui.ask("ready");
  await rui.ask("resign");
  await expect
    .poll(() => shown(page))
    .toEqual([`${first} ${invited}`, `${second} The match is over: Duel against Rui`]);

  const [worker] = page.context().serviceWorkers();
  expect(await tap(worker, second)).toBe("focused");
  await expect(page).toHaveURL(`/match/${second}`);
  await expect.poll(() => shown(page)).toEqual([`${first} ${invited}`]);
  await page.goto("about:blank");
  expect(await tap(worker, first)).toBe(`opened /match/${first}`);
});

test("the first slow match brings the offer, and a hidden tab is told", async ({ page, server }) => {
  await page.getByLabel("Slow (days)").check();
  await expect(button(page, "Notify me")).toHaveCount(0);
  await press(page, "Challenge a friend");
  await button(page, "Notify me").waitFor();
  await inspect(page, "push-offer");
  await press(page, "Notify me");
  await press(page, "Settings");
  const setting = page.getByLabel("Notifications on this device");
  await expect(setting).toBeChecked();

  await setHidden(page, true);
  await expect(page).toHaveTitle("Duel · Naval");
  const [match, code] = page.url().split("/").at(-1).split("#");
  await (await server.textClient("Rui")).ask(`join ${match} ${code}`);
  await expect.poll(() => shown(page)).toEqual([expect.stringContaining("against Rui")]);
  await setHidden(page, false);
  await expect.poll(() => shown(page)).toEqual([]);

  await setting.click();
  await expect(setting).not.toBeChecked();
  await page.reload();
  await follow(page, "Naval");
  await expect(page.getByText("1 waits for you")).toBeVisible();
  await expect(button(page, "Notify me")).toHaveCount(0);
});

test("the worker serves no page", async ({ page, server }) => {
  await subscribeAna(page, server);
  expect((await page.reload()).fromServiceWorker()).toBe(false);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("the device's choice follows its player and its language", async ({ page, server }) => {
  const { rui } = await subscribeAna(page, server);
  const endpoint = () => page.evaluate(() => localStorage.endpoint);
  const before = await endpoint();
  let talk = "";
  page.on("websocket", (socket) => {
    for (const way of ["framesent", "framereceived"]) socket.on(way, ({ payload }) => (talk += payload));
  });
  await page.goto("/account");
  await press(page, "Sign out");
  await logIn(page, "Ana");
  await expect.poll(async () => [undefined, before].includes(await endpoint())).toBe(false);
  await press(page, "Settings");
  await page.getByLabel("Português").click();
  await expect.poll(() => talk).toMatch(/off lang=pt.*push on.*ok push/s);
  const match = await invitation(rui);
  await expect.poll(() => shown(page)).toEqual([`${match} Convite para uma partida: Duelo contra Rui`]);

  await pushSwitch(page).click();
  await expect(pushSwitch(page)).not.toBeChecked();
  await page.reload();
  await press(page, "Ajustes");
  await expect(page.locator("dialog .toggle")).toHaveCount(2);
  await expect(pushSwitch(page)).not.toBeChecked();
});
