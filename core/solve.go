package core

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/dice"
)

const (
	defaultSolver = "random"
	manual        = "manual"
	// defaultWork takes about 1 ms. Searches are bounded by work, not by the clock, so that their answers repeat.
	defaultWork        = 200_000
	defaultTemperature = 1
	maxWeight          = 1000
)

// Solvers lists the names that AnalyzeSettings.Solver accepts.
func Solvers() []string {
	return []string{"nearest", "greedy", "random", "climb", "anneal", "beam", "exact"}
}

// solverOf returns the name of the solver that the settings ask for or imply.
func solverOf(settings AnalyzeSettings) string {
	if settings.Solver == "" && (strings.TrimSpace(settings.Order) != "" || settings.Served != nil) {
		return "nearest"
	}
	return cmp.Or(settings.Solver, defaultSolver)
}

func solve(problem *assign.Problem, settings AnalyzeSettings) (Analysis, error) {
	asked, err := requestOf(settings, problem.Front.State)
	if err != nil {
		return Analysis{}, err
	}
	describe := func(plan *assign.Plan) Analysis {
		analysis := describeFront(problem.Front)
		analysis.Solver, analysis.Queue = asked.solver, []XY{}
		analysis.describeAssignment(problem, plan, asked)
		return analysis
	}
	solver := assign.Solver{Dice: dice.Dice(settings.Search.Seed), Noise: settings.Search.Noise}
	if len(asked.routes) > 0 {
		problem.Pin(asked.missions())
	}
	var improvements []Analysis
	if settings.Search.Trace {
		solver.OnImprove = func(plan *assign.Plan) { improvements = append(improvements, describe(plan)) }
	}
	var analysis Analysis
	switch asked.solver {
	case manual:
		analysis = describe(solver.Pinned(problem))
	case "nearest":
		plan, queue := solver.Nearest(problem, asked.cellsOf(asked.order), asked.served)
		analysis = describe(plan)
		analysis.Queue = tilesOf(queue)
	default:
		plan, limit := runNamed(&solver, problem, asked.solver, settings.Search)
		analysis = describe(plan)
		analysis.Optimal, analysis.Limit = limit == assign.Proved, limitNames[limit]
	}
	analysis.Improvements = improvements
	return analysis, nil
}

var limitNames = map[assign.Limit]string{assign.OutOfWork: "work", assign.OutOfMemory: "memory"}

func runNamed(solver *assign.Solver, problem *assign.Problem, name string, tuning Search) (*assign.Plan, assign.Limit) {
	if name == "exact" {
		return solver.Solve(problem, cmp.Or(tuning.Work, assign.ProofWork), (*assign.Solver).Exact)
	}
	return solver.Solve(problem, cmp.Or(tuning.Work, defaultWork),
		func(s *assign.Solver, p *assign.Problem, work int) (*assign.Plan, assign.Limit) {
			switch name {
			case "greedy":
				return s.Greedy(p), assign.Unproved
			case "climb":
				return s.Climb(p, work), assign.Unproved
			case "anneal":
				return s.Anneal(p, work, inWeight(cmp.Or(tuning.Temperature, defaultTemperature))), assign.Unproved
			case "beam":
				return s.Beam(p, work, tuning.Width), assign.Unproved
			default:
				return s.Random(p, work), assign.Unproved
			}
		})
}

func checkSearch(tuning Search) error {
	for _, setting := range []struct {
		name        string
		value, most float64
	}{
		{"work", float64(tuning.Work), 1e9},
		{"noise", float64(tuning.Noise), 100},
		{"temperature", tuning.Temperature, maxWeight},
		{"beam width", float64(tuning.Width), assign.MaxWidth},
	} {
		if math.IsNaN(setting.value) || setting.value < 0 || setting.value > setting.most {
			return fmt.Errorf("the %s is %v; the range is 0 to %.0f", setting.name, setting.value, setting.most)
		}
	}
	return nil
}

func inWeight(points float64) int { return int(math.Round(points * assign.WeightUnit)) }

func weightsOf(named map[string]float64) (assign.Tally, error) {
	weights := assign.DefaultWeights
	for _, name := range slices.Sorted(maps.Keys(named)) {
		term, least, most := slices.Index(assign.TermNames[:], name), 0.0, float64(maxWeight)
		if term < 0 {
			return weights, fmt.Errorf("there is no term %q; the terms are %s", name, strings.Join(assign.TermNames[:], ", "))
		}
		if assign.Term(term) == assign.Matter {
			least, most = -maxWeight, 0
		}
		if weight := named[name]; math.IsNaN(weight) || weight < least || weight > most {
			return weights, fmt.Errorf("the weight of %s is %v; the range is %v to %v", name, weight, least, most)
		}
		weights[term] = inWeight(named[name])
	}
	return weights, nil
}
