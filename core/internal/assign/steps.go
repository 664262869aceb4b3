package assign

// Limit is what kept a search from proving its plan the best.
type Limit int

// Unproved is the limit of a search that attempts no proof.
const (
	Proved Limit = iota
	Unproved
	OutOfWork
	OutOfMemory
)

// Search is one of a Solver's methods, with its tuning.
type Search func(s *Solver, p *Problem, work int) (*Plan, Limit)

// shares divides the work, in hundredths, among the sets of steps.
var shares = [...]struct {
	steps Steps
	share int
}{
	{Steps{Chains: true, Spawns: true, Late: true}, 64},
	{Steps{Chains: true, Spawns: true}, 8},
	{Steps{Chains: true, Late: true}, 8},
	{Steps{Spawns: true, Late: true}, 8},
	{Steps{Chains: true}, 6},
	{Steps{Spawns: true}, 2},
	{Steps{Late: true}, 2},
	{Steps{}, 2},
}

func (s Steps) within(all Steps) bool {
	return (all.Chains || !s.Chains) && (all.Spawns || !s.Spawns) && (all.Late || !s.Late)
}

// Solve runs a search with the problem's steps and then, unless that gives a proof, with each set of fewer steps. A
// set's search is the same whichever steps the problem allows, and a plan loses nothing under more steps than it was
// made for. So switching a step on never lowers the score, and no plan is worse than Nearest's.
func (s *Solver) Solve(p *Problem, work int, search Search) (*Plan, Limit) {
	allowed, seed, limit := p.Steps, s.Dice, Unproved
	lesser := Solver{Noise: s.Noise}
	for _, each := range shares {
		share := work / 100 * each.share
		if each.steps == allowed {
			if _, limit = search(s, p, share); limit == Proved {
				break
			}
		} else if each.steps.within(allowed) {
			p.Steps, lesser.Dice = each.steps, seed
			found, _ := search(&lesser, p, share)
			p.Steps = allowed
			s.plan.work += found.work
			s.plan.replay(&found.choices)
			s.offer()
		}
	}
	return s.bestPlan(), limit
}
