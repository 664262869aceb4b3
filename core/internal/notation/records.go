package notation

import (
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// The lengths of the protocol's lines.
const pairLength, tileLength = 2, 7

// record is one line of the protocol, found among whatever was pasted with it: a pair (the size or the matter),
// a tile, or, with no numbers, something that may be a spoilt tile.
type record struct {
	numbers []int
	from    *line
}

// looksLikeTile holds for the first seven numbers of every tile that the referee sends, and for no row of
// board text that we write.
func looksLikeTile(n []int) bool {
	return len(n) >= tileLength && n[0] >= 0 && n[1] >= -1 && n[1] <= 1 && n[2] >= 0 && (n[3]|n[4]|n[5]|n[6])&^1 == 0 && slices.Contains(n[:tileLength], 0)
}

func holdsTile(run []int) bool {
	for len(run) > tileLength && !looksLikeTile(run) {
		run = run[1:]
	}
	return looksLikeTile(run)
}

// prefix is what stays the same before the numbers of lines that were printed alike.
func (l *line) prefix() string {
	if l.lead == 0 {
		return ""
	}
	return letters(l.raw[:l.lead]) + "#"[:flag(l.commented)]
}

// findRecords picks the protocol out of the lines, whether they keep its line breaks or not.
func findRecords(lines []line) []record {
	// prefix is that of most tiles, found by a running vote.
	prefix, votes, byLine, indexed, last, loose := "", 0, 0, 0, -1, 0
	for i := range lines {
		l := &lines[i]
		if holdsTile(l.run) || byLine == 0 && len(l.run) == 1 && l.bare() {
			if votes == 0 {
				prefix = l.prefix()
			}
			votes += 2*flag(l.prefix() == prefix) - 1
		}
		switch length := len(l.run); {
		case length == tileLength:
			byLine++
		case length == tileLength+1 && l.run[0] > last && looksLikeTile(l.run[1:]):
			indexed, last = indexed+1, l.run[0]
		case length == 1 && l.bare() || length > tileLength && holdsTile(l.run):
			loose, last = loose+length, -1
		}
	}
	// A first column that numbers the tiles is told from data only by their length.
	hasIndexes := indexed > max(byLine, 1) && indexed*tileLength > 9*loose
	if !hasIndexes && byLine*tileLength < loose+indexed*(tileLength+1) {
		return recordsByCount(lines, prefix)
	}
	records := make([]record, 0, len(lines))
	for i := range lines {
		l := &lines[i]
		run := l.run[flag(hasIndexes && (len(l.run) == tileLength+1 || len(l.run) == pairLength+1)):]
		switch {
		case len(run) == tileLength && (looksLikeTile(run) || l.prefix() == prefix), len(run) == pairLength && l.mayBePair(prefix):
			records = append(records, record{run, l})
		case len(run) == 2*pairLength && l.mayBePair(prefix) && run[3] > 1:
			// The size and the matter together. The fourth number of a broken tile would be 0 or 1.
			records = append(records, record{run[:pairLength], l}, record{run[pairLength:], l})
		case (l.numbers > pairLength || l.words == tileLength && isDigit(l.text[0])) && !isAnswer(l.text):
			records = append(records, record{nil, l})
		}
	}
	return records
}

// mayBePair tells the size and the matter from a bot's other pairs of numbers: they are printed as the tiles
// are, or they are named, or they open a string or a list in source code.
func (l *line) mayBePair(tilePrefix string) bool {
	prefix, opening := l.prefix(), strings.TrimSpace(l.raw[:l.lead])
	named := containsAny(prefix, "matter", "size", "width", "input", "stream", "stderr")
	quoted := opening != "" && strings.ContainsAny(opening[len(opening)-1:], "\"'`>[") && !isAnswer(l.text)
	return !l.tied && (prefix == tilePrefix && !parseRow(l, l.text).marked || prefix == "" && l.bare() || !l.commented && (named || quoted))
}

func isAnswer(text string) bool { return containsAny(text, "MOVE ", "SPAWN ", "BUILD ", "MESSAGE ") }

// recordsByCount reads text whose line breaks mean nothing: all on one line, a row to a line, or wrapped. A few numbers
// between two lines of prose, such as a console's frame count, are not data.
func recordsByCount(lines []line, prefix string) (records []record) {
	// This many are more turns than a game has, on any board.
	const mostNumbers = mostFrames * (2*pairLength + game.MaxWidth*game.MaxHeight*tileLength)
	var numbers []int
	var sources []*line
	for i, start, onlyPairs := 0, 0, true; i <= len(lines) && len(numbers) <= mostNumbers; i++ {
		if i < len(lines) {
			l := &lines[i]
			if own, isPair := l.prefix(), len(l.run) == pairLength && l.mayBePair(prefix); isPair || holdsTile(l.run) || own == "" && l.bare() || own != "" && own == prefix {
				numbers, sources, onlyPairs = append(numbers, l.run...), append(sources, slices.Repeat([]*line{l}, len(l.run))...), onlyPairs && isPair
				continue
			}
		}
		if len(numbers)-start < tileLength && !onlyPairs {
			numbers, sources = numbers[:start], sources[:start]
		}
		start, onlyPairs = len(numbers), true
	}
	// Where the size accounts for every number, it says what each one is. Else their look must tell.
	perTurn := 0
	if len(numbers) > 2*pairLength && fitsBoard(numbers[0], numbers[1]) {
		perTurn = pairLength + numbers[0]*numbers[1]*tileLength
	}
	counted := perTurn > 0 && (len(numbers)-pairLength)%perTurn == 0
	for at := 0; at < len(numbers); {
		length := pairLength
		switch left := len(numbers) - at; {
		case at > 0 && (counted && (at-pairLength)%perTurn > 0 || !counted && looksLikeTile(numbers[at:])):
			length = tileLength
		case left < pairLength, at > 2*pairLength && left < tileLength && left != pairLength:
			return append(records, record{nil, sources[at]})
		}
		records, at = append(records, record{numbers[at : at+length], sources[at]}), at+length
	}
	return records
}
