// What the moderators' tools ask the server.
import { request } from "../protocol/lines.js";
import { noted } from "../state/notes.js";
import { look as lookAt, paged } from "../state/records.js";
import { state } from "../state/store.js";

/** The player to whom the log is narrowed. */
export const sought = noted({ player: "" });

/** @param {string} name */
const about = (name) => name && `player=${name}`;

export const queries = {
  count: "moderate reports limit=1",
  /** @param {string} id */
  report: (id) => request("moderate report", id),
  /** @param {string} name */
  record: (name) => request("moderate log", about(name), "limit=5"),
  /** @param {string} name */
  inForce: (name) => request("moderate log", about(name), "in_force=yes"),
};

/** Each tab's list, by the end of its address. @type {Record<string, () => string>} */
export const lists = {
  "": () => request("moderate reports", paged()),
  closed: () => request("moderate reports state=closed", paged()),
  "in-force": () => request("moderate log in_force=yes", paged()),
  log: () => request("moderate log", about(sought.player), paged()),
};

export const openReports = () => Number(state.answers.get(queries.count)?.fields.open ?? 0);

/** @param {string} name */
function lookAtPlayer(name) {
  if (/^[^\s=]+$/.test(name)) for (const query of [queries.record, queries.inForce]) void lookAt(query(name));
}

/** @param {string} id */
async function lookAtReport(id) {
  await lookAt(queries.report(id));
  lookAtPlayer(state.answers.get(queries.report(id))?.fields.name ?? "");
}

export function look() {
  if (!state.me?.moderator) {
    for (const line of state.answers.keys()) if (line.startsWith("moderate ")) state.answers.delete(line);
    return;
  }
  const { page, id } = state.route;
  void lookAt(queries.count);
  if (page === "player") lookAtPlayer(id);
  if (page !== "moderation") return;
  if (id === "log") lookAtPlayer(sought.player);
  void (id in lists ? lookAt(lists[id]()) : lookAtReport(id));
}
