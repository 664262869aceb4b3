package notation

import (
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// The lengths of the protocol's lines.
const (
	pairLength = 2
	tileLength = 7
)

// record is one line of the protocol, found among whatever was pasted with it: a pair (the size or the matter),
// a tile, or, with no numbers, something that may be a spoilt tile.
type record struct {
	numbers []int
	from    *line
}

// looksLikeTile holds for the first seven numbers of every tile that the referee sends, and for no row of
// board text that we write.
func looksLikeTile(n []int) bool {
	if len(n) < tileLength || n[0] < 0 || n[1] < -1 || n[1] > 1 || n[2] < 0 {
		return false
	}
	for _, value := range n[3:tileLength] {
		if value != 0 && value != 1 {
			return false
		}
	}
	return slices.Contains(n[:tileLength], 0)
}

// findRecords picks the protocol out of the lines, whether they keep its line breaks or not.
func findRecords(lines []line) []record {
	lines = withoutCounter(lines)
	inTiles, inOthers := 0, 0
	for _, l := range lines {
		switch {
		case len(l.run) == tileLength:
			inTiles += tileLength
		case len(l.run) == 1 && l.bare() || len(l.run) > tileLength && holdsTile(l.run):
			inOthers += len(l.run)
		}
	}
	if inTiles >= inOthers {
		return recordsByLine(lines)
	}
	return recordsByCount(lines)
}

func holdsTile(run []int) bool {
	for i := range run {
		if looksLikeTile(run[i:]) {
			return true
		}
	}
	return false
}

// withoutCounter drops a first column that numbers the lines, as an editor or a spreadsheet adds, or that
// gives the time in seconds.
func withoutCounter(lines []line) []line {
	exact, longer, counted, last := 0, 0, 0, -1
	for _, l := range lines {
		exact += flag(len(l.run) == tileLength)
		if len(l.run) == tileLength+1 {
			// A time may stand still from line to line, and is too large to be scrap.
			counts := l.run[0] > last || l.run[0] == last && last > game.MaxScrap
			longer, counted, last = longer+1, counted+flag(counts && looksLikeTile(l.run[1:])), l.run[0]
		}
	}
	if counted < 2 || counted <= exact || counted*10 < longer*9 {
		return lines
	}
	lines = slices.Clone(lines)
	for i := range lines {
		if l := &lines[i]; len(l.run) == tileLength+1 || len(l.run) == pairLength+1 {
			l.run, l.words, l.numbers = l.run[1:], l.words-1, l.numbers-1
		}
	}
	return lines
}

func recordsByLine(lines []line) []record {
	prefix := tilePrefix(lines)
	records := make([]record, 0, len(lines))
	for i := range lines {
		l := &lines[i]
		switch {
		case len(l.run) == tileLength && (looksLikeTile(l.run) || letters(l.prefix) == prefix):
			records = append(records, record{l.run, l})
		case len(l.run) == pairLength && isHeading(l, prefix):
			records = append(records, record{l.run, l})
		case len(l.run) == 2*pairLength && isHeading(l, prefix) && l.run[3] > 1:
			// The size and the matter together. The fourth number of a broken tile would be 0 or 1.
			records = append(records, record{l.run[:pairLength], l}, record{l.run[pairLength:], l})
		case l.numbers > pairLength && !isAnswer(l.text):
			records = append(records, record{nil, l})
		}
	}
	return records
}

// tilePrefix returns the letters that most tile lines start with.
func tilePrefix(lines []line) string {
	counts, commonest := map[string]int{}, ""
	for _, l := range lines {
		if len(l.run) >= tileLength && holdsTile(l.run) {
			prefix := letters(l.prefix)
			if counts[prefix]++; counts[prefix] > counts[commonest] {
				commonest = prefix
			}
		}
	}
	return commonest
}

// isHeading tells the size and the matter from a bot's other pairs of numbers: they are printed as the tiles
// are, or they are named, or they open a string or a list in source code.
func isHeading(l *line, tilePrefix string) bool {
	prefix := letters(l.prefix)
	if prefix == tilePrefix || l.bare() {
		return true
	}
	for _, name := range []string{"matter", "size", "width", "input", "stream", "stderr"} {
		if strings.Contains(prefix, name) {
			return true
		}
	}
	opening := strings.TrimRight(l.prefix, " ")
	return opening != "" && strings.IndexByte("\"'`>", opening[len(opening)-1]) >= 0 && !isAnswer(l.text)
}

func isAnswer(text string) bool {
	for _, verb := range []game.Verb{game.Move, game.Spawn, game.Build, game.Message} {
		if strings.Contains(text, string(verb)+" ") {
			return true
		}
	}
	return false
}

// recordsByCount reads text whose line breaks mean nothing: all on one line, a row to a line, or wrapped.
func recordsByCount(lines []line) []record {
	numbers, sources := joinRuns(lines)
	perTurn := 0
	if len(numbers) > 2*pairLength && fitsBoard(numbers[0], numbers[1]) {
		perTurn = pairLength + numbers[0]*numbers[1]*tileLength
	}
	// Where the size accounts for every number, it says what each one is. Else their look must tell.
	counted := perTurn > 0 && (len(numbers)-pairLength)%perTurn == 0
	var records []record
	for at := 0; at < len(numbers); {
		length := pairLength
		switch {
		case counted && at > 0 && (at-pairLength)%perTurn > 0, !counted && at > 0 && looksLikeTile(numbers[at:]):
			length = tileLength
		case at > 2*pairLength && len(numbers)-at < tileLength && len(numbers)-at != pairLength, len(numbers)-at < pairLength:
			return append(records, record{nil, sources[at]})
		}
		records = append(records, record{numbers[at : at+length], sources[at]})
		at += length
	}
	return records
}

// joinRuns strings the data together, with the line of each number. A few numbers between two lines of
// prose, such as a console's frame count, are not data.
func joinRuns(lines []line) (numbers []int, sources []*line) {
	prefix := tilePrefix(lines)
	start, headings := 0, true
	closeStretch := func() {
		if len(numbers)-start < tileLength && !headings {
			numbers, sources = numbers[:start], sources[:start]
		}
		start, headings = len(numbers), true
	}
	for i := range lines {
		l := &lines[i]
		heading := len(l.run) == pairLength && isHeading(l, prefix)
		if !heading && !l.bare() && !holdsTile(l.run) && (prefix == "" || letters(l.prefix) != prefix) {
			closeStretch()
			continue
		}
		headings = headings && heading
		numbers = append(numbers, l.run...)
		for range l.run {
			sources = append(sources, l)
		}
	}
	closeStretch()
	return numbers, sources
}

func fitsBoard(width, height int) bool {
	return width >= 1 && width <= game.MaxWidth && height >= 1 && height <= game.MaxHeight
}
