/** The address of the site's root. */
export const root = new URL("../../", import.meta.url);

/** What every storage key and cache name of this site starts with, since sites share origins. */
export const storagePrefix = `tableside:${root.pathname}:`;
