package document

import (
	"cmp"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

const (
	// MaxTurn leaves room for a what-if that is played on past the end.
	MaxTurn = 999
	// MostFrames is one more than a game has, counting its opening and an end screen.
	MostFrames = game.LastTurn + 3
	// MaxCommands is 500 a side on each of 200 turns.
	MaxCommands = 200_000
	// MaxMoves is 75 a side on each of 200 turns. A move with no view to say where it went takes a search for its path.
	MaxMoves = 30_000
)

// CheckCommands holds a game's lines to the limits. Moves count only if their paths must be searched for.
func CheckCommands(lines []string, searched bool) *problem.Problem {
	commands, moves := 0, 0
	for _, line := range lines {
		commands += strings.Count(line, ";") + 1
		moves += strings.Count(line, "MOVE") + strings.Count(line, "WARP")
	}
	if commands > MaxCommands || searched && moves > MaxMoves {
		return problem.CommandsLimit.New(MaxCommands, MaxMoves)
	}
	return nil
}

// FitsBoard reports whether a board may have a size.
func FitsBoard(width, height int) bool {
	return width >= 1 && width <= game.MaxWidth && height >= 1 && height <= game.MaxHeight
}

// NewBoard checks the size before anything is allocated.
func NewBoard(width, height, line int) (game.Position, *problem.Problem) {
	pos, err := game.NewPosition(width, height)
	if err != nil {
		return pos, problem.SizeLimit.At(line, width, height, game.MaxWidth, game.MaxHeight)
	}
	return pos, nil
}

// CheckHeadings holds a position's matter, turn and countdown to their limits.
func CheckHeadings(pos game.Position, line int) *problem.Problem {
	check := func(w problem.Wording, value, least, most int) *problem.Problem {
		if value < least || value > most {
			return w.At(line, value, most)
		}
		return nil
	}
	return cmp.Or(
		check(problem.MatterLimit, pos.Matter[game.Blue], 0, game.MaxMatter),
		check(problem.MatterLimit, pos.Matter[game.Red], 0, game.MaxMatter),
		check(problem.TurnRange, pos.Turn, 1, MaxTurn),
		check(problem.CountdownRange, pos.Countdown, 0, game.FullCountdown),
	)
}

// SetTile refuses a tile that is past a limit, and mends one that is impossible.
func SetTile(d *Document, pos *game.Position, index int, tile game.Tile, line int) *problem.Problem {
	x, y := index%pos.Width, index/pos.Width
	occupied := tile.Robots > 0 || tile.Recycler
	switch {
	case tile.Scrap < 0 || tile.Scrap > game.MaxScrap:
		return problem.ScrapLimit.At(line, x, y, tile.Scrap, game.MaxScrap)
	case tile.Robots < 0 || tile.Robots > game.MaxRobots:
		return problem.RobotsLimit.At(line, x, y, tile.Robots, game.MaxRobots)
	case tile.Scrap == 0 && (occupied || tile.Owner != game.Nobody):
		Warn(d, problem.MendedGrass.At(line, x, y))
		tile = game.Tile{Owner: game.Nobody}
	case tile.Owner == game.Nobody && occupied:
		Warn(d, problem.MendedUnowned.At(line, x, y))
		tile.Robots, tile.Recycler = 0, false
	case tile.Recycler && tile.Robots > 0:
		Warn(d, problem.MendedCrowded.At(line, x, y))
		tile.Robots = 0
	}
	pos.Tiles[index] = tile
	return nil
}
