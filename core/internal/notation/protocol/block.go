package protocol

import (
	"math"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

const mostTiles = game.MaxWidth * game.MaxHeight

// block is one turn as it was pasted: the pairs before its tiles, and the doubtful lines among and after them.
type block struct {
	pairs, tiles, doubtful []record
	// after is the offset at which the turn before it ended.
	after int
}

func (b block) matter() record { return b.pairs[len(b.pairs)-1] }

func (b block) lastLine() *text.Line { return b.tiles[len(b.tiles)-1].from }

// splitBlocks stops once there are more turns than a game has.
func splitBlocks(records []record) []block {
	blocks := []block{{}}
	for _, r := range records {
		if len(blocks) > document.MostFrames {
			break
		}
		b := &blocks[len(blocks)-1]
		switch {
		case len(r.numbers) == tileLength:
			b.tiles = append(b.tiles, r)
		case len(r.numbers) == pairLength && len(b.tiles) > 0:
			room := make([]record, 0, min(len(b.tiles), mostTiles))
			blocks = append(blocks, block{pairs: []record{r}, tiles: room, after: b.lastLine().Offset})
		case len(r.numbers) == pairLength:
			b.pairs, b.doubtful = append(b.pairs, r), nil
		case len(b.pairs) > 0 && len(b.doubtful) <= mostTiles:
			b.doubtful = append(b.doubtful, r)
		}
	}
	return blocks
}

func isOfficial(width, height int) bool {
	return width >= game.MaxWidth/2 && width <= game.MaxWidth && height == width/2
}

// officialWidth returns that of the official map with so many tiles, if there is one.
func officialWidth(tiles int) (int, bool) {
	width := int(math.Ceil(math.Sqrt(float64(2 * tiles))))
	height := width / 2
	return width, isOfficial(width, height) && width*height == tiles
}

// emptyBoard has the size that a log's first turn states, or that its tile count implies.
func (b block) emptyBoard() (game.Position, *problem.Problem) {
	if len(b.pairs) > 1 {
		size := b.pairs[len(b.pairs)-2]
		return document.NewBoard(size.numbers[0], size.numbers[1], size.from.Number)
	}
	count := len(b.tiles)
	width, official := officialWidth(count)
	// With no size to count the tiles by, a line that may be one must not be passed over.
	spoilt := slices.IndexFunc(b.doubtful, func(r record) bool { return hasTileShape(r.from) })
	switch {
	case len(b.pairs) == 0 || mayBeSize(b.pairs[0], count):
		return game.Position{}, problem.NoMatter.At(b.tiles[0].from.Number)
	case official && spoilt < 0:
		return document.NewBoard(width, width/2, 0)
	case b.endsAtStderrLimit():
		return game.Position{}, problem.StderrCut.At(b.lastLine().Number, 1, count)
	case len(b.doubtful) > 0:
		return game.Position{}, b.doubtful[max(spoilt, 0)].spoilt()
	}
	return game.Position{}, problem.NoSize.At(b.lastLine().Number, count)
}

// mayBeSize is asked of a lone pair, which is else the matter. On an official map only its own size counts.
func mayBeSize(pair record, tiles int) bool {
	width, height := pair.numbers[0], pair.numbers[1]
	usualWidth, official := officialWidth(tiles)
	return width*height == tiles && (!official || width == usualWidth)
}

// endsAtStderrLimit reports whether the tiles, with what the bot printed before them, stop where the official runner
// cuts a turn's stderr.
func (b block) endsAtStderrLimit() bool {
	const kept, oneLine = 4096, 20
	own := len(appendLine(nil, b.matter().numbers...))
	for _, tile := range b.tiles {
		own += len(appendLine(nil, tile.numbers...))
	}
	returns := len(b.tiles) // On Windows each line had a byte more.
	all := b.lastLine().Offset - b.after + returns
	fillsAlone := own+returns >= kept-oneLine
	reachesLimit := own <= kept+1 && all >= kept-oneLine && (fillsAlone || all < kept+kept/4)
	isUnbroken := len(b.doubtful) == 0 || b.doubtful[0].from.Number > b.lastLine().Number
	return reachesLimit && isUnbroken
}

// checkOtherPairs accounts for the pairs before the matter.
func (b block) checkOtherPairs(doc *document.Document, pos game.Position, turn int) *problem.Problem {
	for _, pair := range b.pairs[:len(b.pairs)-1] {
		width, height := pair.numbers[0], pair.numbers[1]
		if width == pos.Width && height == pos.Height {
			continue
		}
		if turn > 1 && document.FitsBoard(width, height) && width*height == len(b.tiles) {
			return problem.TwoGames.At(pair.from.Number)
		}
		document.LeaveOut(doc, pair.from.Number, pair.from.Raw)
	}
	return nil
}

func (b block) checkCount(pos game.Position, turn int) *problem.Problem {
	count, expected := len(b.tiles), len(pos.Tiles)
	switch {
	case count == expected:
		return nil
	case count > expected:
		return problem.ExtraTiles.At(b.tiles[expected].from.Number, turn, count, pos.Width, pos.Height, expected)
	case b.endsAtStderrLimit():
		return problem.StderrCut.At(b.lastLine().Number, turn, count)
	case b.hasSpoiltTile(expected):
		return b.doubtful[0].spoilt()
	}
	return problem.CutShort.At(b.lastLine().Number, turn, count, expected, expected-count)
}

// hasSpoiltTile reports whether the first doubtful line is likely to be a tile that is missing.
func (b block) hasSpoiltTile(expected int) bool {
	if len(b.doubtful) == 0 || len(b.doubtful[0].from.Run) >= 2*tileLength {
		return false
	}
	isAmongTiles := b.doubtful[0].from.Number < b.lastLine().Number
	return isAmongTiles || len(b.tiles)+len(b.doubtful) >= expected
}
