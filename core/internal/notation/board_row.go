package notation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// parseTile takes impossible tiles too, such as "8*" or "0b2", so that they can be mended.
func parseTile(word string) (tile game.Tile, ok bool) {
	tile.Owner = game.Nobody
	if tile.Scrap, ok = wholeNumber(word); ok || word == "" {
		return tile, ok && isDigit(word[0])
	}
	digits := span(word, isDigit)
	tile.Scrap, _ = wholeNumber(word[:digits])
	rest := word[max(digits, 1):]
	if rest != "" && (rest[0]|0x20 == 'b' || rest[0]|0x20 == 'r') {
		tile.Owner, rest = game.Side(flag(rest[0]|0x20 == 'r')), rest[1:]
	}
	rest, tile.Recycler = strings.CutSuffix(rest, "*")
	tile.Robots, _ = wholeNumber(rest)
	return tile, (digits > 0 || word[0] == '.') && span(rest, isDigit) == len(rest) && (rest == "" || tile.Owner != game.Nobody)
}

// row is a line, or a part of one, that may be tiles.
type row struct {
	from *line
	text string
	// width counts the words, good those that are tiles, near those that start like one, and run the most tiles together.
	width, good, near, run int
	// bad is the first word that is no tile, and empty the place of the first cell with no word, from 1.
	bad   string
	empty int
	// marked is whether a tile is more than a number, which only board text has.
	marked bool
}

func parseRow(from *line, text string) row {
	r, run, end := row{from: from, text: text}, 0, 0
	for at, word := wordAt(text, 0); word != "" && r.width < longestBoardLine; at, word = wordAt(text, end) {
		if gap := text[end:at]; end > 0 && r.empty == 0 && len(gap) > 1 &&
			max(strings.Count(gap, ","), strings.Count(gap, ";"), strings.Count(gap, "|"), strings.Count(gap, "\t")) > 1 {
			r.empty = r.width + 1
		}
		end, r.width, r.near = at+len(word), r.width+1, r.near+flag(isDigit(word[0]) || word[0] == '.')
		if tile, ok := parseTile(word); ok {
			r.good, run, r.run = r.good+1, run+1, max(r.run, run+1)
			r.marked = r.marked || tile.Owner != game.Nobody || tile.Recycler || word == "."
		} else if run = 0; r.bad == "" {
			r.bad = word
		}
	}
	return r
}

// isTiles tells a row, perhaps with a slip in it, from prose.
func (r row) isTiles() bool {
	return (2*r.good > r.width || r.marked && 2*r.good == r.width) && !isAnswer(r.from.text) && headingExamples[asciiLower(r.bad[:min(len(r.bad), 10)])] == ""
}

func (r row) words() (words []string) {
	for at, word := wordAt(r.text, 0); word != ""; at, word = wordAt(r.text, at+len(word)) {
		words = append(words, word)
	}
	return words
}

// rowMarks are what parts rows on one line, from the strongest to the weakest.
var rowMarks = []*regexp.Regexp{
	regexp.MustCompile(`[\])}][\s,]*[\[({]`), regexp.MustCompile(`/`), regexp.MustCompile(`;`), regexp.MustCompile(`\|`),
	regexp.MustCompile(`,`), regexp.MustCompile(`["']\s*\+?\s*["']`),
}

// split cuts "8b 8; 8 8r" or "8b,8 / 8,8r" at its strongest mark, unless that is all that parts its tiles. A stray
// comma is a slip in one row.
func (r row) split() (pieces []string) {
	if len(r.text) > longestBoardLine || r.bad != "" && r.bad[0] == '#' || strings.EqualFold(r.bad, "n/a") {
		return nil
	}
	for _, mark := range rowMarks {
		var widths []int
		pieces = slices.DeleteFunc(mark.Split(r.text, -1), func(piece string) bool { return parseRow(r.from, piece).width == 0 })
		for _, piece := range pieces {
			widths = append(widths, parseRow(r.from, piece).width)
		}
		if len(pieces) > 1 && slices.Max(widths) > 1 && (mark.String() != "," || slices.Min(widths) > 1) {
			return pieces
		}
	}
	return nil
}

// headingLine is the grammar of a matter, turn or countdown line. Its groups are the name, then two numbers with whose
// they are before or after each, and then the rest of the line.
var headingLine = regexp.MustCompile(strings.NewReplacer(
	"GAP", `[\s:=#,;|/"'\x60()\[\]{}_*]*`, "SIDE", `(blue|red|me|my|foe|opp|b|r)?`,
).Replace(`(?i)^[^\w.]*(matter|turn|countdown)GAP(?:is )?SIDEGAP(-?\d+)(?:\.0+)?GAPSIDEGAP(?:(?:-|vs|and|to|of) |-)?SIDEGAP(?:\b(-?\d+)(?:\.0+)?GAPSIDE)??` +
	`(?:[^\w.]*\.?|[^\w.]*((?:matter|turn|countdown).*)|\s*:\s(.*))$`))

// heading is a matter, turn or countdown line.
type heading struct {
	from   *line
	name   string
	values [2]int
}

// cutHeading also returns what follows it on its line: another heading, or whatever a title's colon leads to.
func cutHeading(from *line, text string) (h heading, rest string, ok bool) {
	if len(text) > longestBoardLine || !namesAValue(text[:min(len(text), 40)]) {
		return h, "", false
	}
	m := headingLine.FindStringSubmatch(strings.ToLower(text))
	// Words after the matter change nothing, unless they may say that Red's comes first.
	if end := strings.LastIndexAny(text, "0123456789") + 1; m == nil {
		remark, _, _ := strings.Cut(strings.ToLower(text[end:]), "blue")
		if m = headingLine.FindStringSubmatch(strings.ToLower(text[:end])); m == nil || m[1] != "matter" || containsAny(remark, "red", "foe", "opp") {
			return h, "", false
		}
	}
	h = heading{from: from, name: m[1]}
	h.values[0], _ = wholeNumber(m[3])
	h.values[1], ok = wholeNumber(m[6])
	sides := strings.NewReplacer("blue", "b", "me", "b", "my", "b", "red", "r", "foe", "r", "opp", "r").Replace(m[2] + m[4] + m[5] + m[7])
	if h.name != "matter" {
		h.values[1], ok = 0, sides == "" && (!ok || h.name == "turn" && h.values[1] == game.LastTurn)
	} else if sides == "rb" {
		slices.Reverse(h.values[:])
	}
	return h, m[8] + m[9], ok && (sides == "" || sides == "br" || sides == "rb")
}

// headingMention finds a heading's name beside a number, or "matter" with what should be two.
var headingMention = regexp.MustCompile(`(?i)(matter|\bturn|\bcountdown)\W*(?:[a-z]+\W+){0,2}\d|\d(?:st|nd|rd|th)?\W*(matter|turns?\b)|` +
	`^(matter)(?:\W+\S+\s*\S*|\W*)$|ターン ?\d|\dターン`)
