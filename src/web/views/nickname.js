import { isShutOut } from "../state/club.js";
import { setNickname } from "../state/people.js";
import { showDialog, state } from "../state/store.js";
import { guestName, nicknames, t } from "../text/translate.js";
import { closeDialog, dialog } from "./dialog.js";
import { button, field, form, submit } from "./dom.js";

/** A guest's way to be known by more than a number. */
export function nicknameButton() {
  if (!state.me?.guest || isShutOut()) return null;
  const nick = nicknames.get(state.me.name);
  return [
    button(".text", nick ? t("Change your nickname") : t("Choose a nickname"), () => showDialog("nick")),
    dialog("nick", t("Nickname"), () =>
      form(
        "nick",
        ({ text }) => setNickname(text).then(closeDialog),
        field(
          t("Nickname"),
          { name: "text", maxLength: 32, defaultValue: nick, autofocus: true, autocomplete: "nickname" },
          t("It is shown beside {name}.", { name: guestName(state.me?.name ?? "") }),
        ),
        submit(".primary", t("Save")),
      ),
    ),
  ];
}
