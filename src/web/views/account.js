import { heldGames, listGames } from "../state/games.js";
import {
  adoptable,
  adoptGuest,
  changePassword,
  deleteAccount,
  forgetGuest,
  hasAccount,
  signIn,
  signOut,
} from "../state/people.js";
import { bindingSeat } from "../state/play.js";
import { addressOf, profileAddress } from "../state/routes.js";
import { attempt, showDialog, state } from "../state/store.js";
import { fullName, t, tn } from "../text/translate.js";
import { dialog } from "./dialog.js";
import { button, card, el, field, form, link, loading, playerName, submit, verbatim } from "./dom.js";
import { icon } from "./icons.js";
import { nicknameButton } from "./nickname.js";
import { historyCard } from "./profile.js";

const nameInput = { ...verbatim, name: "name", maxLength: 64, autocomplete: "username" };
const currentPassword = {
  name: "password",
  type: "password",
  maxLength: 300,
  autocomplete: "current-password",
};
const newPassword = { ...currentPassword, name: "next", autocomplete: "new-password" };

/** @param {string} text */
const warning = (text) => el("p.note", null, icon("warning"), text);

/** The computer may be shared, so a guest's games need not be those of whoever has signed in. */
export const adoptionOffer = () =>
  adoptable() > 0 &&
  el(
    ".card.offer",
    null,
    el(
      ".entry",
      null,
      tn(
        "Add the game played here as a guest to your history?",
        "Add the {count} games played here as a guest to your history?",
        adoptable(),
      ),
      el("span.muted.small", null, t("Your ratings and rankings stay as they are.")),
    ),
    el(
      ".row",
      null,
      button(".primary", t("Bring along"), () => attempt("adopt", adoptGuest)),
      button(".quiet", t("No, thanks"), forgetGuest),
    ),
  );

function signOutButton() {
  const held = bindingSeat();
  const warnOrLeave = async () => {
    await listGames();
    return bindingSeat() ? showDialog("logout") : signOut();
  };
  return [
    button("", t("Sign out"), () => attempt("logout", warnOrLeave)),
    held &&
      dialog("logout", t("Sign out"), () => [
        warning(t("You are in a match, and its clock will go on running.")),
        el(
          ".row.fill",
          null,
          link(".button", addressOf("match", held), t("Back to your match")),
          button(".danger", t("Sign out"), () => attempt("logout", signOut)),
        ),
      ]),
  ];
}

function forfeitWarning() {
  const count = heldGames().filter(({ rules }) => !rules.solitary).length;
  return (
    count > 0 &&
    warning(tn("This also gives up your match.", "This also gives up your {count} matches.", count))
  );
}

export const signInForms = () =>
  el(
    ".columns",
    null,
    card(
      ".register",
      t("New here"),
      form(
        "register",
        ({ name, next }) => signIn("register", name, next),
        field(t("Name"), nameInput, t("2 to 24 letters, digits, _ or -, starting with a letter.")),
        field(t("Password"), newPassword, t("At least 8 characters.")),
        submit(".primary", t("Create account")),
      ),
    ),
    card(
      ".login",
      t("Been here before"),
      form(
        "login",
        ({ name, password }) => signIn("login", name, password),
        field(t("Name"), nameInput),
        field(t("Password"), currentPassword),
        heldGames().length > 0 &&
          warning(t("Signing in leaves this guest's unfinished games behind for good.")),
        submit("", t("Sign in")),
      ),
    ),
  );

const visitorPage = () =>
  el(
    ".sheet",
    null,
    el("h1", null, t("Account")),
    el(
      "p.muted",
      null,
      state.me
        ? t("You are playing as {name}. Create an account, and your games and your seat come with you.", {
            name: fullName(state.me.name),
          })
        : t("You can play without one. An account adds friends, a rating and a history, and needs no email."),
    ),
    state.me && el(".row", null, nicknameButton()),
    signInForms(),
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
      el(".entry", null, el("h1", null, t("Account")), el("p.muted", null, playerName(name))),
      el(
        ".row",
        null,
        link(".button", profileAddress(name), [icon("person"), t("Profile")]),
        signOutButton(),
      ),
    ),
    el(
      ".columns",
      null,
      card(
        "",
        t("Change password"),
        form(
          "password",
          ({ password, next }) => changePassword(password, next),
          owner(),
          field(t("Current password"), currentPassword),
          field(t("New password"), newPassword, t("At least 8 characters.")),
          submit(".primary", t("Change password")),
        ),
      ),
      card(
        "",
        t("Delete account"),
        el(
          "p.muted",
          null,
          t(
            "Your name, friendships and standings are deleted for good. Your matches and high scores stay, without your name.",
          ),
        ),
        button(".danger", `${t("Delete account")}…`, () => showDialog("unregister")),
      ),
    ),
    dialog("unregister", t("Delete account"), () =>
      form(
        "unregister",
        ({ password }) => deleteAccount(password),
        el(
          "p.muted",
          null,
          t(
            "Your name, friendships and standings are deleted for good. Your matches and high scores stay, without your name.",
          ),
        ),
        forfeitWarning(),
        owner(),
        field(t("Password"), currentPassword),
        submit(".danger", t("Delete for good")),
      ),
    ),
  );
}
