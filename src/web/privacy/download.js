// The player's data as a file: that of `navalctl export player`, which a test holds it to.
import { list } from "../protocol/lines.js";
import { ask, untilAnswered } from "../state/session.js";
import { attempt, state } from "../state/store.js";
import { t } from "../text/translate.js";
import { privacyLink } from "../views/club.js";
import { button, card, el, saveFile } from "../views/dom.js";

async function download() {
  /** @type {Record<string, Record<string, string | number>[]>} */
  const data = {};
  for (let from = "0"; from;) {
    const { fields, rows } = await untilAnswered(() => ask(`mydata from=${from}`));
    const numbers = list(fields.numbers);
    for (const section of list(fields.sections)) data[section] ??= [];
    for (const row of rows) {
      const pairs = Object.entries(row.fields);
      data[row.kind].push(
        Object.fromEntries(pairs.map(([key, value]) => [key, numbers.includes(key) ? Number(value) : value])),
      );
    }
    from = fields.next;
  }
  saveFile(`naval-${data.players[0].name}.json`, "application/json", [JSON.stringify(data, null, 1), "\n"]);
}

export const dataCard = () =>
  card(
    "",
    t("Your data"),
    el("p.muted", null, t("A copy of all that this server keeps about you, as a JSON file.")),
    button("", state.pending.has("mydata") ? t("Loading…") : t("Download my data"), () =>
      attempt("mydata", download),
    ),
    state.route.page !== "privacy" && privacyLink(),
  );
