//go:build !nogames

package variant

// Games is true of a build that has the built-in games, which alone have house rules.
const Games = true
