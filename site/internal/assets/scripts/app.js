// The entry of the app's page. It is one file, because each request delays the start.

import "../../../../wasm/scripts/app.js";
import "./reader.js";

// The app draws this where an entry's text belongs.
customElements.define(
  "book-text",
  class extends HTMLElement {
    static observedAttributes = ["data-address"];

    attributeChangedCallback() {
      // Without its text, the entry still has a link to its page.
      import("./rules/entry-text.js").then(({ showEntryText }) => showEntryText(this)).catch(() => {});
    }
  },
);
