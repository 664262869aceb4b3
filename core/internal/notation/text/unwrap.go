package text

import (
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

// unwrapper splits text into lines, and takes off their margins.
type unwrapper struct {
	lines []Line
	// offset is how far the text has been read, and apart whether a blank line was the last of it.
	offset int
	apart  bool
	// searches counts the parts of margins that were looked for, which is what takes the time.
	searches int
}

// unwrap gives the lines that are not blank. With escapes, a string's \n ends a line too.
func unwrap(s string, escapes bool) ([]Line, *problem.Problem) {
	const maxBreaks = 4 * MaxLines // Blank lines too take time.
	breaks := strings.Count(s, "\n")
	if escapes {
		breaks += strings.Count(s, lineBreak)
	}
	if breaks > maxBreaks {
		return nil, problem.LineLimit.New(MaxLines)
	}
	// Growing by steps would leave several times the whole behind, and the wasm never hands memory back.
	u := unwrapper{lines: make([]Line, 0, min(breaks+1, MaxLines))}
	number := 0
	for whole := range strings.SplitSeq(s, "\n") {
		number++
		hasEscapes := escapes && strings.IndexByte(whole, '\\') >= 0
		if fault := u.add(whole, number, hasEscapes); fault != nil {
			return nil, fault
		}
	}
	return u.lines, u.cutCounters()
}

// add takes one line of the file, which its escapes may make into several.
func (u *unwrapper) add(rest string, number int, hasEscapes bool) *problem.Problem {
	commented := false
	for isFirst, more := true, true; more; isFirst = false {
		raw := rest
		more = false
		if hasEscapes {
			raw, rest, more = strings.Cut(rest, lineBreak)
		}
		u.offset += len(raw) + 1
		if lex.All(raw, lex.IsBlank) {
			isEndOfString := isFirst == more // An escape at either end of a line leaves no gap.
			u.apart = u.apart || !isEndOfString
			continue
		}
		if len(u.lines) == MaxLines {
			return problem.LineLimit.At(number, MaxLines)
		}
		u.lines = append(u.lines, Line{Number: number, Offset: u.offset, Raw: raw, Commented: commented, Apart: u.apart})
		l := &u.lines[len(u.lines)-1]
		if fault := u.cutMargin(l, 0); fault != nil {
			return fault
		}
		u.apart, commented = false, l.Commented
	}
	return nil
}

func (u *unwrapper) cutMargin(l *Line, from int) *problem.Problem {
	u.searches += l.cutMargin(from)
	if u.searches > maxMarginParts {
		return problem.MarginLimit.At(l.Number, maxMarginParts)
	}
	return nil
}

// WithoutMargins is for JSON and links, and keeps the lines where they were. A comment inside JSON stays one.
func WithoutMargins(s string) string {
	if !strings.Contains(strings.TrimSpace(s), "\n") {
		return s // They are found anywhere on a line.
	}
	lines, fault := unwrap(s, false)
	if fault != nil {
		return s // Only bare JSON has so many lines.
	}
	var out strings.Builder
	out.Grow(len(s))
	number, inJSON := 1, false
	for _, l := range lines {
		for ; number < l.Number; number++ {
			out.WriteByte('\n')
		}
		if !l.Commented && strings.HasPrefix(l.Text, "{") {
			inJSON = true
		}
		if inJSON && l.Commented {
			out.WriteString("//")
		}
		out.WriteString(l.Text)
	}
	return out.String()
}
