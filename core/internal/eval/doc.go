// Package eval says how good a position is for Blue, without any search: a Surveyor measures its Features, and the
// Model turns them into a number. There are two such numbers, here and in the packages above:
//
//   - a margin is the expected lead in tiles at the end of the game;
//   - an outlook is the expected result, from about -1 for a sure loss to 1 for a sure win.
package eval
