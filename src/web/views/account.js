import { changePassword, deleteAccount, hasAccount, signIn, signOut } from "../state/people.js";
import { profileAddress } from "../state/routes.js";
import { attempt, showDialog, state } from "../state/store.js";
import { t } from "../text/translate.js";
import { dialog } from "./dialog.js";
import { button, card, el, field, form, link, loading, playerName, submit, verbatim } from "./dom.js";
import { icon } from "./icons.js";
import { historyCard } from "./profile.js";

const nameInput = { ...verbatim, name: "name", maxLength: 64, autocomplete: "username" };
const currentPassword = {
  name: "password",
  type: "password",
  maxLength: 300,
  autocomplete: "current-password",
};
const newPassword = { ...currentPassword, name: "next", autocomplete: "new-password" };

const visitorPage = () =>
  el(
    ".sheet",
    null,
    el("h1", null, t("account")),
    el("p.muted", null, state.me ? t("playingAsGuest", { name: state.me.name }) : t("whyAccount")),
    el(
      ".columns",
      null,
      card(
        ".register",
        t("newHere"),
        form(
          "register",
          ({ name, next }) => signIn("register", name, next),
          field(t("name"), nameInput, t("nameHint")),
          field(t("password"), newPassword, t("passwordHint")),
          submit(".primary", t("createAccount")),
        ),
      ),
      card(
        ".login",
        t("haveAccount"),
        form(
          "login",
          ({ name, password }) => signIn("login", name, password),
          field(t("name"), nameInput),
          field(t("password"), currentPassword),
          submit("", t("signIn")),
        ),
      ),
    ),
    state.me && historyCard(state.me.name),
  );

export function accountPage() {
  if (state.link === "connecting") return loading();
  if (!state.me || !hasAccount()) return visitorPage();
  const { name } = state.me;
  // It tells a password manager whose password this is.
  const owner = () => el("input", { hidden: true, readOnly: true, autocomplete: "username", value: name });
  return el(
    ".sheet",
    null,
    el(
      "header.profile",
      null,
      el(".entry", null, el("h1", null, t("account")), el("p.muted", null, playerName(name))),
      el(
        ".row",
        null,
        link(".button", profileAddress(name), [icon("person"), t("profile")]),
        button("", t("signOut"), () => attempt("logout", signOut)),
      ),
    ),
    el(
      ".columns",
      null,
      card(
        "",
        t("changePassword"),
        form(
          "password",
          ({ password, next }) => changePassword(password, next),
          owner(),
          field(t("currentPassword"), currentPassword),
          field(t("newPassword"), newPassword, t("passwordHint")),
          submit(".primary", t("changePassword")),
        ),
      ),
      card(
        "",
        t("deleteAccount"),
        el("p.muted", null, t("deleteText")),
        button(".danger", `${t("deleteAccount")}…`, () => showDialog("unregister")),
      ),
    ),
    dialog("unregister", t("deleteAccount"), () =>
      form(
        "unregister",
        ({ password }) => deleteAccount(password),
        el("p.muted", null, t("deleteText")),
        owner(),
        field(t("password"), currentPassword),
        submit(".danger", t("deleteForGood")),
      ),
    ),
  );
}
