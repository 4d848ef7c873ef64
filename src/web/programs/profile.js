// What a program's profile has beyond a person's.
import { list } from "../protocol/lines.js";
import { featured, rulesOf } from "../state/modes.js";
import { rowsOf } from "../state/records.js";
import { t } from "../text/translate.js";
import { card, el, link } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { ratingHistory } from "./history.js";
import { challengeButton } from "./offers.js";
import { queries } from "./queries.js";

/** @param {import("../protocol/connection.js").Reply} profile */
export function profileCards({ fields: { name }, rows }) {
  const offer = rowsOf(queries.allOffers).find((row) => row.name === name);
  const offered = list(offer?.modes);
  const mode = offered.length && !offered.includes(featured) ? offered[0] : featured;
  return [
    el(
      ".row",
      null,
      offer && challengeButton(offer, mode),
      link(".button", "/programs", [icon("trophy"), t("The ladder")]),
    ),
    rows
      .filter(({ fields }) => fields.margin)
      .map(({ fields }) =>
        card(
          "",
          `${rulesOf({ mode: fields.mode }).title} · ${fields.rating} ±${fields.margin}`,
          ratingHistory(name, fields.mode),
        ),
      ),
  ];
}
