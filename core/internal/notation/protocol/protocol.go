// Package protocol reads and writes what the referee sends to a bot: one turn, or a log of them.
package protocol

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// Draft is the lines of a text that may be the protocol's, before they are held to its grammar.
type Draft struct {
	// Tiles counts the records that look like tiles.
	Tiles int

	lines   []text.Line
	records []record
}

// Find picks the protocol out of some lines.
func Find(lines []text.Line) Draft {
	d := Draft{lines: lines, records: findRecords(lines)}
	for _, r := range d.records {
		if looksLikeTile(r.numbers) {
			d.Tiles++
		}
	}
	return d
}

// CheckTileless refuses a paste that has an official map's size and no whole tile, which would else be a small board.
func (d Draft) CheckTileless() *problem.Problem {
	at := slices.IndexFunc(d.lines, func(l text.Line) bool { return len(l.Run) > 1 })
	if at < 0 || !d.lines[at].IsBare() {
		return nil
	}
	size := d.lines[at].Run
	if isSize := len(size) == pairLength || len(d.lines) == 1; !isSize || !isOfficial(size[0], size[1]) {
		return nil
	}
	for _, r := range d.records {
		if r.from.Words == tileLength {
			return r.spoilt()
		}
	}
	const turn, count = 1, 0
	expected := size[0] * size[1]
	return problem.CutShort.At(d.lines[len(d.lines)-1].Number, turn, count, expected, expected)
}

// Read reads a draft that has tiles.
func (d Draft) Read() (document.Document, *problem.Problem) {
	doc := document.Document{Form: document.FormProtocol}
	blocks := splitBlocks(d.records)
	empty, fault := blocks[0].emptyBoard()
	if fault != nil {
		return doc, fault
	}
	for i, b := range blocks {
		if len(b.tiles) == 0 {
			document.Warn(&doc, problem.DanglingMatter.At(b.pairs[0].from.Number))
			break
		}
		if i > game.LastTurn {
			return doc, problem.TurnsLimit.At(b.matter().from.Number, game.LastTurn)
		}
		if fault := addTurn(&doc, empty.Clone(), b); fault != nil {
			return doc, fault
		}
	}
	doc.Default = len(doc.Positions)
	return doc, nil
}

func addTurn(doc *document.Document, pos game.Position, b block) *problem.Problem {
	turn, matter := len(doc.Positions)+1, b.matter()
	if fault := cmp.Or(b.checkOtherPairs(doc, pos, turn), b.checkCount(pos, turn)); fault != nil {
		return fault
	}
	pos.Matter = [2]int(matter.numbers)
	if fault := document.CheckHeadings(pos, matter.from.Number); fault != nil {
		return fault
	}
	for i, r := range b.tiles {
		if fault := setTile(doc, &pos, i, r); fault != nil {
			return fault
		}
	}
	if turn > 1 {
		previous := doc.Positions[len(doc.Positions)-1]
		pos.Follow(previous)
		if !canFollow(previous, pos) {
			document.Warn(doc, problem.TurnsApart.At(matter.from.Number, turn))
		}
	}
	doc.Positions = append(doc.Positions, pos)
	return nil
}

func setTile(doc *document.Document, pos *game.Position, index int, r record) *problem.Problem {
	scrap, owner, robots, recycler := r.numbers[0], r.numbers[1], r.numbers[2], r.numbers[3]
	side, isOwner := ownerSide(owner)
	if !isOwner {
		return problem.BadOwner.At(r.from.Number, index%pos.Width, index/pos.Width, owner)
	}
	if !lex.AreBits(recycler) {
		return problem.BadRecycler.At(r.from.Number, index%pos.Width, index/pos.Width, recycler)
	}
	tile := game.Tile{Scrap: scrap, Owner: side, Robots: robots, Recycler: recycler == 1}
	return document.SetTile(doc, pos, index, tile, r.from.Number)
}

// canFollow notices turns that are missing, out of order or another player's: a tile loses at most one scrap a turn,
// and changes hands only under a robot.
func canFollow(previous, next game.Position) bool {
	for i, tile := range next.Tiles {
		before := previous.Tiles[i]
		lost := before.Scrap - tile.Scrap
		changedHands := tile.Scrap > 0 && tile.Owner != before.Owner
		if lost < 0 || lost > 1 || changedHands && tile.Robots == 0 {
			return false
		}
	}
	return true
}
