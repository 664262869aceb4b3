package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// scan unwraps text that is neither JSON nor a link, and finds the numbers on each line that has a word.
func scan(text string) ([]line, *Problem) {
	lines, fault := unwrap(withoutMarkup(text), true)
	kept, store := lines[:0], make([]int, 0, min(len(text)/2+1, len(lines)*maxLineWords, maxWords+maxLineWords))
	words, apart := 0, false
	for i := range lines {
		l := &lines[i]
		if span(l.text, func(c byte) bool { return isDigit(c) || c == ' ' || c == '-' }) < len(l.text) {
			l.cutCode()
		}
		if l.apart = l.apart || apart; span(l.text, func(c byte) bool { return !isAlphanumeric(c) && c != '.' && c < utf8.RuneSelf }) == len(l.text) {
			// A fence or a rule parts what is around it, as a blank line does. A table's rule and a string's end do not.
			apart = l.apart || !strings.ContainsAny(l.text, `|+"'`)
			continue
		}
		store = l.findRun(store)
		if words += int(l.words); l.words > maxLineWords {
			return nil, problem(wordLimit, l.number, maxLineWords)
		} else if words > maxWords {
			return nil, problem(textLimit, l.number, maxWords)
		}
		kept, apart = append(kept, *l), false
	}
	return kept, fault
}

// bare reports whether the line is numbers and punctuation alone.
func (l *line) bare() bool { return len(l.run) == int(l.words) }

// labels are what a bot that has parsed its input may call each number after the first. Nothing else says that their
// order is kept.
var labels = [][]string{nil, {"height", "matter", "owner"}, {"unit", "robot"}, {"recycler"}, {"build"}, {"spawn"}, {"range"}}

func isLabel(word string, place int) bool {
	return place > 0 && place < len(labels) && (word == ":" || word == "=" ||
		slices.ContainsFunc(labels[place], func(label string) bool { return strings.Contains(word, label) && !strings.HasPrefix(word, "my") }))
}

// findRun fills in the line. Runs are appended to store, so that lines share their memory.
func (l *line) findRun(store []int) []int {
	start, runAt := len(store), 0
	for at, word := wordAt(l.text, 0); word != "" && l.words <= maxLineWords; at, word = wordAt(l.text, at+len(word)) {
		if at == 0 && word[0] >= utf8.RuneSelf {
			word, at = strings.TrimLeft(word, "\ufffd"), len(word)-len(strings.TrimLeft(word, "\ufffd")) // Only a seed could have a sign here.
		}
		value, ok := wholeNumber(word)
		if !ok && len(store) > start && len(word) < longestBoardLine {
			if word = asciiLower(word); isLabel(word, len(store)-start) {
				continue
			}
			value, ok = flag(word == "true"), len(store)-start >= 3 && (word == "true" || word == "false")
		}
		// An accountant's (1) is -1, and anyone else's is 1.
		if l.words++; !ok || at > 0 && l.text[at-1] == '(' && hasByte(l.text, at+len(word), ')') {
			start = len(store)
			continue
		}
		if l.numbers++; len(store) == start {
			runAt = at
		}
		if store = append(store, value); len(store)-start > len(l.run) {
			l.run, l.lead, l.tied = store[start:len(store):len(store)], int32(len(l.margin)+runAt), false
		} else if len(store)-start == len(l.run) {
			l.tied = true
		}
	}
	return store
}

var isSeparator = func() (table [256]bool) {
	for _, c := range []byte(" \t,;|\"'`()[]{}<>\\") {
		table[c] = true
	}
	return table
}()

// wordAt returns the first word from an offset on, and where it starts, or else "". A label such as "matter:" or
// "seed=" is a word by itself, while a time such as 12:00:01 stays whole.
func wordAt(text string, at int) (start int, word string) {
	for at < len(text) && (isSeparator[text[at]] || text[at] == '/' && (at+1 == len(text) || text[at+1] == ' ')) {
		at++
	}
	for start = at; at < len(text) && !isSeparator[text[at]]; {
		at++
		if c := text[at-1]; c == '=' || c == ':' && (at-1 == start || !isDigit(text[at-2])) {
			break
		}
	}
	return start, text[start:at]
}

// wholeNumber reads "-1", "+8" or a spreadsheet's "8.0". One too large for an int comes back as the largest, for
// a limit to refuse.
func wholeNumber(word string) (int, bool) {
	if len(word) == 1 {
		return int(word[0] - '0'), isDigit(word[0])
	}
	sign := flag(hasByte(word, 0, '-') || hasByte(word, 0, '+'))
	end := sign + span(word[sign:], isDigit)
	if end == sign || end < len(word) && (word[end] != '.' || end+1 == len(word) || strings.Trim(word[end+1:], "0") != "") {
		return 0, false
	}
	value, _ := strconv.Atoi(word[:min(end, 100)])
	return value, true
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' }

func isAlphanumeric(c byte) bool { return isDigit(c) || isLetter(c) }

func hasByte(text string, at int, c byte) bool { return at < len(text) && text[at] == c }

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// span counts the bytes that open a text and pass a test.
func span(text string, passes func(byte) bool) (length int) {
	for length < len(text) && passes(text[length]) {
		length++
	}
	return length
}

func skipSpace(text string, at int) int {
	return at + span(text[at:], func(c byte) bool { return c <= ' ' })
}

// asciiLower keeps every byte where it was.
func asciiLower(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		lower[i] = c | 0x20*byte(flag(isLetter(c)))
	}
	return string(lower)
}

// letters keeps a text's letters, in lower case: what stays the same in a margin that counts or tells the time.
func letters(text string) string {
	return string(slices.DeleteFunc([]byte(asciiLower(text)), func(c byte) bool { return !isLetter(c) }))
}

// lineAt returns the number of the line that holds an offset.
func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
