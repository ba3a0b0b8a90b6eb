// Forwards an address that differs from a page's only in letter case, and offers the way to the site's start.
// A host shows this page at any address, so the site's root is wherever its list of addresses is found.

const path = location.pathname;
const roots = [...path.matchAll(/\/(?=(rules|search)(\/|$))/gi)].map(({ index }) => path.slice(0, index + 1));

/** @param {string} address */
const folded = (address) =>
  decodeURIComponent(address)
    .normalize()
    .toLowerCase()
    .replace(/\/(index\.html)?$/, "");

for (const root of roots) {
  /** @type {string[] | undefined} */
  const addresses = await fetch(`${location.origin}${root}addresses.json`)
    .then((response) => response.json())
    .catch(() => undefined);
  if (!addresses) continue;
  const link = document.querySelector("a");
  if (link) Object.assign(link, { href: `${location.origin}${root}rules/`, textContent: link.dataset.rules });
  const asked = folded(path.slice(root.length));
  const found = addresses.find((address) => folded(address) === asked);
  // A host that sends the right spelling back here must not cause a loop.
  if (found && root + found !== path && new URL(document.referrer || "about:blank").pathname !== path) {
    location.replace(location.origin + root + found + location.search + location.hash);
  }
  break;
}
