package board

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// dropStrays takes out the numbers that are commented or labelled unlike the board, such as "size: 3 2".
func (b *Draft) dropStrays(doc *document.Document) (fault *problem.Problem) {
	model := slices.MaxFunc(b.rows, compareAsModels)
	opening := b.firstLine()
	var kept []row
	for _, r := range b.rows {
		l := r.from
		// Code or a label may open the first row alone.
		opensBoard := l == opening && !l.Commented && (r.marked || strings.ContainsAny(l.Margin, "=("))
		switch {
		case r.label() == model.label() || opensBoard:
			kept = append(kept, r)
		case r.width == model.width || r.marked && !l.Commented:
			fault = cmp.Or(fault, l.Blame(problem.StrayRow, l.Raw))
		case r.marked || r.width == model.width-1 && !l.Commented:
			document.LeaveOut(doc, l.Number, l.Raw)
		}
	}
	b.rows = kept
	return fault
}

// compareAsModels ranks rows by how surely they belong to the board.
func compareAsModels(r, s row) int {
	signs := func(r row) []int {
		return []int{lex.Bit(!r.from.Commented), lex.Bit(r.label() == ""), lex.Bit(r.marked)}
	}
	return slices.Compare(signs(r), signs(s))
}

// checkOthers refuses a line that is most likely a spoilt row, and warns of one that may be.
func (b *Draft) checkOthers(doc *document.Document) *problem.Problem {
	for _, other := range b.others {
		n, l := b.place(other), other.from
		isRemark := l.Commented && !b.firstLine().Commented
		switch {
		case isRemark && !n.marked, lex.IsAnswer(l.Text) && !n.inside:
			continue
		case !isRemark && n.isSpoiltRow():
			return l.Blame(problem.BadWord, n.bad)
		case !isRemark && n.inside:
			return l.Blame(problem.BrokenBoard, n.text)
		case n.mayBeRow():
			document.LeaveOut(doc, l.Number, l.Raw)
		}
	}
	return nil
}

// neighbour is a line that is no row, and how it stands to the board.
type neighbour struct {
	row
	// inside is between the first row and the last, and beside is that or directly next to them.
	inside, beside bool
	// sharesLine is whether the first row or the last is on its line.
	sharesLine bool
	// fits is whether it is beside the board and as wide, and holdsRow whether it has a row's worth of tiles together.
	fits, holdsRow bool
	opensAsTile    bool
}

func (b *Draft) place(r row) neighbour {
	l, first, last := r.from, b.firstLine(), b.lastLine()
	n := neighbour{row: r}
	n.inside = l.Offset >= first.Offset && l.Offset <= last.Offset
	n.beside = n.inside || isDirectlyAbove(l, first) || isDirectlyAbove(last, l)
	n.sharesLine = l == first || l == last
	n.fits = n.beside && r.width == b.width()
	n.holdsRow = r.run >= max(b.width(), 2)
	// An unreadable byte is kept only before a number.
	n.opensAsTile = strings.IndexAny(l.Text, "0123456789.*\ufffd") == 0
	return n
}

func isDirectlyAbove(upper, lower *text.Line) bool {
	return upper.Offset < lower.Offset && !lower.Apart && lower.Number-upper.Number <= 1
}

func (n neighbour) isSpoiltRow() bool {
	hasSlips := n.fits && (n.marked || 2*n.near > n.width || n.opensAsTile)
	hasExtraWords := n.holdsRow && (n.marked || n.beside && n.opensAsTile)
	return hasSlips || hasExtraWords || n.sharesLine
}

func (n neighbour) mayBeRow() bool {
	hasMarkedTiles := n.marked && (n.run > 1 || n.opensAsTile)
	hasWholeRow := n.holdsRow && (n.beside || n.opensAsTile)
	allStartAsTiles := n.near == n.width && (n.beside || strings.ContainsAny(n.from.Text, "br"))
	hasSomeTiles := n.fits && n.good > 0 && n.width > 2
	letters := lex.Letters(n.from.Text)
	namesColumns := strings.HasPrefix(letters, "ab")
	hasLettersForTiles := n.fits && len(letters) == n.width && !namesColumns
	return hasMarkedTiles || hasWholeRow || allStartAsTiles || hasSomeTiles || hasLettersForTiles
}
