/** Each language's own name, by its code. The build writes this module, and one for each language. */
export const languages: Record<string, string>;

/** The module `CODE.js`. A phrase's key is its English (singular), after its context and U+0004 if it has one. */
export type Catalogue = { plural: (count: number) => number; phrases: Record<string, string[]> };
