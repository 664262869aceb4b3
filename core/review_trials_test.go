package core_test

import (
	"flag"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// These trials show that a review is right. docs/review.md has their results on more games.
var (
	trialGames = flag.Int("trial-games", 6, "how many games each trial of the review plays")
	trialSeed  = flag.Int64("trial-seed", 720001, "the first seed of the review's trials")
)

// onTurn plays as usual but for one turn.
func onTurn(turn int, once, usual player) player {
	return func(pos game.Position, side game.Side) string {
		if pos.Turn == turn {
			return once(pos, side)
		}
		return usual(pos, side)
	}
}

func saying(line string) player { return func(game.Position, game.Side) string { return line } }

// The levels meet the same foe on the same maps, since the foe decides how long a game is and how much is at stake.
func TestTrialMeanCostPutsTheLevelsInOrder(t *testing.T) {
	names, weaker := []string{"random", "nearest", "greedy", "best"}, math.Inf(1)
	for _, name := range names {
		var cost, turns float64
		for n := 0; n*len(names) < *trialGames; n++ {
			seed := *trialSeed + int64(n)
			doc := playGame(t, core.Map(seed, core.Standard), level(t, name, 2, seed), level(t, "mcts", 2, seed))
			for _, turn := range reviewOf(t, doc, core.ReviewSettings{Quick: true}).Turns {
				cost, turns = cost+turn.Blue.Cost, turns+1
			}
		}
		if t.Logf("%s loses %.2f tiles a turn", name, cost/turns); cost/turns >= weaker {
			t.Error("that is no less than the level below")
		}
		weaker = cost / turns
	}
}

// afterRecycling gives a line, and then lets both sides wait until the game's last turn or its last recycler.
// It returns what the side's recyclers brought, and the board.
func afterRecycling(t *testing.T, pos game.Position, side game.Side, line string) (matter int, end game.Position) {
	pos.Matter[side] = game.Cost
	if line != "WAIT" {
		matter = game.Cost
	}
	recycling := func(tile game.Tile) bool { return tile.Recycler }
	for ; pos.Turn <= game.LastTurn && (line != "WAIT" || slices.ContainsFunc(pos.Tiles, recycling)); line = "WAIT" {
		pos = playAlone(t, pos, side, line)
		matter += pos.Matter[side] - game.Cost - game.Income
		pos.Matter[side] = game.Cost
	}
	return matter, pos
}

func TestTrialRecyclerFiguresAreWhatTheRulesGive(t *testing.T) {
	sites := 0
	for n := range *trialGames {
		seed, side := *trialSeed+int64(n), game.Side(n%2)
		doc := playGame(t, core.Map(seed, core.Standard), level(t, "greedy", 1, seed), level(t, "greedy", 1, seed+1))
		for i, pos := range doc.Positions[:min(len(doc.Turns), 24)] {
			if i%4 != n%4 {
				continue
			}
			if i/4%3 == 2 {
				// The game's end cuts these recyclers short.
				pos.Turn = game.LastTurn - n%7
			}
			var got []core.RecyclerSite
			for _, site := range evaluationOf(t, pos, core.EvaluateSettings{Side: side, Effort: 1, Stage: quick}).Recyclers {
				slices.SortFunc(site.Grass, func(a, b core.XY) int { return (a[1]-b[1])*pos.Width + a[0] - b[0] })
				got = append(got, core.RecyclerSite{
					X: site.X, Y: site.Y, Matter: site.Matter, Grass: append([]core.XY(nil), site.Grass...),
				})
			}
			want := sitesByTheRules(t, pos, side)
			if sites += len(want); !reflect.DeepEqual(got, want) {
				t.Fatalf("%v gets\n%v\nand the rules give\n%v\non\n%s", side, got, want, core.BoardText(pos))
			}
		}
	}
	if t.Logf("%d sites agree", sites); sites == 0 {
		t.Error("that shows nothing")
	}
}

func sitesByTheRules(t *testing.T, pos game.Position, side game.Side) (sites []core.RecyclerSite) {
	usual, without := afterRecycling(t, pos, side, "WAIT")
	for at, tile := range pos.Tiles {
		if tile.Owner != side || tile.Recycler || tile.Robots > 0 {
			continue
		}
		site := core.RecyclerSite{X: at % pos.Width, Y: at / pos.Width}
		matter, with := afterRecycling(t, pos, side, fmt.Sprintf("BUILD %d %d", site.X, site.Y))
		site.Matter = matter - usual
		for other := range pos.Tiles {
			if with.Tiles[other].Scrap == 0 && without.Tiles[other].Scrap > 0 {
				site.Grass = append(site.Grass, core.XY{other % pos.Width, other / pos.Width})
			}
		}
		sites = append(sites, site)
	}
	return sites
}
