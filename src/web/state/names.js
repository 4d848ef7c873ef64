// What a player's name tells of them.

/** @param {string} name */
export const isComputer = (name) => name.startsWith("bot-");

/** @param {string} name */
export const isAccount = (name) => !/^(bot|guest|deleted)-/.test(name);
