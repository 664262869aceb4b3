package main

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// What the page says of a theme must be true of every puzzle that has it. These are the tests.

// themeOf names what an answer does, and where. That is what its key order does: one without which it clearly fails.
// The theme is empty if the answer has no such order.
func themeOf(answer orders, t trial) (theme, grid.Cell) {
	pos := t.pos
	// The rarer themes come first.
	for _, candidate := range []theme{cut, hold, seal, block} {
		if candidate == seal && len(answer) > 0 && seals(pos, answer) {
			return seal, targetOf(answer[0])
		}
		for i, order := range answer {
			if roleOf(pos, answer, i) == candidate && t.refuses(answer.without(i).String()) {
				return candidate, targetOf(order)
			}
		}
	}
	return "", grid.Outside
}

func targetOf(order game.Command) grid.Cell {
	if order.Verb == game.Move {
		return grid.At(order.ToX, order.ToY)
	}
	return grid.At(order.X, order.Y)
}

// seals reports whether an answer is recyclers alone, after which the sides cannot meet and Blue counts more.
func seals(pos game.Position, answer orders) bool {
	if len(answer.builds()) < len(answer) {
		return false
	}
	tiles, counted := endgame.Sealed(frontOf(built(pos, answer)))
	return counted && tiles[game.Blue] > tiles[game.Red]
}

func roleOf(pos game.Position, answer orders, i int) theme {
	s, tile := rules.Load(pos), targetOf(answer[i])
	threat := s.RobotsBeside(tile, game.Red)
	switch isBuild := answer[i].Verb == game.Build; {
	case !isBuild && s.Owner(tile) == game.Blue && int(s.Robots[tile]) < threat && robotsOn(pos, tile, answer) >= threat:
		return hold
	case !isBuild:
		return ""
	case cutsOff(built(pos, answer.without(i)), answer[i]):
		return cut
	case threat > 0:
		return block
	default:
		return ""
	}
}

// robotsOn counts Blue's on a tile after some orders, before any fight.
func robotsOn(pos game.Position, tile grid.Cell, turn orders) int {
	count := pos.At(tile.X(), tile.Y()).Robots
	for _, order := range turn {
		if targetOf(order) == tile {
			count += order.Count
		} else if grid.At(order.X, order.Y) == tile {
			count -= order.Count
		}
	}
	return count
}

// cutsOff reports whether the grass around a recycler keeps Red from land that lasts, and that it could reach if only
// the recycler's own tile were gone.
func cutsOff(pos game.Position, build game.Command) bool {
	const leastLand = 2
	holed := pos.Clone()
	*holed.At(build.X, build.Y) = game.Tile{Owner: game.Nobody}
	before, after := frontOf(holed), frontOf(built(pos, orders{build}))
	return before.Foe.Reached().Minus(*after.Foe.Reached()).And(after.Forecast.Lasting).Count() >= leastLand
}

// built is a position with a turn's recyclers standing on it.
func built(pos game.Position, turn orders) game.Position {
	pos = pos.Clone()
	for _, order := range turn {
		if order.Verb == game.Build {
			pos.At(order.X, order.Y).Recycler = true
			pos.Matter[game.Blue] -= game.Cost
		}
	}
	return pos
}
