package notation

import (
	"regexp"
	"strconv"
	"strings"
)

// grouped is a long number with commas between its thousands, which would else be a list of seeds.
var grouped = regexp.MustCompile(`^"?-?\d{1,3}(,\d{3}){3,}\b`)

// namedSeeds returns the N of every "seed=N", "seed: N" and "seed N" on a line, in an address or not.
func namedSeeds(text string) (words []string) {
	for at, lower := 0, asciiLower(text); len(words) <= maxLines; {
		next := strings.Index(lower[at:], "seed")
		if next < 0 {
			break
		}
		rest := text[at+next+len("seed"):]
		value := rest[span(rest, func(c byte) bool { return c <= ' ' || c == '"' || c == '\'' || c == '=' || c == ':' || c == '#' }):]
		if at = len(text) - len(value); strings.Contains(rest[:len(rest)-len(value)], "=") || opensAsNumber(value) {
			length := span(value, func(c byte) bool { return !isSeparator[c] && c != '&' && c != '#' })
			if hasByte(value, length, ',') {
				length = max(length, len(grouped.FindString(value[:min(len(value), 30)])))
			}
			words, at = append(words, strings.TrimRight(value[:length], ".:!?*_")), at+length
		}
	}
	return words
}

// opensAsNumber lets a sign be a byte that cannot be read, so that an error can name it.
func opensAsNumber(word string) bool {
	return span(strings.TrimLeft(word[:min(len(word), 5)], "+-\ufffd"), isDigit) > 0
}

// parseSeed also takes the suffix that Java or JavaScript needs on so long a number.
func parseSeed(word string) (int64, bool) {
	seed, err := strconv.ParseInt(strings.TrimRight(word[:min(len(word), 100)], "lLn"), 10, 64)
	return seed, err == nil
}

// seedsOn returns a line's named seeds, or its words if it is all numbers but perhaps for the word "seeds".
func seedsOn(text string) (words []string, named bool) {
	for at, word := wordAt(text, 0); word != ""; at, word = wordAt(text, at+len(word)) {
		if opensAsNumber(word) {
			words = append(words, word)
		} else if named = true; words != nil || word != "=" && word != ":" && !strings.EqualFold(word[:min(len(word), len("seed"))], "seed") {
			return namedSeeds(text), true
		}
	}
	if len(words) > 3 && grouped.MatchString(text[max(strings.Index(text, words[0]), 0):]) {
		return []string{text}, named
	}
	return words, named
}

// readSeeds finds nothing unless the text names its seeds, or holds seeds and nothing else but titles and comments.
// Among prose, bare numbers count only if all are long. A seed that is commented out counts only if all are.
func readSeeds(lines []line) (Document, *Problem) {
	const longNumber = 10
	doc, live, prose, short := Document{Form: FormSeeds, Default: 1}, false, false, false
	inComment := allCommented(lines)
	for i := range lines {
		if words, named := seedsOn(lines[i].text); !lines[i].commented || inComment {
			live, short = live || words != nil && !inComment, short || words != nil && !named && len(words[0]) < longNumber
			prose = prose || (words == nil || len(lines) == 1 && letters(lines[i].margin) != "") && !strings.Contains(asciiLower(lines[i].raw), "seed")
		}
	}
	for i := range lines {
		l := &lines[i]
		words, named := seedsOn(l.text)
		if !live && words == nil && len(l.raw) > len(l.text) {
			words, named = namedSeeds(l.raw), true
		}
		if words != nil && (l.commented && live || prose && short && !named) ||
			words == nil && !l.commented && len(l.run) > 0 && max(l.run[0], -l.run[0]) > 1e9 {
			doc.leaveOut(l)
			continue
		}
		for _, word := range words {
			seed, ok := parseSeed(word)
			if doc.Seeds = append(doc.Seeds, seed); !ok {
				return doc, blame(badSeed, l, word)
			}
		}
	}
	return doc, nil
}
