// A classic script, because it must run before first paint, and on file://, where modules do not.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("../../", script.src).pathname;
  try {
    const settings = localStorage.getItem(`tableside:${root}:settings/only`);
    const theme = JSON.parse(settings ?? "{}").data?.theme;
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Without readable settings the system's theme applies; the app reports the fault.
  }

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
