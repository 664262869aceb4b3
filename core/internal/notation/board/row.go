package board

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// longestLine is far more than a board has, all on one line.
const longestLine = 4000

// row is a line, or a part of one, that may be tiles.
type row struct {
	from *text.Line
	text string
	// width counts the words, good those that are tiles, near those that start like one, and run the most tiles together.
	width, good, near, run int
	// bad is the first word that is no tile.
	bad string
	// empty is the place of the first cell with no word, from 1.
	empty int
	// marked is whether a tile is more than a number, which only board text has.
	marked bool
}

func parseRow(from *text.Line, s string) row {
	r := row{from: from, text: s}
	run, end := 0, 0
	for at, word := range lex.Words(s) {
		if r.width == longestLine {
			break
		}
		if r.width > 0 && r.empty == 0 && hasEmptyCell(s[end:at]) {
			r.empty = r.width + 1
		}
		end = at + len(word)
		r.width++
		if lex.IsDigit(word[0]) || word[0] == '.' {
			r.near++
		}
		if _, isTile := lex.Tile(word); !isTile {
			r.bad, run = cmp.Or(r.bad, word), 0
			continue
		}
		r.good++
		run++
		r.run = max(r.run, run)
		r.marked = r.marked || lex.IsMarked(word)
	}
	return r
}

// hasEmptyCell reports whether the gap between two words has a table's mark twice.
func hasEmptyCell(gap string) bool {
	isRepeated := func(mark string) bool { return strings.Count(gap, mark) > 1 }
	return len(gap) > 1 && slices.ContainsFunc([]string{",", ";", "|", "\t"}, isRepeated)
}

// isTiles tells a row, perhaps with a slip in it, from prose.
func (r row) isTiles() bool {
	mostlyTiles := 2*r.good > r.width || r.marked && 2*r.good == r.width
	return mostlyTiles && !lex.IsAnswer(r.from.Text) && !isHeadingName(r.bad)
}

// mayBeData holds for all but plain prose.
func (r row) mayBeData() bool {
	return 2*r.near > r.width || r.marked || r.run > 1 || lex.NamesAValue(r.from.Raw)
}

func (r row) label() string { return r.from.Label(len(r.from.Margin)) }

func (r row) words() (words []string) {
	for _, word := range lex.Words(r.text) {
		words = append(words, word)
	}
	return words
}

// hasBothSides reports whether some tiles are Blue's and some Red's, as on a whole board.
func hasBothSides(tiles string) bool {
	return strings.Contains(tiles, "b") && strings.Contains(tiles, "r")
}

// rowMarks are what parts rows on one line, from the strongest to the weakest.
var rowMarks = []struct {
	pattern *regexp.Regexp
	// mayBeSlip is for a mark that, beside a lone tile, is likelier a slip in one row.
	mayBeSlip bool
}{
	{pattern: regexp.MustCompile(`[\])}][\s,]*[\[({]`)},
	{pattern: regexp.MustCompile(`/`)},
	{pattern: regexp.MustCompile(`;`)},
	{pattern: regexp.MustCompile(`\|`)},
	{pattern: regexp.MustCompile(`,`), mayBeSlip: true},
	{pattern: regexp.MustCompile(`["']\s*\+?\s*["']`)},
}

// split cuts "8b 8; 8 8r" or "8b,8 / 8,8r" at its strongest mark, unless that is all that parts its tiles.
func (r row) split() []row {
	mayHoldRows := r.isTiles() || r.marked || r.near > 0 && strings.Contains(r.text, "/")
	hasSheetError := strings.HasPrefix(r.bad, "#") || strings.EqualFold(r.bad, "n/a")
	if !mayHoldRows || hasSheetError || len(r.text) > longestLine {
		return nil
	}
	for _, mark := range rowMarks {
		var pieces []row
		narrowest, widest := r.width, 0
		for _, part := range mark.pattern.Split(r.text, -1) {
			if piece := parseRow(r.from, part); piece.width > 0 {
				pieces = append(pieces, piece)
				narrowest, widest = min(narrowest, piece.width), max(widest, piece.width)
			}
		}
		if len(pieces) > 1 && widest > 1 && (narrowest > 1 || !mark.mayBeSlip) {
			return pieces
		}
	}
	return nil
}
