package notation

import (
	"math"
	"slices"

	"github.com/scrapline/scrapline/core/game"
)

// block is one turn as it was pasted: the pairs before its tiles, and the doubtful lines among and after them.
type block struct {
	pairs, tiles, doubtful []record
	// after is the offset at which the turn before it ended.
	after int
}

// splitBlocks stops once there are more turns than a game has.
func splitBlocks(records []record) []block {
	blocks := []block{{}}
	for _, r := range records {
		b := &blocks[len(blocks)-1]
		switch {
		case len(blocks) > mostFrames:
		case len(r.numbers) == tileLength:
			b.tiles = append(b.tiles, r)
		case len(r.numbers) == pairLength && len(b.tiles) > 0:
			room := make([]record, 0, min(len(b.tiles), game.MaxWidth*game.MaxHeight))
			blocks = append(blocks, block{pairs: []record{r}, tiles: room, after: b.last().offset})
		case len(r.numbers) == pairLength:
			b.pairs, b.doubtful = append(b.pairs, r), nil
		case len(b.pairs) > 0 && len(b.doubtful) <= game.MaxWidth*game.MaxHeight:
			b.doubtful = append(b.doubtful, r)
		}
	}
	return blocks
}

func isOfficial(width, height int) bool {
	return width >= game.MaxWidth/2 && width <= game.MaxWidth && height == width/2
}

// readProtocol reads one turn or a log of them.
func readProtocol(records []record) (Document, *Problem) {
	doc := Document{Form: FormProtocol}
	blocks := splitBlocks(records)
	board, fault := boardOf(blocks[0])
	if fault != nil {
		return doc, fault
	}
	for i, b := range blocks {
		line := b.pairs[len(b.pairs)-1].from.number
		if len(b.tiles) == 0 {
			doc.warn(problem(danglingMatter, b.pairs[0].from.number))
			break
		} else if i > game.LastTurn {
			return doc, problem(turnsLimit, line, game.LastTurn)
		}
		pos := board.Clone()
		if fault := doc.readTurn(&pos, b); fault != nil {
			return doc, fault
		} else if i > 0 {
			if pos.Follow(doc.Positions[i-1]); !canFollow(doc.Positions[i-1], pos) {
				doc.warn(problem(turnsApart, line, i+1))
			}
		}
		doc.Positions = append(doc.Positions, pos)
	}
	doc.Default = len(doc.Positions)
	return doc, nil
}

// boardOf returns an empty board of the size that the first turn states, or that its tile count implies.
func boardOf(first block) (game.Position, *Problem) {
	pairs, count := first.pairs, len(first.tiles)
	if len(pairs) > 1 {
		size := pairs[len(pairs)-2]
		return newBoard(size.numbers[0], size.numbers[1], size.from.number)
	}
	width := int(math.Ceil(math.Sqrt(float64(2 * count))))
	// With no size to count the tiles by, a line that may be one must not be passed over.
	spoilt := slices.IndexFunc(first.doubtful, func(r record) bool { return r.from.words == tileLength && isDigit(r.from.text[0]) })
	switch official := isOfficial(width, width/2) && width*(width/2) == count; {
	// Each side has at least 10 matter on every turn of a game, so a lone pair may well be the size.
	case len(pairs) == 0 || pairs[0].numbers[0]*pairs[0].numbers[1] == count && (!official || pairs[0].numbers[0] == width):
		return game.Position{}, problem(noMatter, first.tiles[0].from.number)
	case official && spoilt < 0:
		return newBoard(width, width/2, 0)
	case first.endsAtStderrLimit():
		return game.Position{}, problem(stderrCut, first.last().number, 1, count)
	case len(first.doubtful) > 0:
		return game.Position{}, first.doubtful[max(spoilt, 0)].spoilt()
	}
	return game.Position{}, problem(noSize, first.last().number, count)
}

func (b block) last() *line { return b.tiles[len(b.tiles)-1].from }

// endsAtStderrLimit reports whether the tiles, with what the bot printed before them, stop where the official runner
// cuts a turn's stderr.
func (b block) endsAtStderrLimit() bool {
	const kept, oneLine = 4096, 20
	own := len(appendLine(nil, b.pairs[len(b.pairs)-1].numbers...))
	for _, tile := range b.tiles {
		own += len(appendLine(nil, tile.numbers...))
	}
	// On Windows each line had a byte more.
	all := b.last().offset - b.after + len(b.tiles)
	return own <= kept+1 && all >= kept-oneLine && (own+len(b.tiles) >= kept-oneLine || all < kept+kept/4) &&
		(len(b.doubtful) == 0 || b.doubtful[0].from.number > b.last().number)
}

func (r record) spoilt() *Problem { return blame(badTileLine, r.from, r.from.raw) }

func (d *Document) readTurn(pos *game.Position, b block) *Problem {
	turn, count, expected := len(d.Positions)+1, len(b.tiles), len(pos.Tiles)
	matter := b.pairs[len(b.pairs)-1]
	for _, pair := range b.pairs[:len(b.pairs)-1] {
		switch width, height := pair.numbers[0], pair.numbers[1]; {
		case width == pos.Width && height == pos.Height:
		case turn > 1 && fitsBoard(width, height) && width*height == count:
			return problem(twoGames, pair.from.number)
		default:
			d.leaveOut(pair.from)
		}
	}
	switch {
	case count < expected && b.endsAtStderrLimit():
		return problem(stderrCut, b.last().number, turn, count)
	case count < expected && len(b.doubtful) > 0 && len(b.doubtful[0].from.run) < 2*tileLength &&
		(b.doubtful[0].from.number < b.last().number || count+len(b.doubtful) >= expected):
		return b.doubtful[0].spoilt()
	case count < expected:
		return problem(cutShort, b.last().number, turn, count, expected, expected-count)
	case count > expected:
		return problem(extraTiles, b.tiles[expected].from.number, turn, count, pos.Width, pos.Height, expected)
	}
	pos.Matter = [2]int(matter.numbers)
	fault := checkHeadings(*pos, matter.from.number)
	for i := 0; i < count && fault == nil; i++ {
		r := b.tiles[i]
		scrap, owner, robots, recycler := r.numbers[0], r.numbers[1], r.numbers[2], r.numbers[3]
		if owner < -1 || owner > 1 {
			return problem(badOwner, r.from.number, i%pos.Width, i/pos.Width, owner)
		} else if recycler < 0 || recycler > 1 {
			return problem(badRecycler, r.from.number, i%pos.Width, i/pos.Width, recycler)
		}
		side := [...]game.Side{game.Nobody, game.Red, game.Blue}[owner+1]
		fault = d.setTile(pos, i, game.Tile{Scrap: scrap, Owner: side, Robots: robots, Recycler: recycler == 1}, r.from.number)
	}
	return fault
}

// canFollow notices turns that are missing, out of order or another player's: a tile loses at most one scrap a turn,
// and changes hands only under a robot.
func canFollow(previous, next game.Position) bool {
	for i, tile := range next.Tiles {
		before := previous.Tiles[i]
		if lost := before.Scrap - tile.Scrap; lost < 0 || lost > 1 || tile.Scrap > 0 && tile.Owner != before.Owner && tile.Robots == 0 {
			return false
		}
	}
	return true
}
