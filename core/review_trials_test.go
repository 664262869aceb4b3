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

func spendingNothing(usual player) player {
	return func(pos game.Position, side game.Side) string {
		commands, _ := game.ParseCommands(usual(pos, side))
		return game.FormatCommands(slices.DeleteFunc(commands, func(c game.Command) bool { return c.Verb != game.Move }))
	}
}

func TestTrialASpoiltTurnIsTheCostliest(t *testing.T) {
	kinds := [3]string{"a pass", "a random turn", "nothing spent"}
	var played, found [len(kinds)]int
	// In a handful of games, a share of 90% would allow no miss at all.
	const leastGames = 48
	for n := range max(*trialGames, leastGames) {
		seed, kind, turn := *trialSeed+int64(n), n%len(kinds), 3+n%8
		best := level(t, "best", 10, seed)
		spoilt := [...]player{saying("WAIT"), level(t, "random", 1, seed), spendingNothing(best)}[kind]
		doc := playUntil(t, core.Map(seed, core.Standard), onTurn(turn, spoilt, best), best, isSealed)
		if len(doc.Turns) < turn || doc.Turns[turn-1].Commands[game.Blue] == best(doc.Positions[turn-1], game.Blue) {
			continue // There was nothing to spoil.
		}
		played[kind]++
		review := reviewOf(t, doc, core.ReviewSettings{})
		if worst := review.Costliest.Blue; len(worst) > 0 && worst[0] == turn {
			found[kind]++
		} else {
			t.Logf("seed %d: %s on turn %d cost %v, and the costliest are %v",
				seed, kinds[kind], turn, review.Turns[turn-1].Blue.Cost, worst)
		}
	}
	t.Logf("found %v of %v: %q", found, played, kinds)
	if all := played[0] + played[1]; all == 0 || 10*(found[0]+found[1]) < 9*all {
		t.Error("under 90% of the passes and random turns are found")
	}
	// Kept matter can be spent a turn later, so another turn often costs more. docs/review.md has the share.
	if 2*found[2] < played[2] {
		t.Error("under half of the turns with nothing spent are found")
	}
}

// The levels meet the same foe on the same maps, since the foe decides how long a game is and how much is at stake.
func TestTrialMeanCostPutsTheLevelsInOrder(t *testing.T) {
	names, weaker := []string{"random", "nearest", "greedy", "best"}, math.Inf(1)
	for _, name := range names {
		var cost, turns float64
		for n := 0; n*len(names) < *trialGames; n++ {
			seed := *trialSeed + int64(n)
			doc := playGame(t, core.Map(seed, core.Standard), level(t, name, 2, seed), level(t, "mcts", 2, seed))
			for _, turn := range reviewOf(t, doc, core.ReviewSettings{}).Turns {
				cost, turns = cost+turn.Blue.Cost, turns+1
			}
		}
		if t.Logf("%s loses %.2f tiles a turn", name, cost/turns); cost/turns >= weaker {
			t.Error("that is no less than the level below")
		}
		weaker = cost / turns
	}
}

func TestTrialTheBetterTurnGainsTiles(t *testing.T) {
	var gained, squares, promised float64
	for n := range *trialGames {
		seed := *trialSeed + int64(n)
		doc := playGame(t, core.Map(seed, core.Standard), level(t, []string{"greedy", "mcts"}[n%2], 1, seed),
			level(t, "mcts", 1, seed+1))
		review := reviewOf(t, doc, core.ReviewSettings{})
		turn := review.Costliest.Blue[0]
		lines, verdict := doc.Turns[turn-1].Commands, review.Turns[turn-1].Blue
		// One game can swing by half the board, whichever turn it began with.
		const playOuts = 4
		var gain float64
		for k := range int64(playOuts) {
			best := level(t, "best", 2, seed+k)
			marginAfter := func(line string) float64 {
				return finalMargin(playGame(t, doc.Positions[turn-1], onTurn(turn, saying(line), best),
					onTurn(turn, saying(lines[game.Red]), best)))
			}
			gain += (marginAfter(verdict.Better) - marginAfter(lines[game.Blue])) / playOuts
		}
		gained, squares, promised = gained+gain, squares+gain*gain, promised+verdict.Cost
	}
	games := float64(*trialGames)
	mean := gained / games
	t.Logf("it gains %.1f ± %.1f tiles (95%%), where the cost said %.1f",
		mean, 1.96*math.Sqrt((squares/games-mean*mean)/(games-1)), promised/games)
	if mean <= 0 {
		t.Error("that is no gain")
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
			for _, site := range evaluationOf(t, pos, core.EvaluateSettings{Side: side, Effort: 1}).Recyclers {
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
