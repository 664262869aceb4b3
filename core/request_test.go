package core_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
)

func checkRoundTrip(t reporter, pos game.Position, settings core.AnalyzeSettings) core.Analysis {
	solved := analysisOf(t, pos, settings)
	settings.Solver, settings.Assign, settings.Order, settings.Served = "", solved.Assign, "", nil
	again := analysisOf(t, pos, settings)
	plan := func(a core.Analysis) []any {
		routes := slices.Clone(a.Routes)
		for i := range routes {
			routes[i].Pinned = false
		}
		return []any{a.Assign, a.Score, a.Terms, routes, a.Holds, a.Points, a.Commands}
	}
	if want, got := plan(solved), plan(again); !reflect.DeepEqual(got, want) {
		t.Fatalf("%s gives\n%+v\nbut its assignment\n%+v\n%s", solved.Solver, want, got, core.BoardText(pos))
	}
	return solved
}

func TestEverySolversPlanRoundTrips(t *testing.T) {
	positions := append(midGames(t), core.Map(25, core.Standard), core.Map(60, core.Standard))
	for i, pos := range positions {
		for _, solver := range core.Solvers() {
			checkRoundTrip(t, pos, core.AnalyzeSettings{
				Side: game.Side(i % 2), Solver: solver, Search: core.Search{Work: 20000},
			})
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		pos, settings := fixture.Positions(12, 7).Draw(t, "position"), anySettings(t)
		for _, settings.Solver = range core.Solvers() {
			checkRoundTrip(t, pos, settings)
		}
	})
}

// Any part of a plan may be pinned. No solver changes it, and exact, if it has a proof, is as good as any.
func TestSolversKeepWhatIsPinned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos, settings := fixture.Positions(10, 6).Draw(t, "position"), anySettings(t)
		whole := analysisOf(t, pos, settings)
		parts := slices.DeleteFunc(strings.Split(whole.Assign, "; "), func(string) bool {
			return rapid.Bool().Draw(t, "drop")
		})
		settings.Solver, settings.Assign, settings.Search.Work = "", strings.Join(parts, ";")+";", 100000
		alone := analysisOf(t, pos, settings)
		best := whole.Score
		if len(alone.Missed) > 0 {
			best = alone.Score
		}
		for _, settings.Solver = range core.Solvers() {
			a := checkRoundTrip(t, pos, settings)
			checkAssignment(t, pos, settings.Side, a)
			for i, pinned := range alone.Routes {
				got := a.Routes[i]
				if !got.Pinned || got.Assign != pinned.Assign || pinned.Role != "rest" && !slices.Equal(got.Path, pinned.Path) {
					t.Fatalf("%s makes %+v of %+v", a.Solver, got, pinned)
				}
			}
			if a.Optimal && a.Score < best && whole.Solver != "nearest" {
				t.Fatalf("exact proves %v around %q, but %v is possible\n%s", a.Score, settings.Assign, best, core.BoardText(pos))
			}
			best = max(best, a.Score)
		}
	})
}

func TestAnyAssignmentFitsAnyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos, settings := fixture.Positions(6, 4).Draw(t, "position"), anySettings(t)
		const route = `((only )?(spawn |spawn@[23] )?(2x )?[0-6],[0-3]( [0-6],[0-4]){0,3}|(block|rest) [0-6],[0-3]);`
		settings.Assign = rapid.StringMatching("("+route+"){1,12}").Draw(t, "assign")
		a := analysisOf(t, pos, settings)
		for i, pin := range a.Pins {
			routed := slices.ContainsFunc(a.Routes, func(r core.Route) bool { return r.Pinned && r.Assign == pin })
			missed := slices.ContainsFunc(a.Missed, func(m core.Miss) bool { return m.Route == i })
			if !routed && !missed && !strings.HasPrefix(pin, "block") {
				t.Fatalf("%q has neither a route nor a reason", pin)
			}
		}
	})
}

