package text

import (
	"regexp"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
)

// A margin is what mail, Markdown, editors and loggers put before a line. It is made of the parts below. A group in
// a pattern holds what must follow the part, and is not part of it.
const (
	date        = `(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d[./]\d{4})[T,;]?`
	clock       = `\d\d?:\d\d:\d\d(?:[.,]\d{3,})?(?:Z|[-+]\d\d:?\d\d| [AP]M)?(?:[,;]|:? |(\s|$))`
	seconds     = `\d+\.\d{3,}s?(\s+(?:[^\d.]|\d+(?:[^\d.]|$)))`
	level       = `(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR)(?: +\||(\s))`
	logger      = `\w[\w.$]+ - `
	container   = `[a-z]+[-_]\d+ +\|`
	label       = `\pL[^"={,;|#:]*:(?:\d+:( )|(?:\d\d:\d\d [^:]*:)?([^/\s]|\s+\S))` // "dbg:", "main.go:12:"
	dots        = `[\p{Z}\p{Cf}•◦‣▪●・]+`
	bullet      = `[-*+%]{1,2}(\s|$)`
	fence       = "(?:```+|~~~+)(?:\\w*$)?"
	hashComment = `#+([^a-z]|$|[a-z]+(?:[^a-z=]|$))` // but not an address's "#key="
	codeComment = `//+|/\*+|<!--`
	tag         = `[\[(] *(?:\pL|\d+[-:./]\d)[^\[\]()"{#&]*[\])]:?([^,(\]}]|$)` // "[bot 1]"
	coordinates = `\(\d+, ?\d+\):?( +\d)`                                       // a tile's "(3, 2)"
)

var (
	partFromDigit  = oneOf(date, clock, seconds)
	partFromLetter = oneOf(level, logger, container, label)
	partFromSign   = oneOf(dots, bullet, fence, hashComment, codeComment, label, tag, coordinates)
)

func oneOf(parts ...string) *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join(parts, "|") + `)`)
}

// cutMargin goes on from an offset, and returns how many searches it took.
func (l *Line) cutMargin(at int) (searches int) {
	const longestPart, mostParts = 64, 12
	for {
		at += lex.Span(l.Raw[at:], isIndent)
		l.Margin, l.Text = l.Raw[:at], strings.TrimSpace(l.Raw[at:])
		head := lex.Head(l.Raw[at:], longestPart)
		if searches == mostParts || !mayOpenWithPart(head) {
			return searches
		}
		searches++
		part := firstPart(head)
		if part == "" || isHeading(part, head) {
			return searches
		}
		at += len(part)
		l.Commented = l.Commented || lex.HasAnyPrefix(head, "#", "//")
	}
}

func isIndent(c byte) bool { return c == ' ' || c == '\t' || c == '>' }

// mayOpenWithPart spares most lines of data the search.
func mayOpenWithPart(head string) bool {
	digits := lex.Span(head, lex.IsDigit)
	switch {
	case digits == len(head):
		return false
	case digits > 0:
		return !lex.IsSeparator(head[digits]) && !lex.IsLetter(head[digits])
	case lex.IsLower(head[0]):
		return strings.ContainsAny(head, ":-|")
	}
	return !lex.IsOneOf(head[0], `"'.{}],|`)
}

// firstPart returns the part of a margin that opens a text, or "".
func firstPart(head string) string {
	parts := partFromSign
	if lex.IsDigit(head[0]) {
		parts = partFromDigit
	} else if lex.IsLetter(head[0]) {
		parts = partFromLetter
	}
	match := parts.FindStringSubmatchIndex(head)
	if match == nil {
		return ""
	}
	end := match[1]
	for group := 2; group < len(match); group += 2 {
		if match[group] >= 0 {
			end = match[group]
		}
	}
	return head[:end]
}

// isHeading tells "matter:", which belongs to the text, from a logger's "[turn 3] ".
func isHeading(part, head string) bool {
	isLoggersTag := head[0] == '[' && lex.HasByte(strings.TrimSpace(head), len(part), ' ')
	return !isLoggersTag && lex.NamesAValue(part)
}
