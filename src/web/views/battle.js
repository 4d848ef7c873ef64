// A match of two or more that has started: its boards, its players and its clock.
import { range, wordsOf } from "../state/cells.js";
import { fire, Salvo } from "../state/firing.js";
import { command } from "../state/play.js";
import { identify } from "../state/ships.js";
import { showDialog, state } from "../state/store.js";
import { picture, survey } from "../state/survey.js";
import { t, tc, tn } from "../text/translate.js";
import { board } from "./board.js";
import { chatCard } from "./chat.js";
import { closeDialog, dialog } from "./dialog.js";
import { button, card, el, playerLink, seatBadge, tagline } from "./dom.js";
import { nextButton } from "./games.js";
import { icon } from "./icons.js";
import { nicknameButton } from "./nickname.js";
import { pushOffer } from "./notifications.js";
import { outPill, outcome, resultCard, score } from "./result.js";
import { briefing, rulesButton } from "./rules.js";
import { isFiddly, marksFirst, salvoBar } from "./salvo.js";
import { shipIcon } from "./ship_art.js";
import { logbook, nameAt, ownExit, statusBar, ticker } from "./status.js";
import { tournamentCard } from "./tournaments.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Picture, Survey } from "../state/survey.js" */

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function isOwnTurn(match, seen) {
  if (match.seat === null || seen.over || seen.out[match.seat]) return false;
  return seen.rules.inRounds ? !match.aimed : seen.turn === match.seat;
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function battleHeadline(match, seen) {
  if (seen.over) return outcome(match, seen.over);
  if (seen.turn !== null)
    return isOwnTurn(match, seen)
      ? t("Your turn")
      : t("{name} is aiming", { name: nameAt(match, seen.turn) });
  if (match.seat !== null && seen.out[match.seat]) return ownExit(seen.out[match.seat]);
  return isOwnTurn(match, seen) ? t("Pick a cell") : t("Others are aiming");
}

/** @param {number} count */
const shipsAfloat = (count) => tn("{count} ship afloat", "{count} ships afloat", count);

/**
 * A fleet, with the ships that have sunk struck out. A large one has each kind once, with the number afloat.
 * @param {string[]} fleet
 * @param {Picture} view
 * @param {number} seat
 */
function fleetTally(fleet, view, seat) {
  const sunk = view.ships.filter(({ look }) => look === "sunk").map(({ cells }) => identify(cells)?.kind);
  const label = shipsAfloat(fleet.length - sunk.length);
  const icons = [...new Set(fleet)].map((kind) => {
    const [dealt, lost] = [fleet, sunk].map((kinds) => kinds.filter((other) => other === kind).length);
    if (fleet.length <= 5) return range(dealt).map((ship) => shipIcon(kind, seat, ship < lost));
    return el("span", null, shipIcon(kind, seat, lost === dealt), `×${dealt - lost}`);
  });
  return el(".tally", { role: "img", "aria-label": label }, icons);
}

/**
 * Every board of a match, as a player, a watcher or a replay sees it.
 * @param {Match} match
 * @param {Survey} seen
 * @param {{ layout?: Survey["over"], live?: boolean, coach?: { cells: string[], shooter: number } }} how
 */
export function boards(match, seen, { layout = seen.over, live, coach }) {
  const { rules } = seen;
  const viewer = live ? match.seat : null;
  const names = range(match.seats).map((seat) => nameAt(match, seat));
  const canFire = live && state.link === "online" && isOwnTurn(match, seen) && !match.aimed;
  // Where there is no room for the logbook. Under the board, a long sentence moves no cell from under a finger.
  const reports = live && !seen.over && ticker(match, 2);

  /** @type {(classes: string, owner: number | null, label: string, isTarget: boolean) => Content} */
  const theatre = (classes, owner, label, isTarget) => {
    const view = picture(seen, owner, layout);
    // Cells that the server would refuse are not offered; melee refuses none.
    const spent = view.layered
      ? []
      : [...view.marks.map(({ cell }) => cell), ...view.ships.flatMap(({ cells }) => cells)];
    const isOpen = (/** @type {string} */ cell) => !spent.includes(cell);
    const marking = marksFirst(rules);
    const salvo = marking && canFire ? new Salvo(match, seen.due, isOpen) : null;
    const aiming = isTarget &&
      viewer !== null &&
      !seen.over && {
        marking,
        aims: salvo?.marked ?? wordsOf(match.aimed),
        guide: isFiddly(rules) ? salvo?.marked.at(-1) : undefined,
        canPick: canFire ? isOpen : undefined,
        onPick: (/** @type {string} */ cell) => (salvo ? salvo.toggle(cell) : fire(match, cell, seen.round)),
      };
    // Going from one slow match to the next, a player needs to see whose fleet this is.
    const heading = match.slow && owner !== null && owner !== viewer ? names[owner] : label;
    return el(
      `section.theatre${classes}`,
      { key: owner, class: { armed: aiming && canFire } },
      el(
        "h2",
        { class: { unseen: owner === null } },
        owner !== null && seatBadge(owner),
        el("span.name", null, heading),
      ),
      board({
        picture: view,
        label,
        names,
        coach: coach?.shooter === owner ? undefined : coach?.cells,
        ...aiming,
      }),
      aiming && marking && salvoBar(rules, salvo),
      isTarget && reports,
      rules.boardEach && owner !== null && fleetTally(rules.fleet, view, owner),
    );
  };

  const everyone = (/** @type {string} */ classes) =>
    el(
      `.stage${classes}`,
      null,
      names.map((name, seat) => theatre("", seat, name, false)),
      reports,
    );

  if (rules.boardEach) {
    if (viewer === null) return everyone(".pair");
    return el(
      ".stage.pair.facing",
      null,
      theatre(".theirs", 1 - viewer, t("Enemy waters"), true),
      theatre(".ours", viewer, t("Your fleet"), false),
      logbook(match),
    );
  }
  if (!rules.inRounds) return el(".stage", null, theatre("", null, t("The sea"), true));
  if (viewer !== null) return el(".stage", null, theatre("", viewer, t("Your ships and your bombs"), true));
  if (!live) return everyone(".many");
  return el(".stage", null, reports, briefing(t("The bombs are secret until the end"), rules));
}

/**
 * A dot for each of a seat's ships on a shared sea, hollow once it has sunk.
 * @param {Survey} seen
 * @param {number} seat
 */
function pips(seen, seat) {
  const dealt = seen.rules.fleet.length;
  const sunk = seen.events.filter(({ fields }) => fields.ship && Number(fields.target) === seat).length;
  return el(
    `span.pips.seat-${seat}`,
    {
      role: "img",
      "aria-label": shipsAfloat(dealt - sunk),
      style: { "--across": Math.ceil(dealt / 2) },
    },
    range(dealt).map((ship) => el("span", { class: { afloat: ship < dealt - sunk } })),
  );
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function playersCard(match, seen) {
  const sharedSea = !seen.rules.boardEach && !seen.rules.inRounds;
  const rows = seen.points.map((points, seat) =>
    el(
      "li",
      { class: { current: seen.turn === seat, out: seen.out[seat] }, "aria-current": seen.turn === seat },
      seatBadge(seat),
      playerLink(match.players[seat] ?? ""),
      tagline(match.players[seat] ?? ""),
      el(
        "span.end",
        null,
        seen.turn === seat &&
          el("span.turn", { role: "img", "aria-label": tc("said of a player", "To fire") }, icon("aim")),
        sharedSea && !seen.out[seat] && pips(seen, seat),
        seen.out[seat] && outPill(seen.out[seat]),
        !seen.out[seat] &&
          !seen.over &&
          match.away.has(seat) &&
          el("span.pill.warn", null, tc("said of a player", "Away")),
        score(points),
      ),
    ),
  );
  return card(
    ".players.company",
    [t("Players"), el("span.count", null, t("points"))],
    el("ul.seats", null, rows),
    match.inPlay && state.route.page !== "replay" && nicknameButton(),
  );
}

/** @param {Match} match */
export function resignButton(match) {
  const label = match.rules.solitary ? t("Give up") : t("Resign");
  const resign = () => {
    closeDialog();
    return command(match, "resign");
  };
  return [
    button(".quiet", [icon("flag"), label], () => showDialog("resign")),
    dialog("resign", t("Strike your colours?"), () => [
      el("p.muted", null, t("This ends the game for you, and cannot be undone.")),
      el(".row.fill", null, button("", t("Keep playing"), closeDialog), button(".danger", label, resign)),
    ]),
  ];
}

/** @param {Match} match */
export function battlePage(match) {
  const seen = survey(match.events);
  const playing = match.seat !== null && !seen.over && !seen.out[match.seat];
  const { rules } = seen;
  const everyMap = rules.inRounds && match.record;
  // A melee that was fetched after its end holds everyone's bombs, so it is drawn whole.
  const stage = everyMap ? boards(match, survey(everyMap), {}) : boards(match, seen, { live: true });
  return el(
    ".table.battle",
    {
      class: {
        over: seen.over,
        marking: marksFirst(rules),
        slow: match.slow,
        single: !rules.boardEach && !everyMap,
      },
    },
    statusBar(match, {
      headline: battleHeadline(match, seen),
      round: seen.over ? 0 : seen.round,
      detail: ticker(match, 2),
      urgent: isOwnTurn(match, seen),
      onward: !isOwnTurn(match, seen) && nextButton(match),
    }),
    stage,
    el(
      ".side",
      null,
      tournamentCard(match),
      seen.over ? resultCard(match, seen) : playersCard(match, seen),
      !seen.over && (!rules.boardEach || match.seat === null) && logbook(match),
      playing && match.slow && pushOffer(),
      chatCard(match),
      el(".row.spread", null, rulesButton(rules), playing && resignButton(match)),
    ),
  );
}
