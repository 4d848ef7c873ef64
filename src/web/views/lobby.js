// A match that has not started: who is here, how to get the others in, and the fleet.
import { range } from "../state/cells.js";
import { isComputer } from "../state/names.js";
import { addComputer, command, invite, leave } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { state } from "../state/store.js";
import { t, tc } from "../text/translate.js";
import { board } from "./board.js";
import { chatCard } from "./chat.js";
import { button, card, el, levels, playerName, seatBadge, tagline } from "./dom.js";
import { presence } from "./friends.js";
import { icon } from "./icons.js";
import { placingBoard } from "./placing.js";
import { briefing, rulesButton } from "./rules.js";
import { shareCard } from "./share.js";
import { statusBar } from "./status.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
const seated = (match) => match.players.filter((name) => name !== undefined);

/** @param {Match} match */
const hasRoom = (match) => match.phase === "open" && seated(match).length < match.seats;

/** @param {Match} match */
const isReady = (match) => match.seat !== null && match.ready.has(match.seat);

/** @param {Match} match */
export function lobbyHeadline(match) {
  const { placing, startsOnOrder } = match.rules;
  if (placing && match.seat !== null && !isReady(match) && !hasRoom(match)) return t("Place your fleet");
  if (match.away.size) return t("Waiting for a player to come back");
  if (!hasRoom(match))
    return isReady(match) || match.seat === null
      ? t("Waiting for all to be ready")
      : t("The match is about to start");
  if (startsOnOrder && seated(match).length > 1) return t("Start when everyone is here");
  if (!match.code && match.seat !== null) return t("Looking for players…");
  return match.seats - seated(match).length === 1 && !startsOnOrder
    ? t("Waiting for an opponent")
    : t("Waiting for players");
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
    ),
  );
}

/** @param {Match} match */
function seatsCard(match) {
  // A melee has ten seats, and seldom fills them: one free seat stands for the rest.
  const firstFree = range(match.seats).find((seat) => !match.players[seat]);
  const shown = range(Math.max(match.seats, match.players.length)).filter(
    (seat) => match.players[seat] || (hasRoom(match) && (!match.rules.startsOnOrder || seat === firstFree)),
  );
  const alone = seated(match).filter((name) => !isComputer(name)).length === 1;
  return card(
    ".company",
    [t("Players"), el("span.count", null, `${seated(match).length} / ${match.seats}`)],
    el(
      "ul.seats",
      { "aria-live": "polite" },
      shown.map((seat) => seatRow(match, seat)),
    ),
    match.seat !== null &&
      hasRoom(match) &&
      (match.code || alone) &&
      el(
        ".row",
        { role: "group", "aria-label": t("Add a computer") },
        el("span.muted.small.caption", null, t("Add a computer")),
        Object.entries(levels()).map(([level, label]) =>
          button(".chip", label, () => addComputer(match, level)),
        ),
      ),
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
        match.invited.has(friend.name)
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
  const starts = rules.startsOnOrder && match.phase === "open";
  return el(
    "section.theatre",
    null,
    el("h2", null, t("Your fleet"), placing && el("span.hint", null, t("Drag to move, tap to turn"))),
    placing
      ? placingBoard(match)
      : board({ picture: { ...rules, ships, marks: [] }, label: t("Your fleet") }),
    el(
      ".row.fill.orders",
      null,
      placing && button(".large", [icon("shuffle"), t("Shuffle")], () => command("place random")),
      !isReady(match) &&
        button(starts ? ".large" : ".primary.large", [icon("check"), tc("button", "Ready")], () =>
          command("ready"),
        ),
      starts && button(".primary.large", [icon("play"), tc("button", "Start")], () => command("start")),
    ),
  );
}

/** @param {Match} match */
export function lobbyPage(match) {
  const invites = match.seat !== null && hasRoom(match);
  return el(
    ".table.lobby.single",
    { class: { inviting: invites && match.code } },
    statusBar(match, { headline: lobbyHeadline(match), waiting: hasRoom(match) || isReady(match) }),
    el(".stage", null, fleetStage(match)),
    el(
      ".side",
      null,
      // A public seat is lost on going to another app, so only a melee, where friends gather, offers its link.
      invites && (match.code || match.rules.startsOnOrder) && shareCard(match),
      seatsCard(match),
      invites && friendsCard(match),
      chatCard(match),
      el(
        ".row.spread",
        null,
        rulesButton(match.rules),
        state.table === match.id && button(".quiet", [icon("close"), t("Leave")], () => leave(match)),
      ),
    ),
  );
}
