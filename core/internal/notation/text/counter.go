package text

import (
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

const (
	// sureMarks only follow a line's number, while cellMarks may follow a tile as well.
	sureMarks = ":.)]"
	cellMarks = "\t| ,;"
	// sampleSize is how many lines, and how many bytes of each, show whether a column counts.
	sampleSize = 300
	// A number above leastEpoch may be a time in seconds. Such a time, or a real seed, has at least longNumber digits.
	leastEpoch = 1e9
	longNumber = 10
)

// counter is a number that opens a line, and so may number it or tell the time.
type counter struct {
	number int
	// mark sets it off from the rest, and is 0 if nothing follows.
	mark byte
	// length is that of the number and the mark.
	length int
}

func readCounter(s string) (counter, bool) {
	start := 0
	if lex.HasAnyPrefix(s, "[", "(") {
		start = 1
	}
	end := start + lex.Span(s[start:], lex.IsDigit)
	number, ok := lex.WholeNumber(s[start:end])
	if !ok {
		return counter{}, false
	}
	at := end + lex.Span(s[end:], func(c byte) bool { return c == ' ' })
	if isAlone := at+start == len(s); isAlone {
		return counter{number, 0, len(s)}, true
	}
	if start > 0 && !closesCounter(s, end) {
		return counter{}, false
	}
	mark, isSpaced := s[at], at > end
	isDecimalPoint := mark == '.' && at+1 < len(s) && lex.IsVisible(s[at+1])
	switch {
	case isSpaced && mark != '|' && mark != ':':
		return counter{number, ' ', at}, true
	case isDecimalPoint, !lex.IsOneOf(mark, sureMarks+cellMarks):
		return counter{}, false
	}
	return counter{number, mark, at + 1}, true
}

// closesCounter tells the bracket of "[1] 8 8" from that of "[1] [8] [8]", where each tile has its own.
func closesCounter(s string, at int) bool {
	isOneOfMany := lex.HasByte(s, at+len("] "), s[0]) && s[len(s)-1] == s[at]
	return lex.HasAnyPrefix(s[at:], "] ", ") ") && !isOneOfMany
}

// cutCounters moves each first column that counts into the margins.
func (u *unwrapper) cutCounters() *problem.Problem {
	const mostColumns = 4
	for range mostColumns {
		mark, found := findCounterMark(u.lines)
		if !found {
			break
		}
		if fault := u.cutColumn(mark); fault != nil {
			return fault
		}
	}
	return nil
}

func (u *unwrapper) cutColumn(mark byte) *problem.Problem {
	last := 0
	for i := range u.lines {
		l := &u.lines[i]
		c, ok := readCounter(l.Text)
		isNext := c.number == last+1 || c.number == last && last > game.MaxScrap
		numbersBlankLine := c.mark == 0 && isNext
		if !ok || c.mark != mark && !numbersBlankLine {
			continue
		}
		last = c.number
		if fault := u.cutMargin(l, len(l.Margin)+c.length); fault != nil {
			return fault
		}
	}
	return nil
}

func findCounterMark(lines []Line) (byte, bool) {
	for _, mark := range []byte(sureMarks + cellMarks) {
		col := column{mark: mark, sure: lex.IsOneOf(mark, sureMarks)}
		for i := range min(len(lines), sampleSize) {
			col.add(&lines[i])
		}
		if col.counts() {
			return mark, true
		}
	}
	return 0, false
}

// column gathers the evidence on whether the numbers before a mark count the lines, or are tiles.
type column struct {
	mark byte
	sure bool
	// size is how many lines have it, and slips how many of those break the count.
	size, slips int
	first, last int
	// beforeWords is whether it stands before something that is not the rest of a row.
	beforeWords bool
	// spaced is whether something else parts the words after it, and repeated whether its own mark does.
	spaced, repeated bool
	// headed is whether a matter line goes without it.
	headed bool
}

func (col *column) add(l *Line) {
	c, ok := readCounter(l.Text)
	if !ok {
		col.headed = col.headed || strings.EqualFold(lex.Head(l.Text, len("matter")), "matter")
		return
	}
	if c.mark != col.mark {
		if numbersBlankLine := c.mark == 0 && c.number == col.last+1; numbersBlankLine {
			col.last++
		}
		return
	}
	if col.size == 0 {
		col.first = c.number
	} else if !col.mayGoOnTo(c.number) {
		col.slips++
	}
	col.size++
	col.last = c.number

	after := l.Text[min(c.length, sampleSize):min(len(l.Text), sampleSize)]
	rest := strings.TrimSpace(after)
	_, word := lex.WordAt(rest, 0)
	col.beforeWords = col.beforeWords || c.isGivenTwice(after) || c.standsBeforeNoRow(word, rest)
	col.spaced = col.spaced || strings.ContainsAny(rest, " ,") || strings.HasSuffix(l.Margin, "   ")
	col.repeated = col.repeated || lex.HasByte(rest, len(word), col.mark) || !col.sure && lex.IsOneOf(col.mark, rest)
}

// mayGoOnTo lets a time stand still or jump, and numbers with a sure mark jump, as grep's do.
func (col *column) mayGoOnTo(number int) bool {
	if isTime := col.last > game.MaxScrap; isTime {
		return number >= col.last
	}
	return number == col.last+1 || col.sure && number > col.last
}

// isGivenTwice finds lines that were numbered, and then numbered again.
func (c counter) isGivenTwice(after string) bool {
	next, ok := readCounter(strings.TrimSpace(after))
	if !ok || next.number != c.number || next.mark == 0 {
		return false
	}
	return next.mark != c.mark || c.number > leastEpoch || strings.HasPrefix(after, "   ")
}

// standsBeforeNoRow looks at the rest of the line, and at the word that opens it.
func (c counter) standsBeforeNoRow(word, rest string) bool {
	_, isTile := lex.Tile(strings.TrimPrefix(word, "-"))
	isProse := word != "" && !isTile
	isProtocol := strings.Count(rest, " ") == lex.TileLength-1 && strings.Contains(rest, " 0 0 ")
	isListedSeed := len(word) >= longNumber && c.number <= sampleSize
	isTimedData := c.number > leastEpoch && len(word) < len(rest) && len(word) < longNumber
	return isProse || isProtocol || isListedSeed || isTimedData
}

// counts asks more of a mark that could follow a tile: the column must count every line, and something besides must
// show that it is not tiles.
func (col *column) counts() bool {
	mayStandAlone := col.first == 1 && (col.sure || col.mark == '\t')
	if col.size == 0 || col.size == 1 && !mayStandAlone {
		return false
	}
	if mostlyCounts := 2*col.slips < col.size; col.sure && mostlyCounts && !col.repeated {
		return true
	}
	isGutter := lex.IsOneOf(col.mark, "\t|") && col.first <= 1 && col.spaced && !col.repeated
	return col.slips == 0 && !col.headed && (col.beforeWords || isGutter)
}
