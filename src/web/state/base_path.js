/** Where a proxy shows the page, such as `/naval`; empty at the root. Tests in Node have no document. */
export const basePath = globalThis.document ? new URL(document.baseURI).pathname.slice(0, -1) : "";
