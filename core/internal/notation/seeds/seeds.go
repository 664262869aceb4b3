// Package seeds reads a seed or a list of them, bare or named.
package seeds

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// grouped is a long number with commas between its thousands, which would else be a list of seeds.
var grouped = regexp.MustCompile(`^"?-?\d{1,3}(,\d{3}){3,}\b`)

const longestGrouped = 30

// Named returns the N of every "seed=N", "seed: N" and "seed N" on a line, in an address or not.
func Named(s string) (words []string) {
	lower := lex.Lower(s)
	for at := 0; len(words) <= text.MaxLines; {
		next := strings.Index(lower[at:], "seed")
		if next < 0 {
			break
		}
		at += next + len("seed")
		between := lex.Leading(s[at:], standsAfterName)
		at += len(between)
		if strings.Contains(between, "=") || opensAsNumber(s[at:]) {
			word := firstWord(s[at:])
			words = append(words, strings.TrimRight(word, ".:!?*_"))
			at += len(word)
		}
	}
	return words
}

func standsAfterName(c byte) bool { return lex.IsBlank(c) || lex.IsOneOf(c, `"'=:#`) }

func firstWord(s string) string {
	length := lex.Span(s, func(c byte) bool { return !lex.IsSeparator(c) && c != '&' && c != '#' })
	if lex.HasByte(s, length, ',') {
		length = max(length, len(grouped.FindString(lex.Head(s, longestGrouped))))
	}
	return s[:length]
}

// opensAsNumber lets a sign be a byte that cannot be read, so that an error can name it.
func opensAsNumber(word string) bool {
	digits := strings.TrimLeft(lex.Head(word, 5), "+-\ufffd")
	return digits != "" && lex.IsDigit(digits[0])
}

// Parse also takes the suffix that Java or JavaScript needs on so long a number.
func Parse(word string) (int64, bool) {
	seed, err := strconv.ParseInt(strings.TrimRight(lex.Head(word, 100), "lLn"), 10, 64)
	return seed, err == nil
}

// on returns a line's named seeds, or its words if it is all numbers but perhaps for the word "seeds".
func on(s string) (words []string, named bool) {
	for _, word := range lex.Words(s) {
		switch {
		case opensAsNumber(word):
			words = append(words, word)
		case words == nil && isPartOfName(word):
			named = true
		default:
			return Named(s), true
		}
	}
	if len(words) > 3 {
		if _, rest, _ := strings.Cut(s, words[0]); grouped.MatchString(words[0] + lex.Head(rest, longestGrouped)) {
			return []string{s}, named
		}
	}
	return words, named
}

func isPartOfName(word string) bool {
	return word == "=" || word == ":" || strings.EqualFold(lex.Head(word, len("seed")), "seed")
}

// setting is what the lines as a whole say about the numbers on any one of them.
type setting struct {
	// live is whether some seed is not commented out.
	live bool
	// prose is whether a line is about something else, and short whether a bare number is too short for a real seed.
	prose, short bool
}

func settingOf(lines []text.Line) (s setting) {
	const longNumber = 10
	inComment := text.AllCommented(lines)
	for i := range lines {
		l := &lines[i]
		if l.Commented && !inComment {
			continue
		}
		words, named := on(l.Text)
		if words != nil {
			s.live = !inComment
			s.short = s.short || !named && len(words[0]) < longNumber
		}
		isLabelled := len(lines) == 1 && lex.Letters(l.Margin) != ""
		if words == nil || isLabelled {
			s.prose = s.prose || !strings.Contains(lex.Lower(l.Raw), "seed")
		}
	}
	return s
}

// seedsOn returns a line's seeds, and whether it has something like one that must be left out.
func (s setting) seedsOn(l *text.Line) (words []string, doubtful bool) {
	words, named := on(l.Text)
	if words == nil && !s.live && len(l.Raw) > len(l.Text) {
		words, named = Named(l.Raw), true // A title in a comment or a margin may name it.
	}
	if words == nil {
		hasLongNumber := len(l.Run) > 0 && max(l.Run[0], -l.Run[0]) > 1e9
		return nil, hasLongNumber && !l.Commented
	}
	isCommentedOut := l.Commented && s.live
	mayBeProse := s.prose && s.short && !named
	return words, isCommentedOut || mayBeProse
}

// Read finds nothing unless the text names its seeds, or holds seeds and nothing else but titles and comments.
// Among prose, bare numbers count only if all are long. A seed that is commented out counts only if all are.
func Read(lines []text.Line) (document.Document, *problem.Problem) {
	doc := document.Document{Form: document.FormSeeds, Default: 1}
	s := settingOf(lines)
	for i := range lines {
		l := &lines[i]
		words, doubtful := s.seedsOn(l)
		if doubtful {
			document.LeaveOut(&doc, l.Number, l.Raw)
			continue
		}
		for _, word := range words {
			seed, ok := Parse(word)
			if !ok {
				return doc, l.Blame(problem.BadSeed, word)
			}
			doc.Seeds = append(doc.Seeds, seed)
		}
	}
	return doc, nil
}
