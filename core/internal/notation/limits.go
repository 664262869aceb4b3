package notation

import "github.com/scrapline/scrapline/core/game"

const (
	megabyte = 1 << 20
	// MaxBytes is the size of the largest file that Read takes.
	MaxBytes = 32 * megabyte
	// maxTurn leaves room for a what-if that is played on past the end.
	maxTurn = 999
)

// newBoard checks the size before anything is allocated.
func newBoard(width, height, line int) (game.Position, *Problem) {
	pos, err := game.NewPosition(width, height)
	if err != nil {
		return pos, problem(sizeLimit, line, width, height, game.MaxWidth, game.MaxHeight)
	}
	return pos, nil
}

func setMatter(pos *game.Position, blue, red, line int) *Problem {
	pos.Matter = [2]int{blue, red}
	for _, matter := range pos.Matter {
		if matter < 0 || matter > game.MaxMatter {
			return problem(matterLimit, line, matter, game.MaxMatter)
		}
	}
	return nil
}

func setTurn(pos *game.Position, turn, line int) *Problem {
	if turn < 1 || turn > maxTurn {
		return problem(turnRange, line, turn, maxTurn)
	}
	pos.Turn = turn
	return nil
}

func setCountdown(pos *game.Position, countdown, line int) *Problem {
	if countdown < 0 || countdown > game.FullCountdown {
		return problem(countdownRange, line, countdown, game.FullCountdown)
	}
	pos.Countdown = countdown
	return nil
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
