// A worker whose opening is all that is wanted of it: see nudge in offline.js.

self.close();
