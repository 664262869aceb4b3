package protocol

import (
	"slices"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// mostNumbers is more turns than a game has, on any board.
const mostNumbers = document.MostFrames * (2*pairLength + mostTiles*tileLength)

// stream is the numbers of a text whose line breaks mean nothing: all on one line, a row to a line, or wrapped.
type stream struct {
	numbers []int
	// sources has each number's line.
	sources []*text.Line
}

// gather leaves out a few numbers between two lines of prose, such as a console's frame count.
func gather(lines []text.Line, tilePrefix string) stream {
	var s stream
	start, onlyPairs := 0, true
	endStretch := func() {
		if len(s.numbers)-start < tileLength && !onlyPairs {
			s.numbers, s.sources = s.numbers[:start], s.sources[:start]
		}
		start, onlyPairs = len(s.numbers), true
	}
	for i := 0; i < len(lines) && len(s.numbers) <= mostNumbers; i++ {
		l := &lines[i]
		isPair := len(l.Run) == pairLength && mayBePair(l, tilePrefix)
		if !isPair && !isData(l, tilePrefix) {
			endStretch()
			continue
		}
		s.numbers = append(s.numbers, l.Run...)
		s.sources = append(s.sources, slices.Repeat([]*text.Line{l}, len(l.Run))...)
		onlyPairs = onlyPairs && isPair
	}
	endStretch()
	return s
}

func isData(l *text.Line, tilePrefix string) bool {
	prefix := prefixOf(l)
	if prefix == "" {
		return l.IsBare() || holdsTile(l.Run)
	}
	return prefix == tilePrefix || holdsTile(l.Run)
}

// turnLength is how many numbers a turn has, if the size that opens the stream accounts for all of them. Else it is 0.
func (s stream) turnLength() int {
	if len(s.numbers) <= 2*pairLength || !document.FitsBoard(s.numbers[0], s.numbers[1]) {
		return 0
	}
	length := pairLength + s.numbers[0]*s.numbers[1]*tileLength
	if (len(s.numbers)-pairLength)%length != 0 {
		return 0
	}
	return length
}

// records cuts the stream by count where that is known, and else by the look of the numbers.
func (s stream) records() (records []record) {
	turnLength := s.turnLength()
	opensTile := func(at int) bool {
		if turnLength > 0 {
			return (at-pairLength)%turnLength > 0
		}
		return looksLikeTile(s.numbers[at:])
	}
	for at := 0; at < len(s.numbers); {
		left := len(s.numbers) - at
		isPartOfTile := at > 2*pairLength && left > pairLength && left < tileLength
		length := pairLength
		if at > 0 && opensTile(at) {
			length = tileLength
		} else if left < pairLength || isPartOfTile {
			return append(records, record{nil, s.sources[at]})
		}
		records = append(records, record{s.numbers[at : at+length], s.sources[at]})
		at += length
	}
	return records
}
