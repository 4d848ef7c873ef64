// Joining, and what an entrant is waiting for.
import { hasAccount } from "../state/people.js";
import { bindingSeat } from "../state/play.js";
import { addressOf } from "../state/routes.js";
import { attempt, showDialog } from "../state/store.js";
import { decimal, displayName, duration, t, tc, tn } from "../text/translate.js";
import { signInForms } from "../views/account.js";
import { clock } from "../views/clock.js";
import { closeDialog, confirmation, dialog } from "../views/dialog.js";
import { button, el, field, form, link, submit } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { pushOffer } from "../views/notifications.js";
import { enter, playHere, withdraw } from "./competing.js";
import { ending, names, startTime } from "./words.js";

/** @import { Pairing, Report } from "./report.js" */
/**
 * @typedef {object} Situation
 * @property {string} headline
 * @property {string} [detail]
 * @property {boolean} [urgent] the player has to do something
 * @property {{ ends: number, span: number } | null} [countdown]
 * @property {ReturnType<typeof el>} [action]
 */

/** The label of somebody who has pressed Join without an account. Signing in may clear the notes. @type {{ id: string, label: string } | null} */
let wish = null;

const mostNamed = 4;

const labelInput = { name: "label", maxLength: 80, autocomplete: "off" };

/** @param {Report} report @returns {Situation} */
function beforeTheStart({ fields, startsAt, organising, notes }) {
  const left = startsAt - performance.now();
  if (!fields.start)
    return {
      headline:
        organising && !notes.projected
          ? t("Start when everyone is here")
          : t("Waiting for {name} to start it", { name: displayName(fields.organiser) }),
    };
  if (left <= 0 && Number(fields.entrants) < 2)
    return { headline: t("It starts as soon as two have joined") };
  // Whole minutes, as on the clock beside it.
  const time = duration(left - (left % 60_000));
  return {
    headline: left < 60_000 ? tc("said of a match", "Starting") : t("Starts in {time}", { time }),
    detail: startTime(fields.start),
    countdown: { ends: startsAt, span: 600_000 },
  };
}

/**
 * @param {Report} report
 * @param {Pairing[]} pairings whose next games cannot open yet
 * @returns {Situation}
 */
function awaiting({ fields, own, entrants }, pairings) {
  const others = pairings.flatMap(({ players, forfeited }) =>
    players.filter((name) => name !== own?.name && !forfeited.includes(name)),
  );
  const away = others.filter((name) => entrants.get(name)?.state === "away");
  const awaited = away.length ? away : others;
  const ends = Math.max(...pairings.map(({ ends }) => ends));
  return {
    headline: t("Waiting for {names}", {
      names:
        awaited.length > mostNamed
          ? tn("{count} entrant", "{count} entrants", awaited.length)
          : names(awaited),
    }),
    detail: t("Whoever does not come in time forfeits."),
    countdown: ends ? { ends, span: Number(fields.wait) * 1000 } : null,
  };
}

/** What anybody is told. @param {Report} report @returns {Situation} */
function atLarge(report) {
  const { fields, pairings } = report;
  if (report.finished) return { headline: ending(fields) };
  if (report.open) return beforeTheStart(report);
  if (fields.state === "paused")
    return {
      headline: t("The organiser has paused the tournament"),
      detail: t("Games under way are finished, and no other begins."),
    };
  const left = pairings.filter(({ state }) => state !== "over");
  if (left.length && left.every(({ state }) => state === "waiting")) return awaiting(report, left);
  return {
    headline: left.length
      ? tn("Waiting for {count} table to finish", "Waiting for {count} tables to finish", left.length)
      : t("Drawing the next round…"),
  };
}

/**
 * @param {Report} report
 * @param {Pairing} pairing the player's, whose next game cannot open yet
 * @returns {Situation}
 */
function heldUp(report, pairing) {
  const waiting = awaiting(report, [pairing]);
  const held = bindingSeat();
  if (!held) return waiting;
  return {
    headline: t("Your opponent is waiting"),
    detail: t("Finish or leave your current match first."),
    urgent: true,
    countdown: waiting.countdown,
    action: link(".button.primary", addressOf("match", held), t("Back to your match")),
  };
}

/**
 * How the player's part in this round ended.
 * @param {Report} report
 * @param {string} name theirs
 */
function roundResult(report, name) {
  const pairing = report.ownPairing;
  if (report.knockedOut) return t("You are knocked out. Stay and watch the rest.");
  if (!pairing) return t("You play from the next round.");
  const { players, wins, forfeited } = pairing;
  if (players.length === 1) return t("You have a bye: no opponent in this round.");
  if (forfeited.includes(name)) return t("You forfeited this round.");
  if (report.fields.format === "heats") return t("Your heat is over.");
  if (forfeited.length) return t("Your opponent forfeited this round.");
  const lead = 2 * wins[players.indexOf(name)] - wins[0] - wins[1];
  return lead > 0
    ? t("You won this round.")
    : lead < 0
      ? t("You lost this round.")
      : t("You drew this round.");
}

