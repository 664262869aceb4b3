// Package review judges positions and turns for people. docs/review.md says how. To the margin and the outlook of
// package eval it adds two numbers:
//
//   - merit ranks turns: it is mostly the outlook, with the margin to break near ties;
//   - a turn's cost is the tiles of margin by which it is worse than the turn of most merit.
//
// Products are wrapped in float32(), as in eval.Model, so that every platform rounds them alike.
package review
