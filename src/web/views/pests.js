// Blocking or reporting somebody without leaving the table.
import { isComputer } from "../state/names.js";
import { hasAccount } from "../state/people.js";
import { isShunned, shun } from "../state/pests.js";
import { attempt, showDialog, state } from "../state/store.js";
import { fetchChat } from "../state/table.js";
import { fullName, t, tc } from "../text/translate.js";
import { reportButton } from "./club.js";
import { closeDialog, dialog } from "./dialog.js";
import { button, el, playerName } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Match } from "../state/match.js" */

/**
 * @param {Match} match
 * @param {string} name
 */
function pestRow(match, name) {
  const shunned = isShunned(name);
  const label = shunned ? t("Unblock") : tc("button", "Block");
  const turn = () => {
    closeDialog();
    return attempt(`shun ${name}`, () => shun(name, !shunned).then(() => fetchChat(match)));
  };
  return el(
    "li",
    { key: name },
    playerName(name),
    el("span.end", null, button("", label, turn, { "aria-label": `${label}: ${fullName(name)}` })),
  );
}

/** For any person who sits at the match, or has spoken there. @param {Match} match */
export function pestButtons(match) {
  const met = new Set([...match.players, ...match.chat.map(({ name }) => name)]);
  const names = [...met].flatMap((name) =>
    name && name !== state.me?.name && !isComputer(name) ? [name] : [],
  );
  const label = names.some(isShunned) ? t("Blocked players") : t("Block a player");
  return (
    names.length > 0 &&
    el(
      ".row.fill",
      null,
      button(".text", [icon("block"), label], () => showDialog("block")),
      dialog("block", label, () => [
        el(
          "p.muted",
          null,
          hasAccount()
            ? t("You get no chat, requests or invitations from them, and are never matched with them.")
            : t(
                "This browser hides their chat and invitations. With an account, you are also never matched with them.",
              ),
        ),
        el(
          "ul.list",
          null,
          names.map((name) => pestRow(match, name)),
        ),
      ]),
      reportButton(".text", t("Report a player"), names),
    )
  );
}
