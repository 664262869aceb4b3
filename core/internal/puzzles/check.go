package main

import (
	"fmt"
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// check asks as the page does whether a puzzle's answer solves it, and that no plain try does.
func (p *puzzle) check() error {
	pos := must(must(core.Read([]byte(p.Board))).Position(1))
	if fresh := newPuzzle(p.Theme, pos); fresh.ID != p.ID || fresh.Tiles != p.Tiles || fresh.Matter != p.Matter {
		return fmt.Errorf("its board has the id %s, tiles %v and matter %v", fresh.ID, fresh.Tiles, fresh.Matter)
	}
	solves, plain := p.examiner(pos)
	if !solves(p.Answer) {
		return fmt.Errorf("its answer %q is refused", p.Answer)
	}
	if i := slices.IndexFunc(plain, solves); i >= 0 {
		return fmt.Errorf("the plain try %q solves it", plain[i])
	}
	return nil
}

// examiner returns the page's test of a try, and the plain tries. One of those is to do nothing.
func (p *puzzle) examiner(pos game.Position) (solves func(string) bool, plain []string) {
	switch p.Theme {
	case race, chain:
		by := func(solver string) string { return solve(pos, p.Theme, solver, core.Search{}).Assign }
		secures := func(routes string) bool { return securedBy(pos, p.Theme, routes) >= p.Target }
		return secures, []string{"none", by("nearest"), by("greedy")}
	case farm:
		sites := sitesOf(pos)
		return func(line string) bool { return earnedBy(line, sites) >= p.Target }, plainTurns(pos)
	default:
		judge := must(core.NewJudge(pos, 0))
		return func(line string) bool {
			return must(judge.Evaluate(core.EvaluateSettings{Commands: line, NoRecyclers: true})).Verdict.Became == "win"
		}, plainTurns(pos)
	}
}