func TestMissesGiveTheirReasons(t *testing.T) {
	const lane, touching = "matter 10 0\n8b1 8 8 8 8 8 8r1", "matter 10 0\n8b1 8b 8r2\n8b1 8 8"
	for _, c := range []struct{ board, assign, want string }{
		{core.BoardText(core.Map(25, core.Standard)), "4,3 6,4 6,7 7,0", "0 (7,0) late 14/8"},
		{lane, "0,0 1,0 2,0", "0 (1,0) notAPoint -1/5"},
		{lane, "0,0 3,0 2,0", "0 (2,0) afterChainEnd -1/4"},
		{lane, "0,0 4,0", "0 (4,0) throughFront 4/2"},
		{lane, "0,0 9,0; 0,9", "0 (9,0) offBoard -1/-1, 1 (0,9) offBoard -1/-1"},
		{lane, "0,0; 0,0 2,0; 6,0", "1 (0,0) noRobot -1/6, 2 (6,0) noRobot -1/0"},
		{lane, "0,0 2,0; spawn 0,0 2,0", "1 (2,0) alreadyCovered 3/4"},
		{lane, "0,0 2,0; spawn 1,0", "1 (1,0) noSpawn -1/5"},
		{lane, "spawn@2 1,0 2,0 3,0; 0,0 2,0", "0 (3,0) late 4/3, 1 (2,0) alreadyCovered 2/4"},
		{lane, "spawn 0,0; spawn 0,0; spawn@40 0,0", "1 (0,0) noMatter -1/6, 2 (0,0) spawnTooLate -1/6"},
		{"8b1 . 8b 8 8 8 8r1", "0,0 3,0", "0 (3,0) unreachable -1/3"},
		{touching, "block 0,0; 0,1 1,0", "0 (0,0) noBlock -1/2, 1 (1,0) late 2/1"},
		{touching, "block 1,0; 0,0 1,0", "1 (1,0) alreadyMine -1/1"},
		{touching, "0,0 1,0; spawn 1,0", ""},
	} {
		var got []string
		for _, m := range analysisOf(t, positionOf(t, c.board), core.AnalyzeSettings{Assign: c.assign}).Missed {
			got = append(got, fmt.Sprintf("%d (%d,%d) %s %d/%d", m.Route, m.X, m.Y, m.Reason, m.Arrival, m.Foe))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%q misses %q, want %q", c.assign, got, c.want)
		}
	}
}

func TestASolverCompletesAPinnedHold(t *testing.T) {
	pos := positionOf(t, "matter 10 0\n8b1 8b 8r2")
	alone := analysisOf(t, pos, core.AnalyzeSettings{Assign: "0,0 1,0"})
	helped := analysisOf(t, pos, core.AnalyzeSettings{Assign: "0,0 1,0", Solver: "greedy"})
	if alone.Holds[0].Status != "short" || helped.Holds[0].Status != "held" || helped.Assign != "0,0 1,0; spawn 1,0" {
		t.Errorf("alone %+v; helped %+v by %q", alone.Holds, helped.Holds, helped.Assign)
	}
}

func TestAnAssignmentIsReadAsPeopleTypeIt(t *testing.T) {
	pos, want := core.Map(25, core.Standard), []string{"4,3 7,3 7,2", "spawn@2 2x 5,3 7,3"}
	for _, text := range []string{
		" 4 , 3   7,3\n7,2 ;; Spawn @ 2 2 x 5,3 7,3 ; ",
		"４，３　７、３　７，２；ｓｐａｗｎ＠２　２×５，３　７，３",
		"(4, 3) → (7, 3) -> (7, 2); 2x spawn@2 (5,3), (7,3)",
	} {
		if got := analysisOf(t, pos, core.AnalyzeSettings{Assign: text}).Pins; !slices.Equal(got, want) {
			t.Errorf("%q is read as %q", text, got)
		}
	}
	for text, code := range map[string]string{
		"4,3 7": "badRouteTile", "4,3,7": "badRouteTile", "4,3 spawn 5,3": "badRouteTile", "4,99999999999": "badRouteTile",
		"fly 4,3": "badRouteWord", "spawn@0 4,3": "badRouteWord", "4 3": "badRouteWord", "spawn block 4,3": "badRouteWord",
		"spawn": "routeNoTile", "block 4,3 5,3": "routeOneTile", strings.Repeat("4,3 ", 30000): "assignLimit",
	} {
		var problem *core.Problem
		_, err := core.Analyze(pos, core.AnalyzeSettings{Assign: text})
		if !errors.As(err, &problem) || problem.Code != code {
			t.Errorf("%.20q gives %v, want %s", text, err, code)
		}
	}
}

func TestNearestIsSteppedThroughInAnyOrder(t *testing.T) {
	pos := core.Map(25, core.Standard)
	free := analysisOf(t, pos, core.AnalyzeSettings{Solver: "nearest"})
	settings := core.AnalyzeSettings{Order: "7,0 0,0 7,1 7,0", WithRival: true}
	whole := analysisOf(t, pos, settings)
	if whole.Solver != "nearest" || len(whole.Queue) != len(free.Queue) ||
		!slices.Equal(whole.Queue[:2], []core.XY{{7, 0}, {7, 1}}) {
		t.Errorf("%s serves %v", whole.Solver, whole.Queue)
	}
	if len(whole.Missed) != 1 || whole.Missed[0].Reason != "notAPoint" || whole.Rival.Score != free.Score ||
		whole.Assign == free.Assign {
		t.Errorf("it misses %+v with %q, beside %+v", whole.Missed, whole.Assign, whole.Rival)
	}
	for served := range len(whole.Queue) + 1 {
		settings.Served = &served
		step := checkRoundTrip(t, pos, settings)
		for i, point := range step.Points {
			reached := slices.Contains(whole.Queue[:served], core.XY{point.X, point.Y}) && whole.Points[i].Status == "covered"
			if (point.Status == "covered") != reached {
				t.Errorf("after %d points, %+v", served, point)
			}
		}
		if !slices.Equal(step.Queue, whole.Queue) || served == 0 && step.Assign != "none" ||
			served == len(whole.Queue) && step.Assign != whole.Assign {
			t.Errorf("after %d points: %q of %v", served, step.Assign, step.Queue)
		}
	}
}
