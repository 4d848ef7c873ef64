// A match that has not started: who is here, how to get the others in, and the fleet.
import { range } from "../state/cells.js";
import { isComputer } from "../state/names.js";
import { addComputer, command, invite, isLone, join, playComputer, playFriends } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { showDialog, state } from "../state/store.js";
import { displayName, listed, t, tc } from "../text/translate.js";
import { board } from "./board.js";
import { chatCard } from "./chat.js";
import { confirmation } from "./dialog.js";
import { button, card, el, iconButton, levels, link, playerName, seatBadge, tagline } from "./dom.js";
import { presence } from "./friends.js";
import { nextButton } from "./games.js";
import { icon } from "./icons.js";
import { nicknameButton } from "./nickname.js";
import { pushOffer } from "./notifications.js";
import { perMove } from "./pace.js";
import { placingBoard } from "./placing.js";
import { briefing, factList, ruleList, rulesButton } from "./rules.js";
import { shareCard } from "./share.js";
import { statusBar } from "./status.js";
import { clockLine, ratingNote, seatsChoice } from "./terms.js";
import { tournamentCard, tournaments } from "./tournaments.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
const isReady = (match) => match.seat !== null && match.ready.has(match.seat);

/** A friend may watch a private match, but needs its code or an invitation to sit. @param {Match} match */
const offersSeat = ({ id, seat, hasRoom, terms, code }) =>
  seat === null && hasRoom && (terms.private !== "yes" || Boolean(code) || state.invitations.has(id));

/** @param {Match} match */
const isOnlyOneLooking = ({ code, seat, hasRoom, seated }) =>
  !code && seat !== null && hasRoom && seated.length === 1;

/** @param {Match} match */
export function lobbyHeadline(match) {
  const { placing, startsOnOrder } = match.rules;
  if (offersSeat(match)) return t("A seat is free for you");
  if (placing && match.seat !== null && !isReady(match) && (match.slow || !match.hasRoom))
    return t("Place your fleet");
  if (match.away.size && !match.tournament) return t("Waiting for a player to come back");
  if (!match.hasRoom)
    return isReady(match) || match.seat === null
      ? t("Waiting for all to be ready")
      : t("The match is about to start");
  if (match.terms.rematch && match.seat !== null)
    return match.declined.size
      ? t("{names} turned the rematch down", { names: listed([...match.declined].map(displayName)) })
      : t("Rematch offered");
  if (startsOnOrder && match.seated.length > 1) return t("Start when everyone is here");
  if (!match.code && match.seat !== null) return t("Looking for players…");
  return match.seats === 2 && !startsOnOrder ? t("Waiting for an opponent") : t("Waiting for players");
}

/**
 * @param {Match} match
 * @param {number} seat
 * @param {string} name
 */
function unseatButton(match, seat, name) {
  const unseat = () => command(match, `unseat ${seat}`);
  const title = t("Free the seat of {name}", { name: displayName(name) });
  const text = t("They are told, and can come back only with the link or a new invitation.");
  return [
    iconButton("close", title, isComputer(name) ? unseat : () => showDialog(`unseat ${name}`)),
    confirmation(`unseat ${name}`, { title, text, label: t("Free the seat") }, unseat),
  ];
}

/** @param {Match} match */
function leaveButton(match) {
  const leave = () => command(match, "leave");
  if (match.tournament) return null;
  if (match.seat === null) return link(".button.quiet", "/", [icon("close"), t("Leave")]);
  if (!match.slow) return button(".quiet", [icon("close"), t("Leave")], leave);
  const label = t("Give up the seat");
  const text = isLone(match)
    ? t("If you leave it, its link and its invitations stop working.")
    : t("The match will wait for somebody else.");
  return [
    button(".quiet", [icon("flag"), label], () => showDialog("leave")),
    confirmation("leave", { title: label, text, label }, leave),
  ];
}

