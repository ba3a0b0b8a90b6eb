// A classic script, because it must run before first paint, and on file://, where modules do not.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("../../", script.src).pathname;
  const prefix = `tableside:${root}:`;
  let returning = false;
  try {
    returning = Object.keys(localStorage).some((key) => key.startsWith(prefix));
    const settings = localStorage.getItem(`${prefix}settings/only`);
    const theme = JSON.parse(settings ?? "{}").data?.theme;
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Without readable settings the system's theme applies; the app reports the fault.
  }

  // The page holds the first screen of a first visit, which is wrong for anyone else, and at any other address.
  const markFirst = () =>
    document.documentElement.toggleAttribute("data-not-first", returning || location.hash.length > 2);
  markFirst();
  addEventListener("hashchange", markFirst);

  /** @param {string} text */
  const explain = (text) => {
    document.getElementById("loading-progress")?.remove();
    document.getElementById("loading-message")?.replaceChildren(text);
  };
  addEventListener("load", () => {
    if (location.protocol === "file:") {
      explain("The app cannot run from a file. Run “tableside serve”, or put this folder on a web host.");
    } else if (!("started" in (document.getElementById("app")?.dataset ?? {}))) {
      explain(
        "The app could not load its scripts. Check the connection, then reload. " +
          "It needs iOS 16, Chrome 108, Firefox 121 or later.",
      );
    }
  });
}
