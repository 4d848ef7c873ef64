import { isShutOut } from "../state/club.js";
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
import { contactLine, dataCard, privacyLink } from "./club.js";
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

function signUpCard() {
  const policy = state.site.sign_up;
  const signUp = form(
    "register",
    ({ name, next, code }) => signIn("register", name, next, code),
    field(t("Name"), nameInput, t("2 to 24 letters, digits, _ or -, starting with a letter.")),
    field(t("Password"), newPassword, t("At least 8 characters.")),
    policy === "code" &&
      field(
        t("The club's code"),
        { ...verbatim, name: "code", maxLength: 200 },
        t("Signing up needs the club's code."),
      ),
    submit(".primary", t("Create account")),
  );
  return card(
    ".register",
    t("New here"),
    policy === "closed"
      ? el("p.muted", null, t("Signing up is closed. The club makes the accounts."))
      : signUp,
    policy !== "open" && contactLine(),
    privacyLink(),
  );
}

const signInCard = () =>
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
      submit(state.site.sign_up === "closed" ? ".primary" : "", t("Sign in")),
    ),
    button(".text", t("Forgot your password?"), () => showDialog("forgot")),
    dialog("forgot", t("Forgot your password?"), () => [
      el("p.muted", null, t("No email is kept here, so ask whoever runs this server to set a new one.")),
      contactLine(),
    ]),
  );

/** In a club, most who come have an account already. */
export const signInForms = () =>
  el(
    ".columns",
    null,
    state.site.sign_up === "open" ? [signUpCard(), signInCard()] : [signInCard(), signUpCard()],
  );

/** @param {string} [promise] what comes after signing in */
export const membersPage = (promise) =>
  el(
    ".sheet",
    null,
    el("h1", null, t("Members only")),
    el("p.muted", null, t("Only members can play here."), " ", promise),
    signInForms(),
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
    dataCard(),
  );

export function accountPage() {
  if (state.link === "connecting") return loading();
  if (isShutOut()) return membersPage(t("Anyone can watch matches and read the rankings."));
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
      dataCard(),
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
