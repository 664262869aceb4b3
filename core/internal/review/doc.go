// Package review judges positions and turns for people. docs/review.md says how.
//
// A Judge has one position. A critic makes its estimate from one search, and play-outs then correct that. To the margin
// and the outlook of package eval it adds two numbers:
//
//   - a chance is that of winning if both sides play well, a draw being half a win;
//   - merit ranks turns: it is mostly the chance, with the margin to break near ties.
//
// Products are wrapped in float32(), as in eval.Model, so that every platform rounds them alike.
package review
