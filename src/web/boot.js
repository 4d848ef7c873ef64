// The one script inside index.html. It begins what need not wait for the page's files, and says if they fail.
import { dial } from "./protocol/socket.js";
import { recallObject } from "./state/storage.js";
import { bestLanguage, fetchCatalogue } from "./text/languages.js";

const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));

/** @param {Event} event */
const isStyleSheet = ({ target }) => target instanceof HTMLLinkElement && target.rel === "stylesheet";

/** A script that a browser is too old for fails as an error of the window. @param {Event} event */
async function sayIfUnloaded(event) {
  const fatal = isStyleSheet(event) || event.target instanceof HTMLScriptElement || event.target === window;
  await parsed;
  const waiting = document.querySelector("#loading");
  if (!fatal || !waiting) return;
  const notice = /** @type {HTMLTemplateElement} */ (document.querySelector("#unloaded"));
  waiting.replaceChildren(notice.content.cloneNode(true));
  waiting.querySelector("button")?.addEventListener("click", () => location.reload());
  window.early.line?.socket.close();
}

addEventListener("error", sayIfUnloaded, true);
window.early = {
  styled: new Promise((resolve) =>
    document.addEventListener("load", (event) => isStyleSheet(event) && resolve(), true),
  ),
  line: dial(),
};
fetchCatalogue(bestLanguage(recallObject("prefs").language)).catch(() => {});
