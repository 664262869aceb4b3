package endgame

import (
	"math/rand/v2"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// bruteForce asks whether a side can make sure of a lead, even if the foe sees its orders before answering them.
type bruteForce struct {
	side   game.Side
	lead   int
	known  map[rules.State]bool
	engine rules.Engine
}

// isTheResult reports whether each side can make sure of the same lead for Blue.
func isTheResult(s *rules.State, lead int) bool {
	return canMakeSure(s, game.Blue, lead) && canMakeSure(s, game.Red, -lead)
}

func canMakeSure(s *rules.State, side game.Side, lead int) bool {
	b := bruteForce{side: side, lead: lead, known: map[rules.State]bool{}}
	return b.holds(s)
}

func (b *bruteForce) holds(s *rules.State) bool {
	if s.Ending() != "" {
		return s.Owned[b.side].Count()-s.Owned[b.side.Other()].Count() >= b.lead
	}
	holds, known := b.known[*s]
	if known {
		return holds
	}
	answers := allOrders(s, b.side.Other())
	for _, own := range allOrders(s, b.side) {
		if holds = b.holdsAgainstAll(s, own, answers); holds {
			break
		}
	}
	b.known[*s] = holds
	return holds
}

func (b *bruteForce) holdsAgainstAll(s *rules.State, own rules.Orders, answers []rules.Orders) bool {
	for _, answer := range answers {
		var both [2]*rules.Orders
		both[b.side], both[b.side.Other()] = &own, &answer
		next := *s
		b.engine.Play(&next, both[game.Blue], both[game.Red])
		if !b.holds(&next) {
			return false
		}
	}
	return true
}

// allOrders lists every way to spend a side's matter, with every way to move its robots.
func allOrders(s *rules.State, side game.Side) (all []rules.Orders) {
	var robots []grid.Cell
	for _, c := range s.Army(side).Cells() {
		for range s.Robots[c] {
			robots = append(robots, c)
		}
	}
	sites := s.Owned[side].Minus(s.Recyclers).Cells()
	for _, orders := range allPurchases(s, sites, s.Matter[side]/game.Cost) {
		for _, orders.Steps = range allSteps(s, robots, 0) {
			all = append(all, orders)
		}
	}
	return all
}

func allPurchases(s *rules.State, sites []grid.Cell, funds int) (all []rules.Orders) {
	if len(sites) == 0 || funds == 0 {
		return []rules.Orders{{}}
	}
	c := sites[0]
	for count := range funds + 1 {
		for _, rest := range allPurchases(s, sites[1:], funds-count) {
			if count > 0 {
				rest.Spawns = append([]rules.Batch{{From: c, To: c, Count: int32(count)}}, rest.Spawns...)
			}
			all = append(all, rest)
		}
	}
	if s.Robots[c] == 0 {
		for _, rest := range allPurchases(s, sites[1:], funds-1) {
			rest.Builds = append([]grid.Cell{c}, rest.Builds...)
			all = append(all, rest)
		}
	}
	return all
}

// allSteps gives each robot a step. Robots of one stack are alike, so each takes no earlier way than the last.
func allSteps(s *rules.State, robots []grid.Cell, firstWay int) (all [][]rules.Batch) {
	if len(robots) == 0 {
		return [][]rules.Batch{nil}
	}
	from := robots[0]
	for way, to := range grid.Only(from).Around(s.Walkable()).Cells() {
		if way < firstWay {
			continue
		}
		nextWay := 0
		if len(robots) > 1 && robots[1] == from {
			nextWay = way
		}
		for _, rest := range allSteps(s, robots[1:], nextWay) {
			all = append(all, append([]rules.Batch{{From: from, To: to, Count: 1}}, rest...))
		}
	}
	return all
}

// tinyBoard has up to eight tiles with little scrap, and a few turns to go.
func tinyBoard(random *rand.Rand, mostTurns int) game.Position {
	size := [][2]int{{4, 2}, {3, 2}, {6, 1}, {4, 1}}[random.IntN(4)]
	pos, _ := game.NewPosition(size[0], size[1]) // The size is valid.
	pos.Turn = game.LastTurn - random.IntN(mostTurns)
	pos.Countdown = []int{1, 2, 19, 19}[random.IntN(4)]
	pos.Matter = [2]int{10 * random.IntN(2), 10 * random.IntN(3)}
	for i := range pos.Tiles {
		tile := game.Tile{Scrap: []int{0, 0, 1, 1, 1, 2, 3, 8}[random.IntN(8)], Owner: game.Nobody}
		if tile.Scrap > 0 && random.IntN(3) > 0 {
			tile.Owner = game.Side(2 * (i % pos.Width) / pos.Width)
			content := random.IntN(4)
			tile.Recycler = content == 0
			if content == 1 {
				tile.Robots = 1
			}
		}
		pos.Tiles[i] = tile
	}
	return pos
}
