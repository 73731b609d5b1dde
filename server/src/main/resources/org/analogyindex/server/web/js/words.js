// Numbers and messages, as prose.

export const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });

export const count = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;

export const percent = (share) => share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });

/** A message of the server's, with a capital and a full stop. */
export const asSentence = (message) => message.charAt(0).toUpperCase() + message.slice(1) + (/[.?!]$/.test(message) ? "" : ".");
