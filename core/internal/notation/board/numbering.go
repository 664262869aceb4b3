package board

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

// checkCounting notices a first row or column that counts, and so may be no tiles. Board text as we write it has a
// matter line, no 0 and only spaces, so it is never in doubt.
func (b *Draft) checkCounting(doc *document.Document) *problem.Problem {
	top := b.rows[0]
	if len(b.rows) == 1 || top.width == 1 {
		return nil
	}
	doubt := func(words []string) *problem.Problem {
		return problem.CountingTiles.At(top.from.Number, strings.Join(words, " "))
	}
	var column []string
	for _, r := range b.rows {
		column = append(column, r.words()[0])
	}
	isSetOff := top.width > 2 && strings.Count(top.text, "\t")+strings.Count(top.text, "|") == 1
	if countsUp(column) && (isSetOff || b.startsAsNumbering(column)) {
		if len(column) > 2 || isSetOff || !b.Marked {
			return doubt(column)
		}
		document.Warn(doc, doubt(column))
	}
	if words := top.words(); len(words) > 2 && countsUp(words) && b.startsAsNumbering(words) {
		return doubt(words)
	}
	return nil
}

func countsUp(words []string) bool {
	start, _ := lex.WholeNumber(words[0])
	for step, word := range words {
		if word != strconv.Itoa(start+step) {
			return false
		}
	}
	return true
}

func (b *Draft) startsAsNumbering(words []string) bool {
	return words[0] == "0" && len(words) > 2 || (words[0] == "0" || words[0] == "1") && !b.Headed
}

// checkBrackets refuses a column of numbers in brackets, such as a count after each row. Brackets around one tile
// only point it out.
func (b *Draft) checkBrackets() *problem.Problem {
	bracketed := make([]int, b.width())
	for _, r := range b.rows {
		depths := r.depths()
		outermost := slices.Min(depths[:r.width])
		for x, word := range r.words() {
			isInside, isClosed := depths[x] > outermost, depths[x] > slices.Min(depths[x:])
			if isInside && isClosed && !lex.IsMarked(word) {
				bracketed[x]++
			}
		}
	}
	x := slices.Index(bracketed, len(b.rows))
	if x < 0 {
		return nil
	}
	return problem.BracketedNumber.At(b.firstLine().Number, b.rows[0].words()[x])
}

// depths counts the brackets that are open at each word, and at the end.
func (r row) depths() (depths []int) {
	depth := 0
	for _, gap := range r.gaps() {
		for _, c := range []byte(gap) {
			if lex.IsOneOf(c, "([{<") {
				depth++
			} else if lex.IsOneOf(c, ")]}>") {
				depth = max(depth-1, 0)
			}
		}
		depths = append(depths, depth)
	}
	return depths
}
