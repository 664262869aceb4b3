package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

// These bound the memory and the time that text takes. A whole game on the largest board has 58,000 lines, or
// 406,000 words, which may be all on one line or each on its own.
const (
	MaxLines       = 500_000
	maxWords       = 3_000_000
	maxLineWords   = 1_000_000
	maxMarginParts = 400_000
)

// Line is a line of text that is not blank.
type Line struct {
	// Number counts from 1. Offset is where the line ends, and orders lines that share a number.
	Number, Offset int
	// Raw is the whole line: the Margin, the Text, and perhaps a comment.
	Raw, Margin, Text string
	// Commented is whether the margin has a comment's mark.
	Commented bool
	// Apart is whether a blank line or a fence comes before.
	Apart bool
	// Tied is whether another run is as long as Run.
	Tied bool
	// Lead is the length of what stands before Run in Raw.
	Lead int32
	// Words counts the words, and Numbers those that are numbers.
	Words, Numbers int32
	// Run is the longest row of numbers with no word among them.
	Run []int
}

// IsBare reports whether the line is numbers and punctuation alone.
func (l *Line) IsBare() bool { return len(l.Run) == int(l.Words) }

// Label gives what stays the same, in the first bytes of lines that were printed alike.
func (l *Line) Label(length int) string {
	if l.Commented {
		return lex.Letters(l.Raw[:length]) + "#"
	}
	return lex.Letters(l.Raw[:length])
}

// Blame is the error for a part of the line, unless a byte in it that cannot be read is the likelier cause.
func (l *Line) Blame(w problem.Wording, part string, values ...any) *problem.Problem {
	if at := strings.IndexRune(part, utf8.RuneError); at >= 0 {
		_, length := utf8.DecodeRuneInString(part[at:])
		return problem.UnreadableByte.At(l.Number, part, fmt.Sprintf("0x%X", part[at:at+length]))
	}
	return w.At(l.Number, append([]any{part}, values...)...)
}

// AllCommented reports whether the whole text is one comment, in which a comment's mark sets nothing aside.
func AllCommented(lines []Line) bool {
	return !slices.ContainsFunc(lines, func(l Line) bool { return !l.Commented })
}

// Lines unwraps text that is neither JSON nor a link, and finds the numbers on each line that has a word.
func Lines(s string) ([]Line, *problem.Problem) {
	lines, fault := unwrap(withoutMarkup(s), true)
	if fault != nil {
		return nil, fault
	}
	kept := lines[:0]
	mostNumbers := min(len(s)/2+1, len(lines)*maxLineWords, maxWords+maxLineWords)
	store := make([]int, 0, mostNumbers)
	words, apart := 0, false
	for i := range lines {
		l := &lines[i]
		if !lex.All(l.Text, isNumeric) {
			l.cutCode()
			l.cutComment()
		}
		l.Apart = l.Apart || apart
		if lex.All(l.Text, isDecoration) {
			// A fence or a rule parts what is around it, as a blank line does. A table's rule and a string's end do not.
			apart = l.Apart || !strings.ContainsAny(l.Text, `|+"'`)
			continue
		}
		store = l.findRun(store)
		words += int(l.Words)
		if l.Words > maxLineWords {
			return nil, problem.WordLimit.At(l.Number, maxLineWords)
		}
		if words > maxWords {
			return nil, problem.TextLimit.At(l.Number, maxWords)
		}
		kept, apart = append(kept, *l), false
	}
	return kept, nil
}

func isNumeric(c byte) bool { return lex.IsDigit(c) || c == ' ' || c == '-' }

func isDecoration(c byte) bool { return isASCII(c) && !lex.IsAlphanumeric(c) && c != '.' }

// findRun counts the line's words and finds its run. Numbers are appended to store, so that lines share their memory.
func (l *Line) findRun(store []int) []int {
	start, startsAt := len(store), 0
	for at, word := range lex.Words(l.Text) {
		if l.Words > maxLineWords {
			break
		}
		if at == 0 && !isASCII(word[0]) { // Only a seed could have a sign here.
			readable := strings.TrimLeft(word, "\ufffd")
			at, word = len(word)-len(readable), readable
		}
		place := len(store) - start
		value, isNumber := lex.WholeNumber(word)
		if !isNumber && isLabel(word, place) {
			continue
		}
		if !isNumber {
			value, isNumber = flagWord(word, place)
		}
		l.Words++
		if !isNumber || isInParentheses(l.Text, at, word) {
			start = len(store)
			continue
		}
		l.Numbers++
		if place == 0 {
			startsAt = at
		}
		store = append(store, value)
		l.offerRun(store[start:], startsAt)
	}
	return store
}

func (l *Line) offerRun(run []int, at int) {
	l.Tied = len(run) == len(l.Run) || l.Tied && len(run) < len(l.Run)
	if len(run) > len(l.Run) {
		l.Run, l.Lead = slices.Clip(run), int32(len(l.Margin)+at)
	}
}

// isInParentheses finds a number of doubtful sign: an accountant's (1) is -1, and anyone else's is 1.
func isInParentheses(s string, at int, word string) bool {
	return at > 0 && s[at-1] == '(' && lex.HasByte(s, at+len(word), ')')
}

// flagWord reads "true" or "false", after as many numbers as a tile has before its flags.
func flagWord(word string, place int) (int, bool) {
	const firstFlag = 3
	isTrue := strings.EqualFold(word, "true")
	return lex.Bit(isTrue), place >= firstFlag && (isTrue || strings.EqualFold(word, "false"))
}

// labels are what a bot that has parsed its input may call each number after the first. Nothing else says that their
// order is kept.
var labels = [lex.TileLength][]string{
	1: {"height", "matter", "owner"}, {"unit", "robot"}, {"recycler"}, {"build"}, {"spawn"}, {"range"},
}

func isLabel(word string, place int) bool {
	const longest = 4000
	if place == 0 || place >= len(labels) || len(word) >= longest {
		return false
	}
	word = lex.Lower(word)
	isName := lex.ContainsAny(word, labels[place]...) && !strings.HasPrefix(word, "my")
	return isName || word == ":" || word == "="
}
