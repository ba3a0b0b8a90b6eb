import { root } from "./place.js";

/** The link that an ordinary click follows: not one that asks for a new tab or window. @param {MouseEvent} event */
export function followed(event) {
  if (event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  const link = event.target instanceof Element && event.target.closest("a[href]");
  return link instanceof HTMLAnchorElement ? link : undefined;
}

/** @param {HTMLAnchorElement | URL} link */
export const isRulesPage = (link) => link.href.startsWith(`${root}rules/`) && link.pathname.endsWith("/");