/** @param {Match} match */
const hasFleetToConfirm = (match) => match.fleet.length > 0 && !isReady(match);

/** What a slow room asks of the player next. @param {Match} match */
function advice(match) {
  if (match.seat === null) return t("Nobody has to be online at the same time.");
  if (hasFleetToConfirm(match)) return t("Press Ready, and then you can close this page.");
  return match.rules.startsOnOrder && match.phase === "open"
    ? t("You can close this page. Any player can press Start once everyone has joined.")
    : t("You can close this page. The match is kept, and starts by itself.");
}

/** @param {Match} match */
const joinButton = (match) =>
  offersSeat(match) && button(".primary.large", t("Join"), () => join(match.id, match.slow));

/** Why somebody who came to play a live match is watching, and the way in. @param {Match} match */
function watcherCard(match) {
  if (offersSeat(match)) return el(".card.pacing", null, joinButton(match));
  const shutOut = match.seat === null && match.code && !match.tournament && state.route.page === "match";
  const text = t("All seats are taken. If one is yours, from another browser, ask the host to free it.");
  return shutOut && el(".card.pacing", null, el("p", null, text));
}

/** @param {Match} match */
const meanwhileCard = ({ rules }) =>
  el(
    ".card.pacing",
    null,
    el(
      "p",
      null,
      el("strong", null, t("Nobody else is looking for this game just now.")),
      " ",
      t("You can wait here, or:"),
    ),
    el(
      ".row.fill",
      null,
      button("", [icon("computer"), t("Play the computer")], () => playComputer(rules.mode)),
      button("", [icon("link"), t("Send a friend a link")], () => playFriends(rules.mode)),
    ),
  );

/** @param {Match} match */
function slowCard(match) {
  return el(
    ".card.pacing",
    null,
    el("p", null, el("strong", null, perMove(match.terms)), " ", advice(match)),
    joinButton(match),
    match.seat !== null && !hasFleetToConfirm(match) && link(".button", "/", t("Your matches")),
  );
}

/**
 * @param {Match} match
 * @param {number} seat
 */
function seatRow(match, seat) {
  const name = match.players[seat];
  if (!name)
    return el("li.vacant", null, el("span.badge", null, seat + 1), el("span.name", null, t("Free seat")));
  return el(
    "li",
    null,
    seatBadge(seat),
    playerName(name),
    tagline(name),
    el(
      "span.end",
      null,
      match.away.has(seat) && el("span.pill.warn", null, tc("said of a player", "Away")),
      match.ready.has(seat) && el("span.pill.good", null, icon("check"), tc("said of a player", "Ready")),
      match.host && seat !== match.seat && unseatButton(match, seat, name),
    ),
  );
}

/** @param {Match} match */
function seatsCard(match) {
  // A melee has ten seats, and seldom fills them: one free seat stands for the rest.
  const firstFree = range(match.seats).find((seat) => !match.players[seat]);
  const shown = range(Math.max(match.seats, match.players.length)).filter(
    (seat) => match.players[seat] || (match.hasRoom && (!match.rules.startsOnOrder || seat === firstFree)),
  );
  return card(
    ".company",
    [t("Players"), el("span.count", null, `${match.seated.length} / ${match.seats}`)],
    el(
      "ul.seats",
      { "aria-live": "polite" },
      shown.map((seat) => seatRow(match, seat)),
      [...match.declined].map((name) =>
        el(
          "li.vacant",
          null,
          playerName(name),
          el("span.end", null, el("span.pill", null, tc("said of a player", "Declined"))),
        ),
      ),
    ),
    match.host &&
      [...match.away].some((seat) => seat !== match.seat) &&
      el(
        "p.muted.small",
        null,
        t("If they have moved to another browser, free their seat so that they can take it there."),
      ),
    seatsChoice(match),
    match.seat !== null &&
      match.hasRoom &&
      (match.code || isLone(match)) &&
      el(
        ".row",
        { role: "group", "aria-label": t("Add a computer") },
        el("span.muted.small.caption", null, t("Add a computer")),
        Object.entries(levels()).map(([level, label]) =>
          button(".chip", label, () => addComputer(match, level)),
        ),
      ),
    match.seat !== null && nicknameButton(),
    clockLine(match),
    ratingNote(match),
  );
}

