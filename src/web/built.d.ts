// What build.py tells the page.
declare module "built" {
  /** Each language's own name, by its code. */
  export const languages: Record<string, string>;
  /** Where each file is, from the page's base, by its plain name. An address changes with the file's content. */
  export const addresses: Record<string, string>;
}

interface Window {
  /** What boot.js began while the page's files were on their way. */
  early: {
    /** Never settles if the style sheet fails. */
    styled: Promise<void>;
    line?: import("./protocol/socket.js").Dialled;
  };
}
