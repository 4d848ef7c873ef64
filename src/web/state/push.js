// Whether this device is told of the player's matches while the page is closed. service_worker.js shows it.
import { Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { t } from "../text/translate.js";
import { go } from "./routes.js";
import { ask } from "./session.js";
import { recall, remember } from "./storage.js";
import { asRefusal, changed, state } from "./store.js";

const workerAddress = "service_worker.js";
const supported = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
// The Content-Security-Policy takes a script's address only from a policy, in browsers that have them.
const workerScript =
  /** @type {any} */ (window).trustedTypes
    ?.createPolicy("service-worker", { createScriptURL: () => workerAddress })
    .createScriptURL("") ?? workerAddress;

/** The server's last answer to `push`. */
let known = "unavailable";

/** @returns {"unavailable" | "blocked" | "off" | "on"} `blocked` is by the browser's own settings */
export function pushState() {
  if (!state.me || known === "unavailable") return "unavailable";
  if (Notification.permission === "denied") return "blocked";
  return known === "on" ? "on" : "off";
}

/** True until the player has said yes or no on this device. */
export const shouldOfferPush = () => pushState() === "off" && !recall("push");

/**
 * @param {string} key the server's
 * @param {boolean} afresh the server has none for this sign-in, so the browser's is dead or somebody else's
 */
async function subscription(key, afresh) {
  try {
    await navigator.serviceWorker.register(workerScript);
    const { pushManager } = await navigator.serviceWorker.ready;
    if (afresh) await (await pushManager.getSubscription())?.unsubscribe();
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
  } catch {
    throw new Refusal("no-push", { text: t("This browser could not turn notifications on.") });
  }
}

/** Makes the server agree with this device's choice, one tab at a time. */
const agree = () =>
  navigator.locks.request("push", async () => {
    const { fields } = await ask("push");
    known = fields.state;
    const wanted = recall("push") === "on" && Notification.permission === "granted";
    if (known !== "unavailable" && wanted) {
      const { endpoint, keys } = await subscription(fields.key, known === "off");
      known = (await ask(request("push on", endpoint, keys?.p256dh, keys?.auth))).fields.state;
    } else if (known === "on") {
      known = (await ask("push off")).fields.state;
    }
    changed();
  });

/** For each sign-in, and each change of language. */
export async function renewPush() {
  if (supported && state.me) await agree().catch(asRefusal);
}

/** Call it straight from a tap, since a browser asks for permission only then. */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Refusal("no-push", { text: t("Allow notifications for this site in the browser's settings.") });
  remember("push", "on");
  await agree();
}

/** It also declines the offer. */
export async function turnPushOff() {
  remember("push", "off");
  await agree();
}

/** Takes away the notification of a match that the player now sees. @param {string} match */
export async function withdrawNotification(match) {
  if (pushState() !== "on") return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: match })) ?? []) shown.close();
}

if (supported) navigator.serviceWorker.onmessage = ({ data }) => go(data.address);
