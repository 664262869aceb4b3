package notation

import (
	"cmp"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

const (
	megabyte = 1 << 20
	// MaxBytes is the size of the largest file that Read takes.
	MaxBytes = 32 * megabyte
	// maxTurn leaves room for a what-if that is played on past the end.
	maxTurn = 999
	// These bound the memory and the time that text takes. A whole game on the largest board has 58,000 lines, or
	// 406,000 words, which may be all on one line or each on its own.
	maxLines, maxWords, maxLineWords, maxMarginParts = 500_000, 3_000_000, 1_000_000, 400_000
	// These bound what encoding/json is handed. A replay has some thousands of values.
	maxDepth, maxReplayValues, maxStudyValues = 100, 200_000, 1_000_000
	// A move with no view to say where it went takes a search for its path. These are 500 and 75 a side on each of 200 turns.
	maxCommands, maxMoves = 200_000, 30_000
)

// checkRange is for a wording that names the value and then its limit.
func checkRange(w wording, line, value, least, most int) *Problem {
	if value < least || value > most {
		return problem(w, line, value, most)
	}
	return nil
}

func checkCommands(lines []string, searched bool) *Problem {
	if all := strings.Join(lines, ";"); strings.Count(all, ";") > maxCommands || searched && strings.Count(all, "MOVE")+strings.Count(all, "WARP") > maxMoves {
		return problem(commandsLimit, 0, maxCommands, maxMoves)
	}
	return nil
}

func fitsBoard(width, height int) bool {
	return width >= 1 && width <= game.MaxWidth && height >= 1 && height <= game.MaxHeight
}

// newBoard checks the size before anything is allocated.
func newBoard(width, height, line int) (game.Position, *Problem) {
	pos, err := game.NewPosition(width, height)
	if err != nil {
		return pos, problem(sizeLimit, line, width, height, game.MaxWidth, game.MaxHeight)
	}
	return pos, nil
}

// checkHeadings holds a position's matter, turn and countdown to their limits.
func checkHeadings(pos game.Position, line int) *Problem {
	return cmp.Or(checkRange(matterLimit, line, pos.Matter[game.Blue], 0, game.MaxMatter), checkRange(matterLimit, line, pos.Matter[game.Red], 0, game.MaxMatter),
		checkRange(turnRange, line, pos.Turn, 1, maxTurn), checkRange(countdownRange, line, pos.Countdown, 0, game.FullCountdown))
}

// setTile refuses a tile that is past a limit, and mends one that is impossible.
func (d *Document) setTile(pos *game.Position, index int, tile game.Tile, line int) *Problem {
	x, y := index%pos.Width, index/pos.Width
	occupied := tile.Robots > 0 || tile.Recycler
	switch {
	case tile.Scrap < 0 || tile.Scrap > game.MaxScrap:
		return problem(scrapLimit, line, x, y, tile.Scrap, game.MaxScrap)
	case tile.Robots < 0 || tile.Robots > game.MaxRobots:
		return problem(robotsLimit, line, x, y, tile.Robots, game.MaxRobots)
	case tile.Scrap == 0 && (occupied || tile.Owner != game.Nobody):
		d.warn(problem(mendedGrass, line, x, y))
		tile = game.Tile{Owner: game.Nobody}
	case tile.Owner == game.Nobody && occupied:
		d.warn(problem(mendedUnowned, line, x, y))
		tile.Robots, tile.Recycler = 0, false
	case tile.Recycler && tile.Robots > 0:
		d.warn(problem(mendedCrowded, line, x, y))
		tile.Robots = 0
	}
	pos.Tiles[index] = tile
	return nil
}
