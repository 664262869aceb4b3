package review

import (
	"math"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

// Judge answers every question about one position. Most take a number of play-outs: with none the answer is quick, and
// with any it rests on a deeper search too. It keeps what it has played, but no answer depends on earlier questions.
//
// Inside, all is seen from the position's standard view. Its exported methods hide that.
type Judge struct {
	// Progress, if not nil, is told how much of the effort a search has spent.
	Progress func(done, total int)

	pos    game.Position
	effort int
	view   view
	even   bool
	state  *rules.State
	fronts [2]front.Front
	proof  endgame.Proof

	quick, deep *critic
	played      map[opening][]end
	chooser     *search.Chooser
	engine      rules.Engine
	calls       int
}

// NewJudge takes a valid position, and an effort of at least 1.
func NewJudge(pos game.Position, effort int) *Judge {
	j := &Judge{pos: pos, effort: effort, played: map[opening][]end{}, chooser: search.NewChooser(search.Defaults())}
	j.view, j.even = standardView(pos)
	j.state = rules.Load(j.view.position(pos))
	for side := range j.fronts {
		j.fronts[side].Reset(j.state, game.Side(side))
	}
	j.proof = endgame.Prove(&j.fronts[game.Blue])
	return j
}

// Work is the calls of its searches so far, counted as on a board of middling size: they take longer on a larger one.
func (j *Judge) Work() int {
	const fixedPart, middling = 40, 100
	return j.calls * (fixedPart + j.state.Land.Count()) / (fixedPart + middling)
}

// critic returns the one that goes with so many play-outs.
func (j *Judge) critic(playOuts int) *critic {
	c, effort := &j.quick, (j.effort+1)/2
	if playOuts > 0 {
		c, effort = &j.deep, 2*j.effort
	}
	if *c != nil {
		return *c
	}
	drafts := j.chooser.Explore(j.state, effort, func(spent int) {
		if j.Progress != nil {
			j.Progress(min(spent*j.effort/effort, j.effort), j.effort)
		}
	})
	j.calls += j.chooser.Calls() + len(drafts[game.Blue])*len(drafts[game.Red])
	var proved [2]*search.Draft
	for side := game.Blue; side <= game.Red; side++ {
		if wall := j.proof.WallToPlay(side); wall != nil && j.fronts[side].CanMeet() {
			proved[side] = j.chooser.Behind(wall, j.state, side)
		}
	}
	*c = newCritic(&j.fronts, drafts, proved)
	return *c
}

// Prospects is how a side stands if both play well from here.
type Prospects struct {
	Margin, Chance float32
	// Doubt is about how many tiles the margin may be off by.
	Doubt float32
	// Exact is true if the margin is proved, Proved if at least the result is, and Drawn if that is likely a draw.
	Exact, Proved, Drawn bool
}

// Prospects judges the position.
func (j *Judge) Prospects(side game.Side, playOuts int) Prospects {
	return j.prospects(j.view.side(side), playOuts)
}

func (j *Judge) prospects(side game.Side, playOuts int) Prospects {
	least, most := float32(j.proof.Leads[side]), float32(-j.proof.Leads[side.Other()])
	if j.proof.Exact() {
		return Prospects{Margin: least, Chance: finalReading(least).chance, Exact: true, Proved: true, Drawn: least == 0}
	}
	c, ends := j.critic(playOuts), j.positionEnds(playOuts)
	blue := c.blend(score{c.blue.margin, c.blue.chance}, ends)
	if j.even {
		blue = score{0, .5}
	}
	s := blue.of(side)
	p := Prospects{
		Margin: min(max(s.margin, least), most), Chance: s.chance, Doubt: c.doubt(blue.margin, ends),
		Proved: least > 0 || most < 0, Drawn: mostlyDrawn(ends),
	}
	p.Chance = min(max(p.Chance, finalReading(least).chance), finalReading(most).chance)
	return p
}

// blend corrects the search's estimate of Blue's score by play-outs. The estimate's chance counts for more of them
// where they are mostly luck: when they disagree, on a wide open board.
func (c *critic) blend(estimate score, ends []end) score {
	const weightPerReach, marginWeight, tooFew = .5, 2, 4
	// A few can agree by accident.
	count := float32(len(ends))
	discord := (float32(4*squaresOf(ends)) + max(tooFew-count, 0)) / max(count, tooFew)
	weight := 1 + float32(float32(weightPerReach*c.blue.reach)*discord)
	sum := score{marginWeight * estimate.margin, float32(weight * estimate.chance)}
	for _, e := range ends {
		sum = sum.plus(1, e.score)
	}
	return score{sum.margin / (marginWeight + count), sum.chance / (weight + count)}
}

// squaresOf sums the squares of the results' distances from their mean. Each is at most a quarter on average.
func squaresOf(ends []end) (squares float32) {
	mean := points(game.Blue, ends) / float32(max(len(ends), 1))
	for _, e := range ends {
		distance := e.chance - mean
		squares += float32(distance * distance)
	}
	return squares
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// doubt is the standard error of a margin, and a part of the reach for what no number of play-outs averages out.
func (c *critic) doubt(margin float32, ends []end) float32 {
	const estimatePerReach, playOutsPerReach = .2, .1
	estimate, count := float32(estimatePerReach*c.blue.reach), float32(1+len(ends))
	squares := float32(estimate * estimate)
	for _, e := range ends {
		squares += float32((e.margin - margin) * (e.margin - margin))
	}
	return max(1, root(squares)/count+float32(playOutsPerReach*c.blue.reach))
}

func mostlyDrawn(ends []end) bool {
	draws := 0
	for _, e := range ends {
		if e.margin == 0 {
			draws++
		}
	}
	return draws > 0 && 2*draws >= len(ends)
}

// Ownership is who ends up with each tile, row by row: 1 for the side, and -1 for the foe.
func (j *Judge) Ownership(side game.Side, playOuts int) []float32 {
	// Without play-outs, land that the foe can still reach is this surely the first comer's.
	const contested = .6
	side = j.view.side(side)
	blue, ends := &j.fronts[game.Blue], j.positionEnds(playOuts)
	claims, shared := claimsOf(blue), blue.Me.Reached().And(*blue.Foe.Reached())
	shares := make([]float32, len(j.pos.Tiles))
	for i := range shares {
		c := j.view.cell(grid.At(i%j.pos.Width, i/j.pos.Width))
		sum := float32(claims[side].Bit(c) - claims[side.Other()].Bit(c))
		if shared.Has(c) && !j.proof.Exact() {
			sum = float32(sum * contested)
		}
		for _, e := range ends {
			sum += float32(e.owned[side].Bit(c) - e.owned[side.Other()].Bit(c))
		}
		shares[i] = sum / float32(1+len(ends))
	}
	return shares
}

// End is where one play-out stopped.
type End struct {
	// Margin is Blue's.
	Margin float32
	Owned  [2]grid.Set
}

// Ends returns the position's first so many play-outs.
func (j *Judge) Ends(playOuts int) (ends []End) {
	blue := j.view.side(game.Blue)
	for _, e := range j.positionEnds(playOuts) {
		ends = append(ends, End{e.of(blue).margin, [2]grid.Set{j.view.set(e.owned[blue]), j.view.set(e.owned[blue.Other()])}})
	}
	return ends
}
