// What the app has of the reference: search, and offline use.

import "./offline.js";
import "./search/box.js";
