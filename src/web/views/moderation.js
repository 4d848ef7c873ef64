// The way in to the moderators' tools, which are fetched only by a moderator.
import { otherLookers } from "../state/records.js";
import { state } from "../state/store.js";
import { t } from "../text/translate.js";
import { link, loading } from "./dom.js";
import { deadEnd } from "./obstacles.js";
import { lazyPart } from "./parts.js";

/** @type {ReturnType<typeof lazyPart<typeof import("../moderation/index.js")>>} */
const part = lazyPart("moderation", ({ look }) => {
  otherLookers.push(look);
  look();
});

/** None for anybody else, nor until they have come. */
export const moderatorTools = () => (state.me?.moderator ? part.wanted() : null);

/** On arriving at an address, signing in, a change of rights, and now and then. */
export const lookAtModeration = () => part.held()?.look();

export function moderationPage() {
  if (state.me?.moderator) return part.page(t("Moderation"), ({ page }) => page());
  if (!state.me && state.link !== "online") return loading();
  const signIn = state.me?.guest === false ? null : link(".button.primary", "/account", t("Sign in"));
  return deadEnd(t("Moderation"), t("Only moderators can do that."), signIn);
}
