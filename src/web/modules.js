// The modules that stay out of the bundle, as not every visitor needs them.
import { addresses } from "built";

let failures = 0;

/** @param {string} name its plain one */
export const fetchStyle = (name) =>
  new Promise((onload, onerror) => {
    const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", onload, onerror });
    sheet.href = addresses[name];
    document.head.append(sheet);
  });

/** @param {string} name its plain one */
export async function fetchModule(name) {
  // A browser never tries a module's address again once it has failed.
  const address = new URL(addresses[name] + (failures ? `?${failures}` : ""), document.baseURI).href;
  try {
    return await import(address);
  } catch (error) {
    ++failures;
    throw error;
  }
}
