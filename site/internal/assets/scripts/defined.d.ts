/** The newest version of saved records, which the bundler fills in from Go. */
declare const SAVE_FORMAT: number;
