package main

import (
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// ideasFor returns turns of the themes that are wanted, which greedy overlooks. It makes no search, so most positions
// are passed over at little cost.
func ideasFor(pos game.Position, wants func(...theme) bool) (ideas []orders) {
	f := frontOf(pos)
	if wants(seal) {
		ideas = append(ideas, walls(pos, f)...)
	}
	for _, build := range buildsOn(f.State.BuildSites(game.Blue)) {
		if idea := (orders{build}); leadOf(frontOf(built(pos, idea))) > 0 && wants(roleOf(pos, idea, 0)) {
			ideas = append(ideas, idea)
		}
	}
	if wants(hold) && leadOf(f) >= 0 {
		ideas = append(ideas, holds(f.State)...)
	}
	if len(ideas) == 0 {
		return nil
	}
	plain := orders(must(game.ParseCommands(greedy(pos))))
	return slices.DeleteFunc(ideas, func(idea orders) bool {
		if tile := targetOf(idea[0]); idea[0].Verb != game.Build {
			return robotsOn(pos, tile, plain) >= robotsOn(pos, tile, idea)
		}
		return slices.Equal(idea, plain.builds())
	})
}

// walls returns the recyclers that seal a win, if any do.
func walls(pos game.Position, f *front.Front) []orders {
	proof := endgame.Prove(f)
	if wall := proof.WallToPlay(game.Blue); wall != nil && !wall.Builds.Empty() && seals(pos, buildsOn(wall.Builds)) {
		return []orders{buildsOn(wall.Builds)}
	}
	return nil
}

// holds returns a way to hold each tile that Red can attack with more robots than are on it.
func holds(s *rules.State) (ideas []orders) {
	for _, tile := range s.Owned[game.Blue].And(s.Walkable()).Cells() {
		if idea := gathering(s, tile, s.RobotsBeside(tile, game.Red)); len(idea) > 0 {
			ideas = append(ideas, idea)
		}
	}
	return ideas
}

func buildsOn(sites grid.Set) (builds orders) {
	for _, c := range sites.Cells() {
		builds = append(builds, game.Command{Verb: game.Build, X: c.X(), Y: c.Y()})
	}
	return builds
}

// gathering brings Blue's robots on a tile up to a number, by a spawn and then from beside it. It is nil if it cannot.
func gathering(s *rules.State, tile grid.Cell, wanted int) (turn orders) {
	short := wanted - int(s.Robots[tile])
	if count := min(short, s.Matter[game.Blue]/game.Cost); count > 0 {
		turn, short = append(turn, game.Command{Verb: game.Spawn, Count: count, X: tile.X(), Y: tile.Y()}), short-count
	}
	for _, c := range grid.Only(tile).Around(s.Army(game.Blue)).Minus(grid.Only(tile)).Cells() {
		if count := min(short, int(s.Robots[c])); count > 0 {
			move := game.Command{Verb: game.Move, Count: count, X: c.X(), Y: c.Y(), ToX: tile.X(), ToY: tile.Y()}
			turn, short = append(turn, move), short-count
		}
	}
	if short > 0 {
		return nil
	}
	return turn
}
