// What the rest of the page asks of this part: see views/club.js.
import "../main.js"; // so that the scripts share all of it: see build.py

export { dataCard } from "./download.js";
export { page } from "./page.js";
