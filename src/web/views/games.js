// The player's matches at the head of the home page, and the way from one to the next.
import { range } from "../state/cells.js";
import { dueGames, forgetGame, listedGames, showAllGames } from "../state/games.js";
import { isSlow } from "../state/match.js";
import { rulesIn } from "../state/modes.js";
import { decline, join } from "../state/play.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { displayName, duration, listed, t, tc, tn } from "../text/translate.js";
import { button, el, iconButton, link } from "./dom.js";
import { icon } from "./icons.js";
import { pushOffer } from "./notifications.js";
import { perMove } from "./pace.js";
import { outcome } from "./result.js";
import { fullTitle } from "./rules.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Game } from "../state/games.js" */

const dot = "m.5 .28a.22 .22 0 1 0 .01 0z";
const diamond = "m.5 0l.5 .5l-.5 .5l-.5-.5z";
const square = "h1v1h-1z";
const cross = "m.2 .2l.6 .6m0-.6l-.6 .6";

/** @type {[name: string, marks: RegExp, shape: string][]} by the characters of `board` */
const layers = [
  ["hull", /[-+#]/, square],
  ["miss", /~/, dot],
  ["blast", /\*/, cross],
  ["fire", /[x\d]/, diamond],
  ["wreck", /[-#]/, cross],
];

/**
 * A board too small for the drawings of ships, and cheap enough to show fifty of.
 * @param {Game} game
 */
function thumbnail({ id, rules }) {
  const rows = state.previews.get(id)?.rows ?? [];
  const paths = layers.map(([name, marks, shape]) => {
    const cells = rows.flatMap((cells, row) =>
      [...cells].map((cell, col) => (marks.test(cell) ? `M${col} ${row}${shape}` : "")),
    );
    return el(`path.${name}`, { d: cells.join("") });
  });
  const [across, down] = [rows[0]?.length ?? rules.cols, rows.length || rules.rows];
  const lines = [
    ...range(down + 1).map((row) => `M0 ${row}H${across}`),
    ...range(across + 1).map((col) => `M${col} 0V${down}`),
  ];
  return el(
    "svg.scene.thumbnail",
    { viewBox: `-.4 -.4 ${across + 0.8} ${down + 0.8}`, "aria-hidden": true },
    el("path.grid", { d: lines.join("") }),
    paths,
  );
}

/** @param {Game} game one that the player no longer has a part in */
function ending({ id }) {
  const preview = state.previews.get(id);
  if (!preview?.game.gone) return t("The match is over");
  const { story } = preview;
  if (!story) return t("It was closed, or your seat was freed");
  const over = story.events.find(({ kind }) => kind === "over");
  return over ? outcome(story, over.fields) : t("You are out");
}

/** @param {Game} game */
function standing(game) {
  if (game.gone) return ending(game);
  if (game.rules.solitary) return t("Unfinished");
  if (game.due) return game.waiting ? t("Get ready") : t("Your turn");
  if (!game.waiting) return t("Their turn");
  if (game.rules.startsOnOrder && game.players.length > 1)
    return game.ends ? t("Waiting for all to be ready") : t("Start when everyone is here");
  return game.players.length < game.seats ? t("Waiting for players") : t("Waiting for all to be ready");
}

/** @param {Game} game */
function gameCard(game) {
  const { id, rules, slow, due, gone, ends } = game;
  const others = game.players.filter((name) => name !== state.me?.name).map(displayName);
  const time = slow ? ends > 0 && t("{time} left", { time: duration(ends - performance.now()) }) : t("Live");
  const content = [
    thumbnail(game),
    el(
      ".entry",
      null,
      el("strong.name", null, listed(others) || rules.title),
      el("span.standing", null, standing(game)),
      el(
        "span.muted",
        null,
        [others.length && rules.title, !rules.solitary && time].filter(Boolean).join(" · "),
      ),
    ),
  ];
  const lost = gone && !state.previews.get(id)?.story;
  return el(
    "li.game",
    { key: id, class: { due: due && !rules.solitary } },
    lost ? el(".face", null, content) : link(".face", addressOf("match", game), content),
    gone && iconButton("close", t("Dismiss"), () => forgetGame(id)),
  );
}

/** @param {Fields} invitation */
export const invitationText = ({ from, rematch, ...terms }) =>
  rematch
    ? t("{name} offers a rematch.", { name: displayName(from) })
    : t("{name} invites you to play {mode}.", { name: displayName(from), mode: fullTitle(rulesIn(terms)) });

/** @param {Fields} invitation */
export const invitationButtons = (invitation) => [
  button(".primary", t("Accept"), () => join(invitation.match, isSlow(invitation))),
  button(".quiet", t("Decline"), () => decline(invitation.match)),
];

/** They wait for days, so they are listed here rather than laid over every page. */
export const slowInvitations = () => [...state.invitations.values()].filter(isSlow);

/** How many matches and invitations wait for the player. */
export const dueCount = () => dueGames().length + slowInvitations().length;

/** @param {Fields} invitation */
const invitationCard = (invitation) =>
  el(
    "li.game.due.invited",
    { key: invitation.match },
    el(
      ".entry",
      null,
      el("strong", null, invitationText(invitation)),
      el("span.muted", null, perMove(invitation)),
    ),
    el(".row", null, invitationButtons(invitation)),
  );

export function ownGames() {
  const { shown, more } = listedGames();
  const cards = [...slowInvitations().map(invitationCard), ...shown.map(gameCard)];
  const due = dueCount();
  return (
    cards.length > 0 &&
    el(
      "section.stack.games",
      { "aria-label": t("Your matches") },
      el(
        "h2",
        null,
        t("Your matches"),
        due > 0 && el("span.pill.warn", null, tn("{count} waits for you", "{count} wait for you", due)),
      ),
      el("ul", null, cards),
      more > 0 && button(".text", tn("Show {count} more", "Show {count} more", more), showAllGames),
      pushOffer(),
    )
  );
}

/** For a slow match in which the player has nothing to do. @param {{ id: string }} match */
export function nextButton({ id }) {
  const due = dueGames().filter((game) => game.id !== id);
  if (!due.length) return null;
  return link(
    ".button.primary.next",
    addressOf("match", due[0]),
    [tc("match", "Next"), el("span.dot", null, due.length), icon("next")],
    { title: tn("{count} waits for you", "{count} wait for you", due.length) },
  );
}
