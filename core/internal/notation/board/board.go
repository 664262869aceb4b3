// Package board reads and writes board text: a few headings, and rows with one word a tile.
package board

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// mostLines is far more than a board has, with all that may stand around it.
const mostLines = 1000

// Draft is a text's lines, sorted into headings, rows and others, before they are held to the grammar.
type Draft struct {
	// Marked is whether a row can only be board text.
	Marked bool
	// Headed is whether there is a matter line.
	Headed bool
	// Wide is whether a row has several numbers that could be scrap.
	Wide bool

	headings []heading
	rows     []row
	// others leaves out plain prose, unless it is next to a row.
	others    []row
	inComment bool
	// overflow is set if the search was given up.
	overflow *problem.Problem
}

// Find looks for a board in all the lines.
func Find(lines []text.Line) *Draft {
	return find(lines, func(*text.Line) bool { return false })
}

// FindBesideProtocol passes over the lines of numbers, which are known to be protocol text.
func FindBesideProtocol(lines []text.Line) *Draft {
	return find(lines, func(l *text.Line) bool { return l.IsBare() || len(l.Run) >= lex.TileLength })
}

func find(lines []text.Line, skips func(*text.Line) bool) *Draft {
	b := &Draft{inComment: text.AllCommented(lines)}
	searched := 0
	for i := range lines {
		l := &lines[i]
		if skips(l) {
			continue
		}
		r := parseRow(l, l.Text)
		if !r.mayBeData() {
			if b.isNextToRow(lines, i) {
				b.others = append(b.others, r)
			}
			continue
		}
		b.add(r)
		searched++
		if max(searched, len(b.rows)+len(b.headings)) > mostLines {
			b.overflow = problem.MarginLimit.At(l.Number, mostLines)
			break
		}
	}
	return b
}

func (b *Draft) isNextToRow(lines []text.Line, i int) bool {
	if followsRow := len(b.rows) > 0 && b.lastLine() == &lines[i-1]; followsRow {
		return true
	}
	return i+1 < len(lines) && parseRow(&lines[i], lines[i+1].Text).isTiles()
}

func (b *Draft) add(r row) {
	if h, rest, ok := cutHeading(r); ok {
		b.headings = append(b.headings, h)
		b.Headed = b.Headed || h.name == "matter"
		if next := parseRow(r.from, rest); next.width > 0 {
			b.add(next)
		}
		return
	}
	pieces := r.split()
	switch {
	case pieces != nil:
		for _, piece := range pieces {
			b.add(piece)
		}
	case r.isTiles():
		b.Marked = b.Marked || r.marked
		b.Wide = b.Wide || b.isWide(r)
		b.rows = append(b.rows, r)
	default:
		isSpoiltMatter := strings.EqualFold(strings.TrimRight(r.bad, ":="), "matter") && r.width-r.near <= 2
		b.Headed = b.Headed || isSpoiltMatter
		b.others = append(b.others, r)
	}
}

func (b *Draft) isWide(r row) bool {
	isClean := r.bad == "" && lex.Letters(r.from.Margin) == ""
	hasScrap := slices.ContainsFunc(r.from.Run, func(n int) bool { return n >= 0 && n <= game.MaxScrap })
	return r.width > 1 && hasScrap && b.isLive(r.from) && (isClean || len(b.rows) > 0)
}

// isLive reports whether a line is not set aside as a comment.
func (b *Draft) isLive(l *text.Line) bool { return !l.Commented || b.inComment }

func (b *Draft) firstLine() *text.Line { return b.rows[0].from }

func (b *Draft) lastLine() *text.Line { return b.rows[len(b.rows)-1].from }

func (b *Draft) width() int { return b.rows[0].width }

// Read holds the rows to the grammar, and accounts for every other line.
func (b *Draft) Read() (document.Document, *problem.Problem) {
	doc := document.Document{Form: document.FormBoard, Default: 1}
	if fault := b.checkMentions(&doc); fault != nil {
		return doc, fault
	}
	if len(b.rows) == 0 {
		return doc, b.noRows()
	}
	stray := b.dropStrays(&doc)
	pos, badSize := document.NewBoard(b.width(), len(b.rows), b.firstLine().Number)
	pos.Turn = 1 // A board of a bad size has none.
	// Of several faults, the first here is the likeliest cause of the others.
	fault := cmp.Or(
		stray,
		b.checkOthers(&doc),
		setHeadings(&pos, b.headings),
		b.checkStacked(&doc),
		b.checkRows(&doc),
		b.checkSideBySide(),
		badSize,
		b.overflow,
	)
	if fault != nil {
		return doc, fault
	}
	fault = cmp.Or(b.setTiles(&doc, &pos), b.checkCounting(&doc), b.checkBrackets())
	doc.Positions = []game.Position{pos}
	return doc, fault
}

func (b *Draft) noRows() *problem.Problem {
	if len(b.headings) == 0 {
		return problem.NoRows.New()
	}
	return problem.NoRows.At(b.headings[len(b.headings)-1].from.Number)
}

func (b *Draft) setTiles(doc *document.Document, pos *game.Position) *problem.Problem {
	for y, r := range b.rows {
		for x, word := range r.words() {
			tile, _ := lex.Tile(word)
			if fault := document.SetTile(doc, pos, y*pos.Width+x, tile, r.from.Number); fault != nil {
				return fault
			}
		}
	}
	return nil
}

func (b *Draft) checkRows(doc *document.Document) *problem.Problem {
	// A sheet's empty columns to the left of a board are as many in every row.
	least := b.rows[0].indent()
	for _, r := range b.rows {
		least = min(least, r.indent())
	}
	for _, r := range b.rows {
		l := r.from
		opensEmpty := r.indent() > least && lex.IsVisible(r.text[r.indent()])
		switch {
		case r.bad != "":
			return l.Blame(problem.BadWord, r.bad)
		case r.empty > 0 || opensEmpty:
			return problem.EmptyCell.At(l.Number, max(r.empty, 1))
		case r.width != b.width():
			return problem.RaggedRow.At(l.Number, r.width, b.width())
		}
		comment := strings.TrimLeft(l.Raw[len(l.Margin)+len(l.Text):], " #/")
		if isTilesAlone(parseRow(l, comment)) || lex.NamesAValue(l.Margin) {
			document.LeaveOut(doc, l.Number, cmp.Or(comment, l.Margin))
		}
	}
	return nil
}

func isTilesAlone(r row) bool { return r.bad == "" && (r.marked || r.good > 1) }

// indent counts the empty cells that open a row.
func (r row) indent() int { return lex.Span(r.text, func(c byte) bool { return c == ',' || c == ';' }) }
