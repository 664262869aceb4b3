package core_test

import (
	"math"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

func TestImprovementsRiseToTheAnswer(t *testing.T) {
	pos := core.Map(60, core.Standard)
	for _, solver := range core.Solvers() {
		a := analysisOf(t, pos, core.AnalyzeSettings{Solver: solver, Search: core.Search{Trace: true}})
		last := core.Analysis{Score: math.Inf(-1)}
		for _, step := range a.Improvements {
			if step.Score <= last.Score || step.Work < last.Work {
				t.Errorf("%s: score %v at work %d follows %v at %d", solver, step.Score, step.Work, last.Score, last.Work)
			}
			checkAssignment(t, pos, game.Blue, step)
			last = step
		}
		if last.Score != a.Score {
			t.Errorf("%s ends on %v but answers %v", solver, last.Score, a.Score)
		}
	}
}

func TestDearMatterStopsSpawns(t *testing.T) {
	a := analysisOf(t, core.Map(60, core.Standard), core.AnalyzeSettings{
		Solver: "exact", Weights: map[string]float64{"matter": -100},
	})
	if !a.Optimal || a.Summary.Secured != 4 {
		t.Errorf("secures %d (optimal: %v), want the 4 that chains alone can", a.Summary.Secured, a.Optimal)
	}
}

func TestRoutesByHandAreScoredLikeASolver(t *testing.T) {
	pos := core.Map(60, core.Standard)
	solved := analysisOf(t, pos, core.AnalyzeSettings{Solver: "nearest"})
	var routes []string
	for _, route := range solved.Routes {
		if route.Role == "race" {
			routes = append(routes, route.Assign)
		}
	}
	got := analysisOf(t, pos, core.AnalyzeSettings{Assign: strings.Join(routes, ";"), NoLate: true})
	if got.Score != solved.Score || got.Solver != "manual" {
		t.Errorf("%s scores %v, want %v", got.Solver, got.Score, solved.Score)
	}
}

func TestPlainSearchMissesGrassThatComesLate(t *testing.T) {
	pos := positionOf(t, "9 9 9 9 2 9\n. . . . 9b* .")
	to := analysisOf(t, pos, core.AnalyzeSettings{To: &core.XY{5, 0}, PlainSearch: true}).To
	if to.Plain[0][0] != 5 || to.Distance[0][0] != -1 || to.Distance[0][3] != 2 {
		t.Errorf("plain %v, exact %v", to.Plain[0], to.Distance[0])
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	for want, settings := range map[string]core.AnalyzeSettings{
		`no solver "best"`:      {Solver: "best"},
		"neither blue nor red":  {Side: game.Nobody},
		"(16, 0) is off":        {To: &core.XY{16, 0}},
		`no term "luck"`:        {Weights: map[string]float64{"luck": 1}},
		"weight of matter is 1": {Weights: map[string]float64{"matter": 1}},
		"the work is -1":        {Search: core.Search{Work: -1}},
		"temperature is NaN":    {Search: core.Search{Temperature: math.NaN()}},
	} {
		if _, err := core.Analyze(core.Map(25, core.Standard), settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
