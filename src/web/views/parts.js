// The parts of the page that are fetched only by those who need them, each with its style and phrases.
import { fetchModule, fetchStyle } from "../modules.js";
import { changed } from "../state/store.js";
import { loadPhrases, t } from "../text/translate.js";
import { button, loading } from "./dom.js";
import { deadEnd } from "./obstacles.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */

/**
 * @template Part what its `index.js` exports
 * @param {string} name of its folder
 * @param {(part: Part) => void} [arrived]
 */
export function lazyPart(name, arrived) {
  /** @type {Part | null} */
  let part = null;
  /** @type {"" | "fetching" | "failed"} */
  let progress = "";

  async function load() {
    if (part || progress === "fetching") return;
    progress = "fetching";
    changed();
    const files = [fetchModule(`${name}.js`), fetchStyle(`${name}.css`), loadPhrases(name)];
    [part] = await Promise.all(files).catch(() => [null]);
    progress = part ? "" : "failed";
    if (part) arrived?.(part);
    changed();
  }

  /** None until it has come. It is asked for once. */
  function wanted() {
    if (!progress) void load();
    return part;
  }

  /**
   * @param {string} title
   * @param {(part: Part) => Content} view
   */
  function page(title, view) {
    const here = wanted();
    if (here) return view(here);
    if (progress !== "failed") return loading();
    return deadEnd(
      title,
      t("There is no connection to the server."),
      button(".primary", t("Try again"), load),
    );
  }

  return { load, wanted, page, held: () => part };
}
