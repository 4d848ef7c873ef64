// The few pieces that every view is made of. Strings among an element's children are only ever text.
import { basePath } from "../state/base_path.js";
import { isAccount, isComputer } from "../state/names.js";
import { note, notesOn } from "../state/notes.js";
import { go, profileAddress } from "../state/routes.js";
import { attempt, state } from "../state/store.js";
import { explain, fullName, isProgram, language, t } from "../text/translate.js";
import { h } from "../vendor/preact/preact.module.js";
import { icon } from "./icons.js";

/** @import { ComponentChildren as Content, VNode } from "../vendor/preact/preact.module.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {Record<string, unknown> & { class?: Record<string, unknown> }} Attributes */

/**
 * @param {string} selector a tag and its classes, such as `p.muted.small`
 * @param {Attributes | null} [attributes] whose `class` names those that are there only sometimes
 * @param {...Content} children
 * @returns {VNode<any>}
 */
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  for (const [name, present] of Object.entries(attributes?.class ?? {})) if (present) classes.push(name);
  return h(tag || "div", { ...attributes, class: classes.join(" ") || undefined }, ...children);
}

/**
 * @param {string} classes such as `.primary`
 * @param {string} address
 * @param {Content} content
 * @param {Attributes} [attributes]
 */
export function link(classes, address, content, attributes) {
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(address);
  };
  return el(`a${classes}`, { href: basePath + address, onClick, ...attributes }, content);
}

/**
 * @param {string} classes
 * @param {Content} content
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export const button = (classes, content, onClick, attributes) =>
  el(`button.button${classes}`, { type: "button", onClick: () => onClick(), ...attributes }, content);

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export const iconButton = (name, label, onClick, attributes) =>
  button(".quiet.square", icon(name), onClick, { "aria-label": label, title: label, ...attributes });

/**
 * @param {string} classes
 * @param {Content} content
 */
export const submit = (classes, content) => el(`button.button${classes}`, { type: "submit" }, content);

/** @param {string} name of a form */
export function refusalOf(name) {
  const refusal = state.refusals.get(name);
  return refusal && el("p.refusal", { role: "alert" }, icon("warning"), explain(refusal));
}

/** @param {string} name */
const formNamed = (name) =>
  /** @type {HTMLFormElement | null} */ (document.querySelector(`form[data-form="${CSS.escape(name)}"]`));

/** The fields whose text is kept: never a password. @param {HTMLFormElement | null} element */
const draftFields = (element) =>
  /** @type {HTMLInputElement[]} */ ([...(element?.querySelectorAll("input[name]") ?? [])]).filter(
    ({ type }) => type === "text",
  );

/**
 * A form that keeps what was typed, through a refusal, a redrawn screen and a reload. It says why it was refused.
 * @param {string} name
 * @param {(values: Record<string, string>) => Promise<unknown>} action
 * @param {...Content} children
 */
export function form(name, action, ...children) {
  const [screen, key] = [state.route, `form ${name}`];
  const draft = () => notesOn(screen)[key];
  const onInput = () =>
    note(
      { [key]: Object.fromEntries(draftFields(formNamed(name)).map((each) => [each.name, each.value])) },
      screen,
    );
  const restore = (/** @type {HTMLFormElement | null} */ element) => {
    for (const input of draftFields(element)) {
      const typed = draft()?.[input.name] ?? input.value;
      if (typed !== input.value) input.value = typed;
    }
  };
  const onSubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const values = [...new FormData(/** @type {HTMLFormElement} */ (event.currentTarget))];
    const sent = draft();
    const send = () => action(Object.fromEntries(values.map(([field, value]) => [field, `${value}`])));
    // More may have been typed meanwhile.
    if (!(await attempt(name, send, "in place")) || draft() !== sent) return;
    note({ [key]: undefined }, screen);
    formNamed(name)?.reset();
  };
  return el(
    "form.stack",
    { key: name, "data-form": name, method: "post", ref: restore, onInput, onSubmit },
    ...children,
    refusalOf(name),
  );
}

