import { isShutOut, muteInForce } from "../state/club.js";
import { isComputer } from "../state/names.js";
import { isShunned } from "../state/pests.js";
import { say } from "../state/play.js";
import { attempt, state } from "../state/store.js";
import { moment, restraint, t } from "../text/translate.js";
import { button, card, el, form, playerName, scrollToLine } from "./dom.js";
import { icon } from "./icons.js";
import { pestButtons } from "./pests.js";

/** @import { Match } from "../state/match.js" */

const longestLine = 300;

function whySilent() {
  const mute = muteInForce();
  if (mute) return restraint("muted", { ...mute, contact: state.site.contact });
  return isShutOut() && t("Only members can chat here.");
}

/** @param {Match} match */
export function chatCard(match) {
  const company = match.players.some((name) => name && name !== state.me?.name && !isComputer(name));
  if (!(match.attended && company) && !match.chat.length) return null;
  const toWatchers = !match.inPlay && match.phase !== "over";
  const lines = match.chat
    .filter(({ name }) => !isShunned(name))
    .map(({ name, text, at, key }) =>
      el(
        "p",
        { key, ref: scrollToLine, class: { own: name === state.me?.name } },
        playerName(name),
        " ",
        el("bdi", null, text),
        match.slow && el("time", { dateTime: new Date(at).toISOString() }, moment(at)),
      ),
    );
  const greetings =
    match.phase === "over" ? [t("Good game!"), t("Thanks!")] : [t("Good luck!"), t("Nice shot!")];
  const silenced = match.attended && whySilent();
  const speaks = match.attended && !silenced;
  return card(
    ".chat",
    match.seat === null || toWatchers ? t("Watchers' chat") : t("Chat"),
    toWatchers && el("p.muted.small", null, t("Those still playing do not see what you say now.")),
    el(".lines", { role: "log", "aria-label": t("Chat"), tabIndex: lines.length ? 0 : undefined }, lines),
    silenced && el("p.note.name", null, silenced),
    speaks &&
      el(
        ".row",
        null,
        greetings.map((text) =>
          button(".chip", text, () => attempt("greeting", () => say(match, text)), { "data-taps": "one" }),
        ),
      ),
    speaks &&
      form(
        "say",
        async ({ text }) => text.trim() && say(match, text),
        el(
          ".row.joined",
          null,
          el("input", {
            name: "text",
            maxLength: longestLine,
            autocomplete: "off",
            enterkeyhint: "send",
            placeholder: t("Say something"),
            "aria-label": t("Say something"),
          }),
          el("button.button.square", { type: "submit", "aria-label": t("Send") }, icon("send")),
        ),
      ),
    pestButtons(match),
  );
}
