package notation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// The second stage, for every form: what mail, Markdown, editors and loggers put before each line.

// line is a line of text that is not blank.
type line struct {
	number, offset int
	// raw is the whole line: the margin, the text, and perhaps a comment.
	raw, margin, text string
	// commented is whether the margin has a comment's mark, and apart whether a blank line or a fence comes before.
	// tied is whether another run is as long.
	commented, apart, tied bool
	// run is the longest row of numbers with no word among them, and lead the length of what stands before it in raw.
	lead, words, numbers int32
	run                  []int
}

// Each of these matches one part of a margin. A group holds what must follow the part, and is not part of it.
var (
	timePart = oneOf(`(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d[./]\d{4})[T,;]?`, // a date
		`\d\d?:\d\d:\d\d(?:[.,]\d{3,})?(?:Z|[-+]\d\d:?\d\d| [AP]M)?(?:[,;]|:? |(\s|$))`, `\d+\.\d{3,}s?(\s+(?:[^\d.]|\d+(?:[^\d.]|$)))`)
	namePart = oneOf(`(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR)(?: +\||(\s))`, `\w[\w.$]+ - `, `[a-z]+[-_]\d+ +\|`, label) // levels and loggers
	signPart = oneOf(`[\p{Z}\p{Cf}•◦‣▪●・]+`, `[-*+%]{1,2}(\s|$)`, "(?:```+|~~~+)(?:\\w*$)?",                             // odd spaces, bullets and fences
		`#+([^a-z]|$|[a-z]+(?:[^a-z=]|$))`, `//+`, `/\*+`, `<!--`, label, // comments, but not an address's "#key="
		`[\[(] *(?:\pL|\d+[-:./]\d)[^\[\]()"{#&]*[\])]:?([^,(\]}]|$)`, `\(\d+, ?\d+\):?( +\d)`) // "[bot 1]", a tile's "(3, 2)"
)

const label = `\pL[^"={,;|#:]*:(?:\d+:( )|(?:\d\d:\d\d [^:]*:)?([^/\s]|\s+\S))` // "dbg:", "main.go:12:"

func oneOf(parts ...string) *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join(parts, "|") + `)`)
}

// unwrap splits text into lines, and takes off their margins. With escapes, a string's \n ends a line too.
func unwrap(text string, escapes bool) ([]line, *Problem) {
	breaks := strings.Count(text, "\n") + strings.Count(text, lineBreak)*flag(escapes)
	if breaks > 4*maxLines { // Blank lines too take time.
		return nil, problem(lineLimit, 0, maxLines)
	}
	// Growing by steps would leave several times the whole behind, and the wasm never hands memory back.
	lines := make([]line, 0, min(breaks+1, maxLines))
	number, offset, searches, apart := 0, 0, 0, false
	for rest := range strings.SplitSeq(text, "\n") {
		number++
		for first, more, commented := true, true, false; more; first = false {
			raw := rest
			if more = false; escapes && strings.IndexByte(rest, '\\') >= 0 {
				raw, rest, more = strings.Cut(rest, lineBreak)
			}
			if offset += len(raw) + 1; skipSpace(raw, 0) == len(raw) {
				apart = apart || first != more
				continue
			}
			l := line{number: number, offset: offset, raw: raw, commented: commented, apart: apart}
			if searches += l.cutMargin(0); len(lines) == maxLines {
				return nil, problem(lineLimit, number, maxLines)
			} else if searches > maxMarginParts {
				return nil, problem(marginLimit, number, maxMarginParts)
			}
			lines, apart, commented = append(lines, l), false, l.commented
		}
	}
	for round, mark := 0, findCounter(lines); round < 4 && mark != 0; round, mark = round+1, findCounter(lines) {
		for i, last := 0, 0; i < len(lines); i++ {
			// A number by itself is a blank line's, if it is next.
			if count, own, length := cutCounter(lines[i].text); length > 0 && (own == mark || own == 0 && (count == last+1 || count == last && last > game.MaxScrap)) {
				if last, searches = count, searches+lines[i].cutMargin(len(lines[i].margin)+length); searches > maxMarginParts {
					return nil, problem(marginLimit, lines[i].number, maxMarginParts)
				}
			}
		}
	}
	return lines, nil
}

// cutMargin goes on from an offset, and returns how many searches it took.
func (l *line) cutMargin(at int) (searches int) {
	const longestPart, mostParts = 64, 12
	for ; ; searches++ {
		for at < len(l.raw) && (l.raw[at] == ' ' || l.raw[at] == '\t' || l.raw[at] == '>') {
			at++
		}
		head := l.raw[at:min(at+longestPart, len(l.raw))]
		l.margin, l.text = l.raw[:at], strings.TrimSpace(l.raw[at:])
		if digits := span(head, isDigit); digits == len(head) || searches == mostParts ||
			digits > 0 && (isSeparator[head[digits]] || isLetter(head[digits])) || strings.IndexByte(`"'.{}],|`, head[0]) >= 0 ||
			span(head, func(c byte) bool { return c >= 'a' && c <= 'z' }) > 0 && !strings.ContainsAny(head, ":-|") {
			return searches
		}
		match := []*regexp.Regexp{signPart, timePart, namePart}[flag(isDigit(head[0]))+2*flag(isLetter(head[0]))].FindStringSubmatchIndex(head)
		if match == nil {
			return searches + 1
		}
		for group := 2; group < len(match); group += 2 {
			if match[group] >= 0 {
				match[1] = match[group]
			}
		}
		// "matter:" is no tag, but a logger's "[turn 3] " is.
		if part := head[:match[1]]; namesAValue(part) && (head[0] != '[' || !hasByte(strings.TrimSpace(head), len(part), ' ')) {
			return searches + 1
		}
		at, l.commented = at+match[1], l.commented || head[0] == '#' || strings.HasPrefix(head, "//")
	}
}

