package eval

import "github.com/scrapline/scrapline/core/game"

// Inputs is Features on the scale at which the model reads them.
type Inputs struct {
	Lead    [LeadCount]float32
	Context [ContextCount]float32
}

// typical is a sizeable difference between the sides in each feature.
var typical = [FeatureCount]float32{
	landClaimed: 12, landSafe: 16, landOwned: 12, landOwnedInTie: 2, landDoomed: 6, landNear: 4, landMidway: 8,
	landFar: 12, landByRobots: 8, border: 2, borderLasting: 2, borderBlank: 2, borderUnguarded: 2, borderDeserted: 2,
	borderBare: 2, robots: 3, robotsAtFront: 3, robotsLag: 10, robotTiles: 3, robotRows: 2, funds: 2, fundsNext: 2,
	wealth: 30, harvestSoon: 15, threatsEmpty: 2, threatsOutnumber: 2, threatsMissing: 3, holdCost: 2,
	holdDeficit: 2, tiesWon: 2, robotsSpare: 2, forks: 2, landBlankNear: 4, sealCost: 4, sealDamage: 3, blockCost: 3,
	farmsOwned: 2, farmsClaimed: 3, landSlim: 6, landSlender: 10, landBySpawns: 6, borderBySpawns: 2,
	rowsAdrift: 4, rowsOutnumbered: 6, robotsCrowded: 2, fronts: 1,
}

// Fill scales the features, and adds what the patterns find. Differences level off, so that a board unlike any game
// still gets a sane value.
func (in *Inputs) Fill(f *Features, p *Patterns) {
	const levelling = 8
	for i := range typical {
		blue, red := f.Side[0][i], f.Side[1][i]
		in.Lead[i] = float32(blue-red) / (typical[i] + float32(max(blue-red, red-blue))/levelling)
		in.Context[i] = min(root(float32(blue+red)/typical[i]), 5) - 1
	}
	in.Context[LeadCount], in.Context[LeadCount+1] = root(float32(min(f.Gap, 16)))-1, root(float32(f.Tied)/8)-1
	in.Context[LeadCount+2] = 1

	blue, red := p.Totals(f.Spots[0]), p.Totals(f.Spots[1])
	lead, context := f.PatternScales()
	for i := range blue {
		in.Lead[FeatureCount+i] = float32(blue[i]-red[i]) / WeightSteps * lead
		in.Context[FeatureCount+i] = float32(blue[i]+red[i]) / WeightSteps * context
	}

	mine, theirs := f.standings(game.Blue), f.standings(game.Red)
	for i := range mine {
		at := FeatureCount + PatternCount + i
		in.Lead[at], in.Context[at] = 2*(mine[i]-theirs[i]), mine[i]+theirs[i]
	}
}

// PatternScales are what a pattern's difference between the sides, and its sum, are multiplied by.
func (f *Features) PatternScales() (lead, context float32) {
	spots := float32(8 + len(f.Spots[0]) + len(f.Spots[1]))
	return 1 / root(spots), 2 / spots
}

// standings are what turns on a tile or two, and is lost among large counts: whether a side leads, whether it still
// would behind a wall of recyclers, whether it could also pay for that wall, and how thickly it can man its border.
func (f *Features) standings(side game.Side) [standingCount]float32 {
	own := &f.Side[side]
	lead := own[landClaimed] - f.Side[side.Other()][landClaimed]
	walled := positive(Outlook(float32(lead-own[sealCost]+own[sealDamage]+1) / 3))
	return [standingCount]float32{
		positive(Outlook(float32(2*lead) / f.Doubt())),
		walled,
		float32(walled * min(1, float32(own[fundsNext])/float32(1+own[border]))),
		root(float32(game.Cost*own[robots]+own[wealth]) / float32(game.Cost*(1+own[border]))),
	}
}
