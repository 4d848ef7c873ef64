// The table as a file: byte for byte that of `navalctl export tournament --excel`, which a test holds it to.
import { saveFile } from "../views/dom.js";

/** @import { Report } from "./report.js" */

const columns = "rank name label score wins played forfeits opponents refusals timeouts withdrawn".split(" ");
const fractions = ["score", "opponents"];

/** No spreadsheet may run it, or split it at a delimiter other than ours. @param {string} text */
function cell(text) {
  const inert = text.replace(/^(?= *[-=+@＝＋－＠])/, "'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/**
 * @param {Report} report
 * @param {boolean} decimalComma
 */
export function downloadTable({ entrants, fields }, decimalComma) {
  const rows = [...entrants.values()].map((entrant) =>
    columns.map((column) => {
      if (column === "withdrawn") return entrant.state === "withdrawn" ? "yes" : "no";
      const value = entrant[column] ?? "";
      return fractions.includes(column) && decimalComma ? value.replace(".", ",") : cell(value);
    }),
  );
  const lines = [columns, ...rows].map((row) => `${row.join(decimalComma ? ";" : ",")}\r\n`);
  saveFile(`${fields.title}.csv`, "text/csv", ["\ufeff", ...lines]);
}
