// Who may play here, and what the moderators have done to the player.
import { request } from "../protocol/lines.js";
import { displayName, t, tn } from "../text/translate.js";
import { hasAccount } from "./people.js";
import { go, profileAddress } from "./routes.js";
import { ask, untilAnswered } from "./session.js";
import { recallObject, remember, rememberOf } from "./storage.js";
import { asRefusal, changed, notify, state } from "./store.js";

/** @import { Reply } from "../protocol/connection.js" */
/** @import { Fields } from "../protocol/lines.js" */

/** @param {Reply} reply to `site` */
export function learnSite({ fields }) {
  state.site = fields;
  remember("site", JSON.stringify(fields));
}

/** The operator may change the settings at any time, and nothing announces it. */
export const lookAtSite = () => ask("site", learnSite).catch(asRefusal);

export const siteName = () => state.site.name ?? "Naval";

export const isShutOut = () => state.site.guests === "no" && !hasAccount();

/** The player's, with its reason and its end, while it lasts. */
export function muteInForce() {
  const mute = state.me?.mute;
  // eslint-disable-next-line no-restricted-properties -- its end is a time of day, and each sign-in asks the server again
  return mute && !(Date.parse(mute.until) <= Date.now()) ? mute : null;
}

/** The server tells of each only once, so the browser keeps it until it is closed. @returns {[string, Fields][]} */
export const unreadMeasures = () => Object.entries(recallObject("measures"));

/** @param {string} key */
export function closeMeasure(key) {
  rememberOf("measures", key, undefined);
  changed();
}

/** @param {Fields} notice */
export function hearOfMeasure(notice) {
  const { measure, name, detail, at } = notice;
  if (measure === "ban") return void (state.ban = notice);
  // Of a mute and its lifting, as of a promotion and its reverse, only the later is news.
  const kind = { unmute: "mute", demote: "promote", mute: "mute", promote: "promote" }[measure];
  rememberOf("measures", kind ?? `${measure} ${detail} ${at}`, notice);
  const { me, route } = state;
  if (!me) return;
  if (kind === "mute") me.mute = measure === "mute" ? notice : null;
  if (kind === "promote") me.moderator = measure === "promote";
  if (measure !== "rename") return;
  me.name = name;
  remember("name", name);
  if (route.page === "player" && route.id === detail) go(profileAddress(name), "replace");
}

/**
 * Said again after a lost answer, it adds to the same report.
 * @param {string} name
 * @param {string} reason
 */
export async function report(name, reason) {
  const { lines } = (await untilAnswered(() => ask(request("report", name, reason)))).fields;
  const values = { name: displayName(name) };
  const text =
    lines === "0"
      ? t("The moderators have your report about {name}. There was no chat to keep.", values)
      : tn(
          "The moderators have your report about {name}, with {count} line of chat.",
          "The moderators have your report about {name}, with {count} lines of chat.",
          lines,
          values,
        );
  notify(text, { ms: 15_000 });
}
