// Package saveformat holds what both the app and the rules pages must know of saved records.
package saveformat

// Version is that of the format: of records, backups and links alike.
const Version = 3
