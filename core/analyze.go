package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Analyze applies the method to a position. The same position and settings always give the same answer.
func Analyze(pos game.Position, settings AnalyzeSettings) (Analysis, error) {
	if err := checkAnalysis(pos, settings); err != nil {
		return Analysis{}, err
	}
	var f front.Front
	f.Reset(rules.Load(pos), settings.Side)
	steps := assign.Steps{Chains: !settings.NoChains, Spawns: !settings.NoSpawns, Late: !settings.NoLate}
	weights, err := weightsOf(settings.Weights)
	if err != nil {
		return Analysis{}, err
	}
	var problem assign.Problem
	problem.Reset(&f, &f.Forecast, steps, weights)
	problem.Supply(&f.State.Robots, pos.Matter[settings.Side])
	problem.AddHolds()
	analysis, err := solve(&problem, settings)
	if err != nil {
		return Analysis{}, err
	}
	if tiles, proved := endgame.Sealed(&f); proved {
		analysis.Final = &Scores{Me: tiles[f.Side], Foe: tiles[f.Side.Other()]}
	}
	if settings.ChainGraph {
		analysis.Chains = describeChains(&f)
	}
	if to := settings.To; to != nil {
		analysis.To = describeDistances(&f, *to, settings.PlainSearch)
	}
	if settings.WithRival {
		analysis.Rival, err = rivalOf(pos, settings)
	}
	return analysis, err
}

func rivalOf(pos game.Position, settings AnalyzeSettings) (*Rival, error) {
	settings.Search.Trace = false
	free, err := Analyze(pos, AnalyzeSettings{
		Side: settings.Side, Solver: solverOf(settings), Weights: settings.Weights, Search: settings.Search,
		NoChains: settings.NoChains, NoSpawns: settings.NoSpawns, NoLate: settings.NoLate,
	})
	return &Rival{Solver: free.Solver, Score: free.Score, Terms: free.Terms, Summary: free.Summary}, err
}

func checkAnalysis(pos game.Position, settings AnalyzeSettings) error {
	if err := checkSeat(pos, settings.Side); err != nil {
		return err
	}
	if !slices.Contains(Solvers(), solverOf(settings)) {
		return fmt.Errorf("there is no solver %q; the solvers are %s", settings.Solver, strings.Join(Solvers(), ", "))
	}
	if at := settings.To; at != nil && (at[0] < 0 || at[0] >= pos.Width || at[1] < 0 || at[1] >= pos.Height) {
		return fmt.Errorf("tile (%d, %d) is off the %d × %d board", at[0], at[1], pos.Width, pos.Height)
	}
	return checkSearch(settings.Search)
}

func checkSeat(pos game.Position, side game.Side) error {
	if side != game.Blue && side != game.Red {
		return fmt.Errorf("side %d is neither blue nor red", int(side))
	}
	return pos.Validate()
}
