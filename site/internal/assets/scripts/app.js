// The entry of the app's page. It is one file, because each request delays the start.

import "../../../../wasm/scripts/app.js";
import "./reader.js";
