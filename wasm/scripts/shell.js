// The app's page as the generator drew it, which a kept screen may stand in front of.

/** Makes way for the running app. */
export function endOpening() {
  document.documentElement.dataset.opened = "";
  document.getElementById("app")?.removeAttribute("aria-busy");
}

/** Says why the app will not start, in place of any kept screen. @param {string} text */
export function explainFailure(text) {
  endOpening();
  for (const waiting of document.querySelectorAll("#app:has(> .shell) > :not(.shell), #loading-progress"))
    waiting.remove();
  const message = document.getElementById("loading-message");
  message?.setAttribute("role", "alert");
  message?.replaceChildren(text);
}
