package review

import (
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// mendBuilds looks at the recyclers that only one of the turns has.
func (c *comparison) mendBuilds() {
	played, better := c.played.Sites(), c.better.Sites()
	for _, site := range played.Minus(better).Cells() {
		c.try(c.played.WithoutBuild(site), func() Fault { return c.harmOf(site) })
	}
	all := c.played
	for _, site := range better.Minus(played).Cells() {
		all = all.WithBuild(&c.fronts[c.side], site)
	}
	if all != c.played && c.fronts[c.side].CanMeet() && !c.frontWith(better).CanMeet() && c.frontWith(played).CanMeet() {
		c.try(all, func() Fault {
			first := better.Minus(played)
			return faultOn(MissedSeal, first.Pop(), better.Count(), better)
		})
	}
	for _, site := range better.Minus(played).Cells() {
		c.try(c.played.WithBuild(&c.fronts[c.side], site), func() Fault { return c.useOf(site) })
	}
}

// frontWith is the side's view once some recyclers stand.
func (c *comparison) frontWith(sites grid.Set) *front.Front {
	built := *c.state
	built.Recyclers.Join(&sites)
	var f front.Front
	f.Reset(&built, c.side)
	return &f
}

// harmOf says what is wrong with a recycler that was built.
func (c *comparison) harmOf(site grid.Cell) Fault {
	before, after := &c.fronts[c.side], c.frontWith(grid.Only(site))
	own := before.Mine.Or(c.state.Owned[c.side]).And(before.Forecast.Lasting)
	eaten := own.Minus(after.Forecast.Lasting)
	switch cutOff := own.Minus(eaten).Minus(*after.Me.Reached()); {
	case !cutOff.Empty():
		return faultOn(CutsOff, site, cutOff.Count(), cutOff)
	case eaten.Count() > 1:
		return faultOn(EatsLand, site, eaten.Count(), eaten)
	default:
		return faultOn(PoorBuild, site, c.yield(c.side, site).Matter, grid.Set{})
	}
}

// useOf says what a recycler that was not built would have done.
func (c *comparison) useOf(site grid.Cell) Fault {
	foe := c.side.Other()
	if attackers := c.state.RobotsBeside(site, foe); attackers > 0 {
		return faultOn(MissedBlock, site, attackers, grid.Only(site).Around(c.state.Army(foe)))
	}
	before, after := &c.fronts[c.side], c.frontWith(grid.Only(site))
	taken := before.Theirs.And(before.Forecast.Lasting).Minus(after.Foe.Reached().And(after.Forecast.Lasting))
	if !taken.Empty() {
		return faultOn(MissedCut, site, taken.Count(), taken)
	}
	if before.Foe.Within(2).Has(site) {
		return faultOn(MissedBlock, site, 0, grid.Set{})
	}
	return faultOn(MissedFarm, site, c.yield(c.side, site).Matter, grid.Set{})
}
