package protocol

import (
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// The lengths of the protocol's lines.
const (
	pairLength = 2
	tileLength = lex.TileLength
)

// record is one line of the protocol, found among whatever was pasted with it: a pair (the size or the matter),
// a tile, or, with no numbers, something that may be a spoilt tile.
type record struct {
	numbers []int
	from    *text.Line
}

func (r record) spoilt() *problem.Problem { return r.from.Blame(problem.BadTileLine, r.from.Raw) }

// looksLikeTile holds for the first seven numbers of every tile that the referee sends, and for no row of
// board text that we write.
func looksLikeTile(numbers []int) bool {
	if len(numbers) < tileLength {
		return false
	}
	scrap, owner, robots, flags := numbers[0], numbers[1], numbers[2], numbers[3:tileLength]
	_, isOwner := ownerSide(owner)
	return isOwner && scrap >= 0 && robots >= 0 && lex.AreBits(flags...) && slices.Contains(numbers[:tileLength], 0)
}

func holdsTile(run []int) bool {
	for ; len(run) >= tileLength; run = run[1:] {
		if looksLikeTile(run) {
			return true
		}
	}
	return false
}

// hasTileShape holds for a line of seven words that opens with a number, whatever the rest are.
func hasTileShape(l *text.Line) bool { return l.Words == tileLength && lex.IsDigit(l.Text[0]) }

// prefixOf gives what stays the same before the numbers of lines that were printed alike.
func prefixOf(l *text.Line) string {
	if l.Lead == 0 {
		return ""
	}
	return l.Label(int(l.Lead))
}

// layout is how a text's tiles were printed.
type layout struct {
	// prefix is that of most tiles, found by a running vote.
	prefix string
	votes  int
	// byLine counts the tiles that have a line each, and indexed those that have an index before them too.
	byLine, indexed int
	lastIndex       int
	// loose counts the numbers that are laid out in any other way.
	loose int
}

func (lay *layout) add(l *text.Line) {
	length := len(l.Run)
	isLoneNumber := length == 1 && l.IsBare()
	hasTile := holdsTile(l.Run)
	if hasTile || isLoneNumber && lay.byLine == 0 {
		lay.vote(prefixOf(l))
	}
	switch {
	case length == tileLength:
		lay.byLine++
	case length == tileLength+1 && l.Run[0] > lay.lastIndex && looksLikeTile(l.Run[1:]):
		lay.indexed++
		lay.lastIndex = l.Run[0]
	case isLoneNumber || hasTile:
		lay.loose += length
		lay.lastIndex = -1
	}
}

func (lay *layout) vote(prefix string) {
	if lay.votes == 0 {
		lay.prefix = prefix
	}
	if prefix == lay.prefix {
		lay.votes++
	} else {
		lay.votes--
	}
}

// hasIndexes reports whether a first column numbers the tiles, which only their length tells from data.
func (lay *layout) hasIndexes() bool {
	return lay.indexed > max(lay.byLine, 1) && lay.indexed*tileLength > 9*lay.loose
}

func (lay *layout) keepsLineBreaks() bool {
	return lay.hasIndexes() || lay.byLine*tileLength >= lay.loose+lay.indexed*(tileLength+1)
}

// findRecords picks the protocol out of the lines, whether they keep its line breaks or not.
func findRecords(lines []text.Line) []record {
	lay := layout{lastIndex: -1}
	for i := range lines {
		lay.add(&lines[i])
	}
	if !lay.keepsLineBreaks() {
		return gather(lines, lay.prefix).records()
	}
	records := make([]record, 0, len(lines))
	for i := range lines {
		records = lay.appendRecords(records, &lines[i])
	}
	return records
}

func (lay *layout) appendRecords(records []record, l *text.Line) []record {
	run := l.Run
	if hasOneMore := len(run) == tileLength+1 || len(run) == pairLength+1; hasOneMore && lay.hasIndexes() {
		run = run[1:]
	}
	isTile := len(run) == tileLength && (looksLikeTile(run) || prefixOf(l) == lay.prefix)
	isPair := len(run) == pairLength && mayBePair(l, lay.prefix)
	// The fourth number of a broken tile would be 0 or 1.
	isSizeAndMatter := len(run) == 2*pairLength && run[3] > 1 && mayBePair(l, lay.prefix)
	switch {
	case isTile || isPair:
		return append(records, record{run, l})
	case isSizeAndMatter:
		return append(records, record{run[:pairLength], l}, record{run[pairLength:], l})
	case (l.Numbers > pairLength || hasTileShape(l)) && !lex.IsAnswer(l.Text):
		return append(records, record{nil, l})
	}
	return records
}

// mayBePair tells the size and the matter from a bot's other pairs of numbers: they are printed as the tiles
// are, or they are named, or they open a string or a list in source code.
func mayBePair(l *text.Line, tilePrefix string) bool {
	if l.Tied {
		return false
	}
	prefix := prefixOf(l)
	if prefix == "" && l.IsBare() || prefix == tilePrefix && !hasBoardTile(l) {
		return true
	}
	isNamed := lex.ContainsAny(prefix, "matter", "size", "width", "input", "stream", "stderr")
	isQuoted := lex.EndsInOneOf(strings.TrimSpace(l.Raw[:l.Lead]), "\"'`>[") && !lex.IsAnswer(l.Text)
	return !l.Commented && (isNamed || isQuoted)
}

func hasBoardTile(l *text.Line) bool {
	for _, word := range lex.Words(l.Text) {
		if lex.IsMarked(word) {
			return true
		}
	}
	return false
}