/**
 * Puts the caret back in a half-typed field that has been drawn anew.
 * @param {Element | null} before what had the focus
 */
export function resumeTyping(before) {
  if (!(before instanceof HTMLInputElement) || before.isConnected) return;
  const input = draftFields(formNamed(before.form?.dataset.form ?? "")).find(
    ({ name }) => name === before.name,
  );
  if (!input?.value) return;
  input.focus({ preventScroll: true });
  input.setSelectionRange(before.selectionStart, before.selectionEnd);
}

/**
 * @param {string} label
 * @param {Attributes} attributes of the input
 * @param {string} [hint]
 */
export const field = (label, attributes, hint) =>
  el(
    "label.field",
    null,
    el("span", null, label),
    el("input", { type: "text", required: true, ...attributes }),
    hint && el("small.muted", null, hint),
  );

/** What keeps a phone's keyboard from correcting a name or a cell. */
export const verbatim = { autocapitalize: "off", autocorrect: false, spellcheck: false, autocomplete: "off" };

/**
 * One of a few, as radio buttons side by side.
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function radios(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) =>
    el(
      "label",
      null,
      el("input", { type: "radio", name: label, checked: value === chosen, onChange: () => choose(value) }),
      el("span", null, text),
    ),
  );
  return el("fieldset", null, el("legend", null, label), el(".segments", null, buttons));
}

/** A form of its own keeps it apart from the same choice in a dialog. @type {typeof radios} */
export const choice = (...parts) => el("form.choice", null, radios(...parts));

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} set
 */
export const toggle = (label, checked, set) =>
  el("label.toggle", null, el("input", { type: "checkbox", checked, onChange: () => set(!checked) }), label);

/**
 * @param {string} classes
 * @param {Content} title
 * @param {...Content} children
 */
export const card = (classes, title, ...children) =>
  el(`section.card${classes}`, null, el("h2", null, title), ...children);

/** @param {string} text */
export const nothing = (text) => el("p.nothing", null, text);

export const loading = () => el("p.nothing.loading", { role: "status" }, t("Loading…"));

/**
 * @param {string} value
 * @param {string} label
 */
export const figure = (value, label) =>
  el(".figure", null, el("strong", null, value), el("span", null, label));

/** It comes first, where no long name pushes it out of sight. */
const programMark = () =>
  el("span.program-mark", { role: "img", "aria-label": t("Program"), title: t("Program") }, "prog");

/** Isolated, so that a name written from right to left cannot reorder its neighbours. @param {string} name */
export const playerName = (name) =>
  el("bdi.name", null, isProgram(name) ? [programMark(), " ", name] : fullName(name));

/** @param {string} name */
export const playerLink = (name) =>
  isAccount(name) ? link(".name", profileAddress(name), playerName(name)) : playerName(name);

/** @returns {Record<string, string>} the computer's, in words */
export const levels = () => ({ easy: t("Easy"), normal: t("Normal"), hard: t("Hard") });

/**
 * A word beside a name: that it is the player's own, or a computer player's level.
 * @param {string} name
 */
export function tagline(name) {
  const text = name === state.me?.name ? t("you") : isComputer(name) && levels()[name.split("-")[1]];
  return text && el("span.tagline", null, text.toLocaleLowerCase(language));
}

/** A seat's colour always comes with its number. @param {number} seat */
export const seatBadge = (seat) => el(`span.badge.seat-${seat}`, null, seat + 1);

/**
 * Hands the browser a download.
 * @param {string} name
 * @param {string} type
 * @param {string[]} parts
 */
export function saveFile(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLElement | null} line the newest of a list that scrolls */
export function scrollToLine(line) {
  queueMicrotask(() => line?.parentElement?.scrollTo(0, line.parentElement.scrollHeight));
}