/** @param {Report} report @returns {Situation} */
export function situation(report) {
  const { own, fields, ownPairing: pairing, slow } = report;
  const general = atLarge(report);
  /** @param {string} text */
  const adding = (text) => ({ ...general, detail: [text, general.detail].filter(Boolean).join("\n") });
  /** @param {string} label */
  const here = (label) => button(".primary", label, () => attempt("compete", () => playHere(report)));
  if (!own)
    return report.finished || report.organising || fields.join === "yes"
      ? general
      : adding(t("It is too late to join."));
  if (own.removed)
    return { headline: t("The organiser removed you from this tournament."), detail: general.headline };
  if (!report.entered) return adding(t("You have withdrawn."));
  if (report.finished) {
    const result = { rank: own.rank, count: report.entrants.size, score: decimal(own.score) };
    return fields.state === "over"
      ? adding(t("You are number {rank} of {count}, with a score of {score}.", result))
      : general;
  }
  if (own.state === "forfeited") {
    const detail = t(
      "You were away, or ran out of time. You forfeit each round until you say that you are back.",
    );
    return { headline: t("Nobody is waiting for you"), detail, urgent: true, action: here(t("I am back")) };
  }
  if (pairing?.match) {
    const address = addressOf("match", { id: pairing.match, code: report.code });
    const others = names(pairing.players.filter((name) => name !== own.name));
    const action = link(".button.primary", address, t("Go to your match"));
    return { headline: t("You are playing {names}", { names: others }), urgent: true, action };
  }
  if (!slow && !fields.competing) {
    const action = here(t("Play here"));
    return own.state === "here"
      ? { ...adding(t("Another tab, device or program is playing for you.")), action }
      : {
          headline: t("You are in, but not here yet"),
          detail: t("Play in this browser, or start your program."),
          urgent: true,
          action,
        };
  }
  if (report.open)
    return adding(
      slow
        ? t("You are in. You can close this page: your matches will be on the home page.")
        : t("You are in. Keep this page open, and it takes you to each match."),
    );
  if (pairing?.state === "waiting") return fields.state === "paused" ? general : heldUp(report, pairing);
  return report.pairings.length ? adding(roundResult(report, own.name)) : general;
}

/** @param {Report} report */
export function situationBar(report) {
  const { headline, detail, urgent, countdown, action } = situation(report);
  return el(
    ".status.situation",
    { class: { urgent, waiting: !report.finished && !urgent } },
    !report.finished && el("span.beacon"),
    el(".headline", { role: "status" }, el("h2", null, headline), detail && el("p.muted", null, detail)),
    clock(countdown ?? null),
    action,
  );
}

/** @param {Report} report */
export function joinCard(report) {
  const { id, open } = report;
  if (!report.admitsReader || report.organising) return null;
  if (wish?.id === id && !hasAccount()) {
    const text = t("A tournament needs an account. It takes a name and a password, and no email.");
    return el(".stack", null, el("p", { role: "status" }, text), signInForms());
  }
  /** @param {Record<string, string>} values */
  const join = async ({ label }) => (hasAccount() ? enter(report, label) : (wish = { id, label }));
  return el(
    ".card.joining",
    null,
    form(
      "join",
      join,
      el(
        ".row.joined",
        null,
        field(t("Label (optional)"), { ...labelInput, required: false }),
        submit(".primary", t("Join")),
      ),
      el(
        "p.muted.small",
        null,
        t("Such as a student's number. Only the organiser sees it."),
        !open && ` ${t("Rounds that you missed score 0.")}`,
      ),
    ),
  );
}

/** Carries a Join through, once its account is there. @param {Report} report */
export function grantWish(report) {
  if (wish?.id !== report.id || !hasAccount()) return;
  const { label } = wish;
  wish = null;
  void attempt("join", () => enter(report, label), "in place");
}

/** @param {Report} report */
export function entrantButtons(report) {
  if (!report.entered || report.finished) return null;
  const label = tc("from a tournament", "Withdraw");
  const leave = () => attempt("withdraw", () => withdraw(report));
  return [
    report.slow && pushOffer(),
    button(".quiet", [icon("pen"), t("Label")], () => showDialog("label")),
    dialog("label", t("Label"), () =>
      form(
        "label",
        ({ label }) => enter(report, label).then(closeDialog),
        field(
          t("Label"),
          labelInput,
          t("Only the organiser sees it. One that came from their roster stays as it is."),
        ),
        submit(".primary", t("Save")),
      ),
    ),
    button(".quiet", [icon("flag"), label], report.open ? leave : () => showDialog("withdraw")),
    confirmation(
      "withdraw",
      { title: label, text: t("You forfeit your remaining games."), label, keep: t("Keep playing") },
      leave,
    ),
  ];
}
