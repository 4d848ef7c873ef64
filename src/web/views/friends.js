import { hasAccount, relate } from "../state/people.js";
import { challenge } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { attempt, state } from "../state/store.js";
import { t, term } from "../text/translate.js";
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

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Fields } from "../protocol/lines.js" */

const presenceOrder = ["online", "playing", "offline"];

/** @param {string} value */
export const presence = (value) => el(`span.presence.${value}`, null, term("presence", value));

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
      t("friends"),
      t("friendsNeedAccount"),
      link(".button.primary", "/account", t("createAccount")),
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
    el("h1", null, t("friends")),
    those("asking").length > 0 &&
      card(
        "",
        t("friendRequests"),
        people(those("asking"), (name) => [
          relateButton(".primary", "friend add", name, t("accept")),
          relateButton(".quiet", "friend remove", name, t("decline")),
        ]),
      ),
    card(
      "",
      t("yourFriends"),
      friends.length
        ? people(friends, (name) => [
            button("", t("challenge"), () => challenge(name), { "aria-label": `${t("challenge")}: ${name}` }),
            relateButton(".quiet", "friend remove", name, t("remove")),
          ])
        : nothing(t("noFriends")),
      nameForm("friend add", t("friendName"), t("addFriend")),
    ),
    those("asked").length > 0 &&
      card(
        "",
        t("requestsSent"),
        people(those("asked"), (name) => relateButton(".quiet", "friend remove", name, t("withdraw"))),
      ),
    card(
      "",
      t("blocked"),
      el("p.muted.small", null, t("blockText")),
      people(rowsOf("blocks"), (name) => relateButton(".quiet", "unblock", name, t("unblock"))),
      nameForm("block", t("nameToBlock"), t("block")),
    ),
  );
}
