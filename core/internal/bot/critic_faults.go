package bot

import (
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// The codes of faults. docs/review.md says what each one's tile and count are.
const (
	Forfeit     = "forfeit"
	Skipped     = "skipped"
	LeftOpen    = "leftOpen"
	MissedTile  = "missedTile"
	CutsOff     = "cutsOff"
	EatsLand    = "eatsLand"
	PoorBuild   = "poorBuild"
	MissedBlock = "missedBlock"
	MissedCut   = "missedCut"
	MissedFarm  = "missedFarm"
	Unspent     = "unspent"
	OnGrass     = "onGrass"
	Idle        = "idle"
	LostRace    = "lostRace"
	Misplaced   = "misplaced"
	Overspent   = "overspent"
)

// Fault is one way in which a turn is worse than the best. Cell is grid.Outside if it is about no tile.
type Fault struct {
	Code  string
	Cell  grid.Cell
	Count int
	// tiles is about how much of the cost it explains.
	tiles float32
}

// result is a turn, and where it leads against one reply.
type result struct {
	draft *draft
	tiles float32
	state rules.State
	// lasting is the land that then never turns to grass.
	lasting grid.Set
	// claim is what of it each side gets to first, and reached all that it can get to.
	claim, reached [2]grid.Set
}

// inquest sets a played turn beside the best, against the reply that shows the difference most. It weighs a
// suspected fault by playing the turn again without it.
type inquest struct {
	*Critic
	side           game.Side
	reply          *draft
	played, better result
	found          []Fault
}

// faults returns the few that explain most of a turn's cost, the gravest first.
func (c *Critic) faults(side game.Side, played *draft, skipped []game.Skip) []Fault {
	const most, leastShare = 3, .2
	better, _ := c.best(side)
	replies := c.drafts(side.Other())
	gaps := make([]float32, len(replies))
	for i := range replies {
		// The root lets a reply that punishes hard outweigh a likelier one that does not.
		gaps[i] = float32(root(c.expected[side.Other()][i]) * (c.tiles(side, better, &replies[i]) - c.tiles(side, played, &replies[i])))
	}
	q := &inquest{Critic: c, side: side, reply: &replies[largest(gaps)]}
	q.played, q.better = q.play(played), q.play(better)
	q.builds()
	q.fights()
	q.spending()
	q.standing()
	sort.SliceStable(q.found, func(i, j int) bool { return q.found[i].tiles > q.found[j].tiles })

	var faults []Fault
	told := map[string]bool{}
	for _, fault := range q.found {
		if len(faults) < most && !told[fault.Code] && fault.tiles > float32(leastShare*(q.better.tiles-q.played.tiles)) {
			faults, told[fault.Code] = append(faults, fault), true
		}
	}
	if len(faults) < most {
		faults = append(faults, q.race()...)
	}
	if len(faults) == 0 {
		faults = q.placing()
	}
	if len(skipped) > 0 && len(faults) < most {
		faults = append(faults, Fault{Code: Skipped, Cell: grid.Outside, Count: len(skipped)})
	}
	return faults
}

func (q *inquest) play(d *draft) result {
	j := &q.chooser.judge
	r := result{draft: d, tiles: q.tiles(q.side, d, q.reply)}
	r.state, r.lasting, r.reached = j.next, j.survey.ground.Lasting, j.survey.reached
	for side := range r.claim {
		r.claim[side] = j.survey.claim[side].And(r.lasting)
	}
	return r
}

func (q *inquest) suspect(code string, cell grid.Cell, count int, tiles float32) {
	q.found = append(q.found, Fault{Code: code, Cell: cell, Count: count, tiles: tiles})
}

// worthOf is what the better turn loses if it is changed to d.
func (q *inquest) worthOf(d *draft) float32 { return q.better.tiles - q.tiles(q.side, d, q.reply) }

// builds looks at the recyclers that only one of the turns has.
func (q *inquest) builds() {
	played, better := q.played.draft.sites(), q.better.draft.sites()
	for _, site := range played.Minus(better).Cells() {
		without := q.play(q.played.draft.withoutBuild(site))
		lost, gain := without.claim[q.side].Minus(q.played.claim[q.side]), without.tiles-q.played.tiles
		eaten := lost.Minus(q.played.lasting)
		switch cutOff := lost.Minus(eaten).Minus(q.played.reached[q.side]).Count(); {
		case cutOff > 0:
			q.suspect(CutsOff, site, cutOff, gain)
		case eaten.Count() > 1:
			q.suspect(EatsLand, site, eaten.Count(), gain)
		default:
			q.suspect(PoorBuild, site, q.yield(q.side, site).Matter, gain)
		}
	}
	foe := q.side.Other()
	for _, site := range better.Minus(played).Cells() {
		without := q.play(q.better.draft.withoutBuild(site))
		gain := q.better.tiles - without.tiles
		if attackers := q.state.RobotsBeside(site, foe); attackers > 0 {
			q.suspect(MissedBlock, site, attackers, gain)
		} else if taken := without.claim[foe].Count() - q.better.claim[foe].Count(); taken > 0 {
			q.suspect(MissedCut, site, taken, gain)
		} else {
			q.suspect(MissedFarm, site, q.yield(q.side, site).Matter, gain)
		}
	}
}

// fights looks at the tiles near the foe that the better turn ends with and the played one does not.
func (q *inquest) fights() {
	foe := q.side.Other()
	missed := q.better.state.Owned[q.side].Minus(q.played.state.Owned[q.side]).Minus(q.better.state.Recyclers)
	for _, cell := range missed.And(q.chooser.mutators[q.side].engaged).Cells() {
		if !q.state.Owned[q.side].Has(cell) {
			q.suspect(MissedTile, cell, q.better.draft.arriving(cell), q.worthOf(q.better.draft.halted(grid.Only(cell))))
		} else if q.played.state.Owned[foe].Has(cell) {
			spared := q.tiles(q.side, q.played.draft, q.reply.halted(grid.Only(cell)))
			q.suspect(LeftOpen, cell, q.state.RobotsBeside(cell, foe), spared-q.played.tiles)
		}
	}
}

// spending looks at matter that only the better turn puts to use.
func (q *inquest) spending() {
	thrifty := q.better.draft
	for len(thrifty.Spawns) > 0 && thrifty.funds < q.played.draft.funds {
		thrifty = thrifty.withoutSpawn(0, min(int(thrifty.Spawns[0].Count), q.played.draft.funds-thrifty.funds))
	}
	if thrifty != q.better.draft {
		q.suspect(Unspent, grid.Outside, q.played.draft.funds*game.Cost+q.state.Matter[q.side]%game.Cost, q.worthOf(thrifty))
	}
}

// standing looks at robots that end on grass, and at those that stay although the better turn moves them.
func (q *inquest) standing() {
	played, better := q.played.draft.arrivals(), q.better.draft.arrivals()
	for _, cell := range q.state.Land.Minus(q.played.state.Land).Cells() {
		if lost := played[cell] - better[cell]; lost > 0 {
			// No single change undoes this, so a robot is priced as in farmSite.profit.
			q.suspect(OnGrass, cell, int(played[cell]), float32(lost))
		}
	}
	var staying [grid.Cells]int32
	for sign, d := range [2]*draft{q.better.draft, q.played.draft} {
		for _, b := range d.Steps {
			if b.From == b.To {
				staying[b.From] += int32(2*sign-1) * b.Count
			}
		}
	}
	lazy, idle, where := q.better.draft.clone(), 0, grid.Outside
	for _, b := range q.better.draft.Steps {
		if count := min(b.Count, staying[b.From]); b.From != b.To && count > 0 {
			lazy.Steps = addBatch(lazy.Steps, rules.Batch{From: b.From, To: b.To, Count: -count, Note: b.Note})
			staying[b.From] -= count
			if idle += int(count); where == grid.Outside {
				where = b.From
			}
		}
	}
	if idle > 0 {
		q.suspect(Idle, where, idle, q.worthOf(lazy))
	}
}

// race names the largest stretch of land that the foe gets to first only after the played turn.
func (q *inquest) race() []Fault {
	const leastTiles = 3
	foe := q.side.Other()
	var largest grid.Set
	for left := q.played.claim[foe].Minus(q.better.claim[foe]); !left.Empty(); {
		stretch := grid.Only(left.Pop()).Flood(left)
		if left = left.Minus(stretch); stretch.Count() > largest.Count() {
			largest = stretch
		}
	}
	if cells := largest.Cells(); len(cells) >= leastTiles && q.played.claim[foe].Count() > q.better.claim[foe].Count() {
		return []Fault{{Code: LostRace, Cell: cells[len(cells)/2], Count: len(cells)}}
	}
	return nil
}

// placing is for a turn with no plain fault: it names the tile on which the better turn's extra robots matter most.
func (q *inquest) placing() []Fault {
	played, better := q.played.draft.arrivals(), q.better.draft.arrivals()
	var gravest []Fault
	for _, cell := range q.state.Land.Cells() {
		if extra := better[cell] - played[cell]; extra > 0 {
			fewer := q.better.draft.halted(grid.Only(cell))
			for i := len(fewer.Spawns) - 1; i >= 0; i-- {
				if fewer.Spawns[i].To == cell {
					fewer = fewer.withoutSpawn(i, int(fewer.Spawns[i].Count))
				}
			}
			if tiles := q.worthOf(fewer); gravest == nil || tiles > gravest[0].tiles {
				gravest = []Fault{{Code: Misplaced, Cell: cell, Count: int(extra), tiles: tiles}}
			}
		}
	}
	if saved := q.better.draft.funds - q.played.draft.funds; gravest == nil && saved > 0 {
		return []Fault{{Code: Overspent, Cell: grid.Outside, Count: saved * game.Cost}}
	}
	if gravest == nil && len(q.found) > 0 {
		return q.found[:1]
	}
	return gravest
}
