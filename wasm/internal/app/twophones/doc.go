// Package twophones holds the tests of what several phones make of each other's work, through the app's own screens.
package twophones
