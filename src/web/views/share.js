// A match's link: to copy, to hand to another app, or to scan.
import { range } from "../state/cells.js";
import { addressOf } from "../state/routes.js";
import { changed, notify, showDialog } from "../state/store.js";
import { t } from "../text/translate.js";
import { dialog } from "./dialog.js";
import { button, card, el, loading } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Match } from "../state/match.js" */

/** @type {typeof import("../vendor/qrcode.js").default | null} */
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
  notify({ phrase: copied ? "linkCopied" : "copyByHand" });
}

async function showQrCode() {
  showDialog("qr");
  try {
    qrcode = (await import("../vendor/qrcode.js")).default;
  } catch {
    showDialog("");
    notify({ phrase: "noQrCode" });
  }
  changed();
}

/** @param {string} address */
function qrCode(address) {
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
    { viewBox: `-4 -4 ${size + 8} ${size + 8}`, role: "img", "aria-label": t("qrCode") },
    el("path", { d: squares.join("") }),
  );
}

function localOnlyWarning() {
  const [before, after] = t("localOnly").split("--bind 0.0.0.0");
  return el(
    "p.note",
    null,
    icon("warning"),
    el("span", null, before, el("code", null, "--bind 0.0.0.0"), after),
  );
}

/** @param {Match} match */
export function shareCard(match) {
  const address = location.origin + addressOf("match", match);
  const selectAll = () =>
    /** @type {HTMLInputElement | null} */ (document.querySelector("#match-link"))?.select();
  const copyLink = () => {
    selectAll();
    return copy(address);
  };
  // Cancelling the system's sheet rejects, and is no fault.
  const share = () => navigator.share({ title: t("shareTitle"), url: address }).catch(() => {});
  return card(
    ".share",
    t("sendLink"),
    el("input", {
      id: "match-link",
      readOnly: true,
      value: address,
      "aria-label": t("matchLink"),
      onFocus: selectAll,
    }),
    el(
      ".row.fill",
      null,
      button(".primary", [icon("copy"), t("copyLink")], copyLink),
      "share" in navigator && button("", [icon("share"), t("share")], share),
      button("", [icon("qr"), t("qrCode")], showQrCode),
    ),
    onlyThisMachine() ? localOnlyWarning() : match.code && el("p.muted.small", null, t("linkWaits")),
    dialog("qr", t("scanToJoin"), () => [qrCode(address), onlyThisMachine() && localOnlyWarning()]),
  );
}
