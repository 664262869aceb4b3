package board

import (
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// checkStacked tells two boards from one that is double-spaced, or has a stray blank line or a comment in it.
func (b *Draft) checkStacked(doc *document.Document) *problem.Problem {
	first, last := b.firstLine(), b.lastLine()
	isWithin := func(l *text.Line) bool { return l.Offset > first.Offset && l.Offset <= last.Offset }
	for _, h := range b.headings {
		if isWithin(h.from) {
			return problem.TwoBoards.At(h.from.Number)
		}
	}
	var breaks []*text.Line
	heights := []int{1}
	for y, r := range b.rows[1:] {
		above := b.rows[y].from
		sharesLine := r.from == above && first != last
		if sharesLine && strings.Contains(above.Text, "|") { // They stand side by side, with a bar between.
			return problem.TwoBoards.At(above.Number)
		}
		if b.areParted(above, r.from) {
			breaks, heights = append(breaks, r.from), append(heights, 0)
		}
		heights[len(heights)-1]++
	}
	if len(breaks) == 0 {
		return nil
	}
	if slices.Min(heights) > 1 || b.isTwoLoneRows() {
		return problem.TwoBoards.At(breaks[0].Number)
	}
	hasLinesWithin := slices.ContainsFunc(b.others, func(o row) bool { return isWithin(o.from) })
	if isDoubleSpaced := slices.Max(heights) == 1 && !hasLinesWithin; !isDoubleSpaced {
		document.Warn(doc, problem.RowsApart.At(breaks[0].Number))
	}
	return nil
}

func (b *Draft) areParted(upper, lower *text.Line) bool {
	if upper == lower {
		return false
	}
	isQuotedOtherwise := strings.Count(upper.Margin, ">") != strings.Count(lower.Margin, ">")
	isBetween := func(o row) bool { return o.from.Offset > upper.Offset && o.from.Offset < lower.Offset }
	return lower.Apart || isQuotedOtherwise || slices.ContainsFunc(b.others, isBetween)
}

// isTwoLoneRows holds for two rows that each have both sides, and so are likelier two boards.
func (b *Draft) isTwoLoneRows() bool {
	return len(b.rows) == 2 && !b.Headed && hasBothSides(b.rows[0].text) && hasBothSides(b.rows[1].text)
}

// checkSideBySide finds a channel of blank space that runs down between two boards.
func (b *Draft) checkSideBySide() *problem.Problem {
	const narrowestBoard = 2
	isRagged := slices.ContainsFunc(b.rows, func(r row) bool { return r.width != b.width() })
	if isRagged || b.width() < 2*narrowestBoard || slices.ContainsFunc(b.rows, row.isEvenlySpaced) {
		return nil
	}
	gutters := b.gutters()
	widest := slices.Max(gutters)
	x := slices.Index(gutters, widest) + 1
	if x < narrowestBoard || b.width()-x < narrowestBoard {
		return nil
	}
	// Gutters are counted up to the first channel, as there may be more channels after it.
	excess := widest - slices.Max(gutters[:x-1])
	areWholeBoards := hasBothSides(b.columns(0, x)) && hasBothSides(b.columns(x, b.width()))
	isClear := excess > 1 && (len(b.rows) > 1 || areWholeBoards)
	if isClear || areWholeBoards && b.width()%x == 0 {
		return problem.TwoBoards.At(b.firstLine().Number)
	}
	return nil
}

// gutters gives, after each column but the last, the least blank space that any row has there. Space beside a
// table's mark only pads a cell, and counts as one.
func (b *Draft) gutters() []int {
	const tabWidth = 4
	gutters := slices.Repeat([]int{longestLine}, b.width()-1)
	for _, r := range b.rows {
		for x, gap := range r.gaps()[1:r.width] {
			blank := 1
			if lex.All(gap, lex.IsBlank) {
				blank = strings.Count(gap, " ") + tabWidth*strings.Count(gap, "\t")
			}
			gutters[x] = min(gutters[x], blank)
		}
	}
	return gutters
}

// gaps returns what stands before each word, and after the last.
func (r row) gaps() (gaps []string) {
	end := 0
	for at, word := range lex.Words(r.text) {
		gaps = append(gaps, r.text[end:at])
		end = at + len(word)
	}
	return append(gaps, r.text[end:])
}

// isEvenlySpaced holds for a row of a table with columns of one width, whose gutters vary with its words.
func (r row) isEvenlySpaced() bool {
	words, gaps := r.words(), r.gaps()
	var leftAligned, rightAligned []int
	for x := 1; x < len(words); x++ {
		leftAligned = append(leftAligned, len(words[x-1])+len(gaps[x]))
		rightAligned = append(rightAligned, len(gaps[x])+len(words[x]))
	}
	isEven := len(slices.Compact(leftAligned)) == 1 || len(slices.Compact(rightAligned)) == 1
	return isEven && !strings.Contains(r.text, "\t")
}

// columns joins the tiles of some columns.
func (b *Draft) columns(from, to int) string {
	var tiles []string
	for _, r := range b.rows {
		tiles = append(tiles, r.words()[from:to]...)
	}
	return lex.Lower(strings.Join(tiles, " "))
}