func allCommented(lines []line) bool {
	return !slices.ContainsFunc(lines, func(l line) bool { return !l.commented })
}

func namesAValue(label string) bool {
	label = asciiLower(label[:min(len(label), 200)])
	return containsAny(label, "seed", "matter", "countdown") || strings.Count(label, "turn") > strings.Count(label, "return")
}

// The marks that only follow a line's number, and those that may follow a tile as well.
const sureMarks, cellMarks = ":.)]", "\t| ,;"

// cutCounter returns the number that opens a line, its mark (0 if nothing follows), and their length (0 if it has none).
func cutCounter(text string) (number int, mark byte, length int) {
	start := flag(hasByte(text, 0, '[') || hasByte(text, 0, '('))
	end := start + span(text[start:], isDigit)
	number, ok := wholeNumber(text[start:end])
	at := end + span(text[end:], func(c byte) bool { return c == ' ' })
	switch {
	case ok && at+start == len(text):
		return number, 0, len(text)
	case !ok, start > 0 && (!hasAnyPrefix(text[end:], "] ", ") ") || hasByte(text, end+2, text[0]) && text[len(text)-1] == text[end]):
		return 0, 0, 0
	case at > end && text[at] != '|' && text[at] != ':', text[at] == '.' && at+1 < len(text) && text[at+1] > ' ',
		!strings.ContainsAny(text[at:at+1], sureMarks+cellMarks):
		return number, ' ', at * flag(at > end)
	}
	return number, text[at], at + 1
}

// findCounter returns the mark of a first column that numbers the lines or tells the time in seconds, or 0. Where that
// mark could follow a tile, the column must count every line, and something besides must show that it is not tiles.
func findCounter(lines []line) byte {
	const enough, longNumber = 300, 10
	for i, mark := range []byte(sureMarks + cellMarks) {
		sure, count, first, last, slips := i < len(sureMarks), 0, 0, 0, 0
		var worded, spaced, repeated, headed bool
		for _, l := range lines[:min(len(lines), enough)] {
			number, own, length := cutCounter(l.text)
			if length == 0 || own != mark {
				last += flag(length > 0 && own == 0 && number == last+1)
				headed = headed || length == 0 && strings.HasPrefix(strings.ToLower(l.text[:min(len(l.text), longNumber)]), "matter")
				continue
			}
			if count++; count == 1 {
				first = number
			} else if number != last+1 && (number < last || (!sure || number == last) && last <= game.MaxScrap) {
				slips++
			}
			rest := strings.TrimSpace(l.text[length:min(len(l.text), enough)])
			_, word := wordAt(rest, 0)
			_, isTile := parseTile(strings.TrimPrefix(word, "-"))
			again, nextMark, next := cutCounter(rest)
			worded = worded || next > 0 && again == number && nextMark != 0 && (nextMark != mark || number > 1e9 || strings.HasPrefix(l.text[length:], "   ")) || !isTile && word != "" || strings.Count(rest, " ") == tileLength-1 && strings.Contains(rest, " 0 0 ") ||
				len(word) >= longNumber && number <= enough || number > 1e9 && len(word) < len(rest) && len(word) < longNumber
			spaced = spaced || strings.ContainsAny(rest, " ,") || strings.HasSuffix(l.margin, "   ")
			last, repeated = number, repeated || hasByte(rest, len(word), mark) || !sure && strings.IndexByte(rest, mark) >= 0
		}
		if count == 0 || count == 1 && (first != 1 || !sure && mark != '\t') {
			continue
		}
		if sure && 2*slips < count && !repeated || slips == 0 && !headed && (worded || spaced && !repeated && first <= 1 && (mark == '\t' || mark == '|')) {
			return mark
		}
	}
	return 0
}

// withoutMargins is for JSON and links, and keeps the lines where they were. A comment inside JSON stays one.
func withoutMargins(text string) string {
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		return text // They are found anywhere on a line.
	}
	lines, fault := unwrap(text, false)
	if fault != nil {
		return text // Only bare JSON has so many lines.
	}
	out, number, inJSON := make([]byte, 0, len(text)), 1, false
	for _, l := range lines {
		for ; number < l.number; number++ {
			out = append(out, '\n')
		}
		inJSON = inJSON || !l.commented && hasByte(l.text, 0, '{')
		out = append(append(out, "//"[:2*flag(inJSON && l.commented)]...), l.text...)
	}
	return string(out)
}