/** @param {Match} match */
function friendsCard(match) {
  const friends = rowsOf("friends")
    .filter(({ name, state }) => state === "friends" && !match.players.includes(name))
    .sort((a, b) => Number(b.presence === "online") - Number(a.presence === "online"));
  const rows = friends.map((friend) =>
    el(
      "li",
      { key: friend.name },
      playerName(friend.name),
      presence(friend.presence),
      el(
        "span.end",
        null,
        match.notes.invited.includes(friend.name)
          ? el("span.pill.good", null, icon("check"), t("Invited"))
          : button(".chip", tc("button", "Invite"), () => invite(match, friend.name), {
              "aria-label": t("Invite {name}", friend),
            }),
      ),
    ),
  );
  return rows.length > 0 && card("", t("Invite friends"), el("ul.list.short", null, rows));
}

/** @param {Match} match */
function fleetStage(match) {
  const { rules, seat, fleet } = match;
  if (seat === null || !fleet.length) return briefing(t("How to play"), rules);
  const placing = rules.placing && !isReady(match);
  const ships = fleet.map((cells) => ({ cells, seat, look: /** @type {const} */ ("afloat") }));
  // On a phone, the link to send is then at the top.
  const ready = async () => (await command(match, "ready")) && match.slow && scrollTo(0, 0);
  const starts = rules.startsOnOrder && match.phase === "open";
  return el(
    "section.theatre",
    null,
    el("h2", null, t("Your fleet"), placing && el("span.hint", null, t("Drag to move, tap to turn"))),
    rules.house && factList(rules),
    placing
      ? placingBoard(match)
      : board({ picture: { ...rules, ships, marks: [] }, label: t("Your fleet") }),
    el(
      ".row.fill.orders",
      null,
      placing && button(".large", [icon("shuffle"), t("Shuffle")], () => command(match, "place random")),
      !isReady(match) &&
        button(starts ? ".large" : ".primary.large", [icon("check"), tc("button", "Ready")], ready),
      starts &&
        button(
          ".primary.large",
          [icon("play"), match.seated.length > 1 ? tc("button", "Start") : t("Start against the computer")],
          () => command(match, "start"),
        ),
    ),
  );
}

/** @param {Match} match */
export function lobbyPage(match) {
  const invites = match.seat !== null && match.hasRoom;
  // In a slow room the fleet comes first, and then the link.
  const done = !hasFleetToConfirm(match);
  return el(
    ".table.lobby.single",
    {
      class: {
        inviting: invites && match.code && (done || !match.slow),
        slow: match.slow,
        confirming: !done,
        house: match.rules.house,
      },
    },
    statusBar(match, {
      billing: match.tournament && tournaments?.billing(match),
      headline: lobbyHeadline(match),
      waiting: match.hasRoom || isReady(match),
      onward: done && match.seat !== null && nextButton(match),
    }),
    el(".stage", null, fleetStage(match)),
    el(
      ".side",
      null,
      tournamentCard(match),
      match.slow ? slowCard(match) : watcherCard(match),
      isOnlyOneLooking(match) && meanwhileCard(match),
      // A public seat is lost on going to another app, so only a melee, where friends gather, offers its link.
      invites && (match.code || match.rules.startsOnOrder) && shareCard(match),
      match.slow && match.seat !== null && pushOffer(),
      match.rules.house && match.seat !== null && card("", match.rules.title, ruleList(match.rules)),
      seatsCard(match),
      invites && friendsCard(match),
      chatCard(match),
      el(".row.spread", null, rulesButton(match.rules), leaveButton(match)),
    ),
  );
}
