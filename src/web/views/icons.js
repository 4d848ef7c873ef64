import { h } from "../vendor/preact/preact.module.js";

/** @type {(x: number, y: number, r: number) => string} */
const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const shield = "M12 3l7.5 3v6c0 4.5-3 7.5-7.5 9c-4.5-1.5-7.5-4.5-7.5-9v-6z";

// Strokes on a square of 24.
const paths = {
  aim: `${circle(12, 12, 7)}M12 2v6M12 16v6M2 12h6M16 12h6`,
  block: `${circle(12, 12, 8.5)}M6 6l12 12`,
  bracket: "M3 4h6v6h-6M3 14h6v6h-6M9 7h6v10h-6M15 12h6",
  check: "M5 12.5l4.5 4.5l9.5-10",
  close: "M6 6l12 12M18 6l-12 12",
  computer: "M5 8h14v11h-14zM12 8v-4M9.5 12.5v2M14.5 12.5v2M2 12v3M22 12v3",
  copy: "M9 9h11v11h-11zM5 15h-1v-11h11v1",
  eye: `M2 12c5-9 15-9 20 0c-5 9-15 9-20 0z${circle(12, 12, 2.5)}`,
  fair: `${shield}M8.5 12l2.5 2.5l4.5-5`,
  first: "M6 6v12M18 6l-7 6l7 6",
  flag: "M5 21v-17h13l-3 4.5l3 4.5h-13",
  friends: `${circle(9, 8, 3.5)}M2.5 20c1-7.5 12-7.5 13 0M16 4.5c3.5 1 3.5 6 0 7M18 14.5c2 1 3 3 3.5 5.5`,
  globe: `${circle(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  help: `${circle(12, 12, 9)}M9.5 9.5c0-3 5-3 5 0c0 2-2.5 2-2.5 4M12 17v.01`,
  last: "M18 6v12M6 6l7 6l-7 6",
  link: "M10 14l4-4M8.5 11l-3 3a3.2 3.2 0 0 0 4.5 4.5l3-3M15.5 13l3-3a3.2 3.2 0 0 0-4.5-4.5l-3 3",
  next: "M9 6l6 6l-6 6",
  pause: "M8 5v14M16 5v14",
  pen: "M4 20l1-4.5l11-11l3.5 3.5l-11 11zM13.5 7l3.5 3.5",
  person: `${circle(12, 8, 4)}M4.5 21c1-8 14-8 15 0`,
  play: "M7 4.5l12 7.5l-12 7.5z",
  previous: "M15 6l-6 6l6 6",
  qr: "M4 4h6v6h-6zM14 4h6v6h-6zM4 14h6v6h-6zM14 14h2v2M20 14v.01M14 20h.01M18 20h2v-2",
  again: "M20 12a8 8 0 1 1-2.5-5.8M18.5 2v5h-5",
  send: "M4 12h15M13 6l6 6l-6 6",
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${circle(15, 7, 2.5)}${circle(9, 17, 2.5)}`,
  share: "M12 15v-12M8 7l4-4l4 4M5 12v8h14v-8",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3l-3 3M18 14l3 3l-3 3",
  trend: "M3 4v16h18M7 15l4-5l3 3l6-7",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6h-3.5c0 4 1.5 5 3.5 5M17 6h3.5c0 4-1.5 5-3.5 5M12 15v5M8 20h8",
  unfair: `${shield}M12 8v4.5M12 16v.01`,
  warning: "M12 3.5l9.5 16.5h-19zM12 10v4M12 17v.01",
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: paths[name] }));
