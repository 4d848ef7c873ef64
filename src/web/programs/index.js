// What the rest of the page asks of this part: see views/programs.js.
import "../main.js"; // so that the scripts share all of it: see build.py

export { page } from "./page.js";
export { profileCards } from "./profile.js";
export { look } from "./queries.js";
