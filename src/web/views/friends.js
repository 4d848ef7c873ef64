import { hasAccount, relate } from "../state/people.js";
import { challenge } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { attempt, state } from "../state/store.js";
import { t, tc, term } from "../text/translate.js";
import {
  button,
  card,
  el,
  field,
  form,
  link,
  loading,
  nothing,
  playerLink,
  submit,
  verbatim,
} from "./dom.js";
import { deadEnd } from "./obstacles.js";
import { paceBar } from "./pace.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Fields } from "../protocol/lines.js" */

const presenceOrder = ["online", "playing", "offline"];

/** @param {string} value */
export const presence = (value) =>
  el(
    `span.presence.${value}`,
    null,
    term(value, { online: t("Online"), playing: t("Playing"), offline: t("Offline") }),
  );

/**
 * @param {string} classes
 * @param {Parameters<typeof relate>[0]} verb
 * @param {string} name
 * @param {string} label
 */
export const relateButton = (classes, verb, name, label) =>
  button(classes, label, () => attempt(`${verb} ${name}`, () => relate(verb, name)), {
    "aria-label": `${label}: ${name}`,
  });

/**
 * @param {Fields[]} rows
 * @param {(name: string) => Content} actions
 */
const people = (rows, actions) =>
  el(
    "ul.list.wrapping",
    null,
    rows.map((row) =>
      el(
        "li",
        { key: row.name },
        el(".entry", null, playerLink(row.name), row.presence && presence(row.presence)),
        el("span.end", null, actions(row.name)),
      ),
    ),
  );

/**
 * @param {"friend add" | "block"} verb
 * @param {string} label
 * @param {string} action
 */
const nameForm = (verb, label, action) =>
  form(
    verb,
    ({ name }) => relate(verb, name),
    el(
      ".row.joined",
      null,
      field(label, { ...verbatim, name: "name", maxLength: 64 }),
      submit(verb === "block" ? "" : ".primary", action),
    ),
  );

export function friendsPage() {
  if (state.link === "connecting") return loading();
  if (!hasAccount()) {
    return deadEnd(
      t("Friends"),
      t("With an account you can add friends, see who is online, and invite them in one tap."),
      link(".button.primary", "/account", t("Create account")),
    );
  }
  /** @param {string} wanted */
  const those = (wanted) => rowsOf("friends").filter((row) => row.state === wanted);
  const friends = those("friends").sort(
    (a, b) => presenceOrder.indexOf(a.presence) - presenceOrder.indexOf(b.presence),
  );
  return el(
    ".sheet",
    null,
    el("h1", null, t("Friends")),
    those("asking").length > 0 &&
      card(
        "",
        t("Asking to be your friend"),
        people(those("asking"), (name) => [
          relateButton(".primary", "friend add", name, t("Accept")),
          relateButton(".quiet", "friend remove", name, t("Decline")),
        ]),
      ),
    card(
      "",
      t("Your friends"),
      friends.length > 0 && paceBar(),
      friends.length
        ? people(friends, (name) => [
            button("", tc("button", "Challenge"), () => challenge(name), {
              "aria-label": `${tc("button", "Challenge")}: ${name}`,
            }),
            relateButton(".quiet", "friend remove", name, t("Remove")),
          ])
        : nothing(t("Nobody yet. Add a friend by name.")),
      nameForm("friend add", t("A friend's name"), t("Add friend")),
    ),
    those("asked").length > 0 &&
      card(
        "",
        t("Requests you sent"),
        people(those("asked"), (name) => relateButton(".quiet", "friend remove", name, t("Withdraw"))),
      ),
    card(
      "",
      t("Blocked players"),
      el(
        "p.muted.small",
        null,
        t("You get no chat, requests or invitations from them, and are never matched with them."),
      ),
      people(rowsOf("blocks"), (name) => relateButton(".quiet", "unblock", name, t("Unblock"))),
      nameForm("block", t("A name to block"), tc("button", "Block")),
    ),
  );
}
