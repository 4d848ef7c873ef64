// A match that has not started: who is here, how to get the others in, and the fleet.
import { range } from "../state/cells.js";
import { grids, isComputer, levels } from "../state/modes.js";
import { addComputer, command, invite, leave } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { state } from "../state/store.js";
import { t, term } from "../text/translate.js";
import { board } from "./board.js";
import { chatCard } from "./chat.js";
import { button, card, el, playerName, seatBadge, tagline } from "./dom.js";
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
  if (match.mode === "duel" && match.seat !== null && !isReady(match) && !hasRoom(match))
    return t("placeFleet");
  if (match.away.size) return t("waitingForReturn");
  if (!hasRoom(match)) return t(isReady(match) || match.seat === null ? "waitingForReady" : "getReady");
  if (match.mode === "melee" && seated(match).length > 1) return t("startWhenAllHere");
  if (!match.code && match.seat !== null) return t("searching");
  return t("waitingForPlayers", { count: match.mode === "melee" ? 2 : match.seats - seated(match).length });
}

/**
 * @param {Match} match
 * @param {number} seat
 */
function seatRow(match, seat) {
  const name = match.players[seat];
  if (!name)
    return el("li.vacant", null, el("span.badge", null, seat + 1), el("span.name", null, t("freeSeat")));
  return el(
    "li",
    null,
    seatBadge(seat),
    playerName(name),
    tagline(name),
    el(
      "span.end",
      null,
      match.away.has(seat) && el("span.pill.warn", null, t("away")),
      match.ready.has(seat) && el("span.pill.good", null, icon("check"), t("ready")),
    ),
  );
}

/** @param {Match} match */
function seatsCard(match) {
  // A melee has ten seats, and seldom fills them: one free seat stands for the rest.
  const firstFree = range(match.seats).find((seat) => !match.players[seat]);
  const shown = range(Math.max(match.seats, match.players.length)).filter(
    (seat) => match.players[seat] || (hasRoom(match) && (match.mode !== "melee" || seat === firstFree)),
  );
  const alone = seated(match).filter((name) => !isComputer(name)).length === 1;
  return card(
    ".company",
    [t("players"), el("span.count", null, `${seated(match).length} / ${match.seats}`)],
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
        { role: "group", "aria-label": t("addComputer") },
        el("span.muted.small.caption", null, t("addComputer")),
        levels.map((level) => button(".chip", term("level", level), () => addComputer(match, level))),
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
          ? el("span.pill.good", null, icon("check"), t("invited"))
          : button(".chip", t("invite"), () => invite(match, friend.name), {
              "aria-label": t("inviteName", friend),
            }),
      ),
    ),
  );
  return rows.length > 0 && card("", t("inviteFriends"), el("ul.list.short", null, rows));
}

/** @param {Match} match */
function fleetStage(match) {
  const { mode, seat, fleet } = match;
  if (seat === null || !fleet.length) return briefing(t("howToPlay"), mode);
  const placing = mode === "duel" && !isReady(match);
  const ships = fleet.map((cells) => ({ cells, seat, look: /** @type {const} */ ("afloat") }));
  const starts = mode === "melee" && match.phase === "open";
  return el(
    "section.theatre",
    null,
    el("h2", null, t("yourFleet"), placing && el("span.hint", null, t("placingHint"))),
    placing
      ? placingBoard(match)
      : board({ picture: { ...grids[mode], ships, marks: [] }, label: t("yourFleet") }),
    el(
      ".row.fill.orders",
      null,
      placing && button(".large", [icon("shuffle"), t("shuffle")], () => command("place random")),
      !isReady(match) &&
        button(starts ? ".large" : ".primary.large", [icon("check"), t("imReady")], () => command("ready")),
      starts && button(".primary.large", [icon("play"), t("start")], () => command("start")),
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
      invites && (match.code || match.mode === "melee") && shareCard(match),
      seatsCard(match),
      invites && friendsCard(match),
      chatCard(match),
      el(
        ".row.spread",
        null,
        rulesButton(match.mode),
        state.table === match.id && button(".quiet", [icon("close"), t("leave")], () => leave(match)),
      ),
    ),
  );
}
