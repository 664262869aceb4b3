package lex

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

var separators = [256]bool{
	' ': true, '\t': true, ',': true, ';': true, '|': true, '"': true, '\'': true, '`': true, '\\': true,
	'(': true, ')': true, '[': true, ']': true, '{': true, '}': true, '<': true, '>': true,
}

// IsSeparator holds for the bytes that part words.
func IsSeparator(c byte) bool { return separators[c] }

// WordAt returns the first word from an offset on, and where it starts, or else "". A label such as "matter:" or
// "seed=" is a word by itself, while a time such as 12:00:01 stays whole.
func WordAt(s string, at int) (start int, word string) {
	for at < len(s) && (separators[s[at]] || isLoneSlash(s, at)) {
		at++
	}
	for start = at; at < len(s) && !separators[s[at]]; at++ {
		if s[at] == '=' || s[at] == ':' && !followsDigit(s[start:], at-start) {
			return start, s[start : at+1]
		}
	}
	return start, s[start:at]
}

func isLoneSlash(s string, at int) bool { return s[at] == '/' && (at+1 == len(s) || s[at+1] == ' ') }

func followsDigit(s string, at int) bool { return at > 0 && IsDigit(s[at-1]) }

// Words yields each word of a text, with its offset.
func Words(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		at, word := WordAt(s, 0)
		for word != "" && yield(at, word) {
			at, word = WordAt(s, at+len(word))
		}
	}
}

// WholeNumber reads "-1", "+8" or a spreadsheet's "8.0". One too large for an int comes back as the largest, for
// a limit to refuse.
func WholeNumber(word string) (int, bool) {
	if len(word) == 1 { // Nearly every word of a log is one digit.
		return int(word[0] - '0'), IsDigit(word[0])
	}
	start := 0
	if HasByte(word, 0, '-') || HasByte(word, 0, '+') {
		start = 1
	}
	end := start + Span(word[start:], IsDigit)
	if end == start || end < len(word) && !isZeroFraction(word[end:]) {
		return 0, false
	}
	value, _ := strconv.Atoi(Head(word[:end], 100))
	return value, true
}

func isZeroFraction(s string) bool {
	return strings.HasPrefix(s, ".0") && strings.TrimRight(s, "0") == "."
}

// Tile reads a word of board text. It takes impossible tiles too, such as "8*" or "0b2", so that they can be mended.
func Tile(word string) (game.Tile, bool) {
	tile := game.Tile{Owner: game.Nobody}
	if scrap, ok := WholeNumber(word); ok {
		tile.Scrap = scrap
		return tile, IsDigit(word[0])
	}
	scrap := Leading(word, IsDigit)
	if HasByte(word, 0, '.') {
		scrap = "."
	} else {
		tile.Scrap, _ = WholeNumber(scrap)
	}
	rest := word[len(scrap):]
	if scrap == "" {
		return tile, false
	}
	switch Head(rest, 1) {
	case "b", "B":
		tile.Owner, rest = game.Blue, rest[1:]
	case "r", "R":
		tile.Owner, rest = game.Red, rest[1:]
	}
	robots, isRecycler := strings.CutSuffix(rest, "*")
	tile.Recycler = isRecycler
	tile.Robots, _ = WholeNumber(robots)
	return tile, robots == "" || tile.Owner != game.Nobody && All(robots, IsDigit)
}

// IsMarked reports whether a word is a tile that is more than a number, which only board text has.
func IsMarked(word string) bool {
	if IsDigit(word[0]) && len(word) == 1 {
		return false
	}
	tile, ok := Tile(word)
	return ok && (tile.Owner != game.Nobody || tile.Recycler || word == ".")
}

// IsAnswer reports whether a text has a bot's commands in it.
func IsAnswer(s string) bool { return ContainsAny(s, "MOVE ", "SPAWN ", "BUILD ", "MESSAGE ") }

// NamesAValue reports whether a label has the name of something that is read.
func NamesAValue(label string) bool {
	label = Lower(Head(label, 200))
	namesTurn := strings.Count(label, "turn") > strings.Count(label, "return")
	return namesTurn || ContainsAny(label, "seed", "matter", "countdown")
}

// TileLength is how many numbers a tile of the protocol has.
const TileLength = 7

// Bit writes a flag as the protocol does.
func Bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// AreBits reports whether every number is 0 or 1.
func AreBits(numbers ...int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return n != 0 && n != 1 })
}
