// A link: to copy, to hand to another app, or to scan.
import { fetchModule } from "../modules.js";
import { range } from "../state/cells.js";
import { addressOf, fullAddress } from "../state/routes.js";
import { changed, notify, showDialog } from "../state/store.js";
import { t, tc } from "../text/translate.js";
import { dialog } from "./dialog.js";
import { button, card, el, loading } from "./dom.js";
import { icon } from "./icons.js";
import { fullTitle } from "./rules.js";

/** @import { Match } from "../state/match.js" */
/**
 * What the page uses of qrcode-generator.
 * @typedef {object} QrCode
 * @property {(data: string) => void} addData
 * @property {() => void} make
 * @property {() => number} getModuleCount
 * @property {(row: number, col: number) => boolean} isDark
 */

/** @type {((version: number, errorCorrection: string) => QrCode) | null} */
let qrcode = null;

const onlyThisMachine = () =>
  /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** @param {string} text */
export async function copy(text) {
  // A page served over plain HTTP has no clipboard API, but may still answer a copy command.
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const byCommand = () => {
    document.addEventListener("copy", supply);
    const done = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return done;
  };
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(() => true, byCommand)
    : byCommand();
  notify(
    copied ? t("Link copied.") : t("This browser would not copy it. Select the link, and copy it yourself."),
  );
}

export async function loadQrCodes() {
  try {
    qrcode = (await fetchModule("qrcode.js")).default;
  } catch {
    showDialog("");
    notify(t("The QR code could not be loaded. Copy the link instead."));
  }
  changed();
}

/** @param {string} address */
export function qrCode(address) {
  if (!qrcode) return loading();
  const code = qrcode(0, "M");
  code.addData(address);
  code.make();
  const size = code.getModuleCount();
  const squares = range(size).flatMap((row) =>
    range(size).map((col) => (code.isDark(row, col) ? `M${col} ${row}h1v1h-1z` : "")),
  );
  return el(
    "svg.qr",
    { viewBox: `-4 -4 ${size + 8} ${size + 8}`, role: "img", "aria-label": t("QR code") },
    el("path", { d: squares.join("") }),
  );
}

function localOnlyWarning() {
  const flag = "--bind 0.0.0.0";
  const [before, after] = t(
    "This link works only on this machine. For others to join, start the server with {flag} and open the network address in its log.",
    { flag },
  ).split(flag);
  return el("p.note", null, icon("warning"), el("span", null, before, el("code", null, flag), after));
}

function showQrCode() {
  showDialog("qr");
  return loadQrCodes();
}

/**
 * @param {string} address a full one
 * @param {{ label: string, title: string, hint: string }} words `title` goes with it to another app
 */
export function linkCard(address, { label, title, hint }) {
  const selectAll = () =>
    /** @type {HTMLInputElement | null} */ (document.querySelector("#match-link"))?.select();
  const copyLink = () => {
    selectAll();
    return copy(address);
  };
  // Cancelling the system's sheet rejects, and is no fault.
  const share = () => navigator.share({ title, url: address }).catch(() => {});
  return card(
    ".share",
    t("Send this link"),
    el("input", {
      id: "match-link",
      readOnly: true,
      value: address,
      "aria-label": label,
      onFocus: selectAll,
    }),
    el(
      ".row.fill",
      null,
      button(".primary", [icon("copy"), t("Copy link")], copyLink),
      "share" in navigator && button("", [icon("share"), tc("button", "Share")], share),
      button("", [icon("qr"), t("QR code")], showQrCode),
    ),
    onlyThisMachine() ? localOnlyWarning() : hint && el("p.muted.small", null, hint),
    dialog("qr", t("Scan to join"), () => [qrCode(address), onlyThisMachine() && localOnlyWarning()]),
  );
}

/** @param {Match} match */
export const shareCard = (match) =>
  linkCard(fullAddress(addressOf("match", match)), {
    label: t("The match's link"),
    title: t("Play Battleship with me") + (match.rules.house ? ` · ${fullTitle(match.rules)}` : ""),
    hint:
      match.code && !match.slow
        ? t("Whoever opens it takes a seat. The match waits while you go and send it.")
        : "",
  });
