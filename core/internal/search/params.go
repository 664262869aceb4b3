package search

import "github.com/scrapline/scrapline/core/internal/assign"

// Params holds the numbers that steer the search; the minimax and MCTS levels, which are for comparison, keep their
// own. A chance is in percent, and work is counted in calls: a call is
// one pair of turns played and evaluated, or as much time spent on something else.
type Params struct {
	// Steps are the method's, for the planner.
	Steps assign.Steps
	// ForTiles plays for the margin and not for the win. NoEndgame drafts no seal and ignores the clocks.
	ForTiles, NoEndgame bool

	// RaceWeights score the planner's assignment.
	RaceWeights assign.Tally
	// The assignment's solver gets PlanWorkPerCall for each call of the budget, up to MostPlanWork.
	PlanWorkPerCall, MostPlanWork int
	// With fewer than LeastCallsForStyles, the planner drafts only the plain turn and a seal.
	LeastCallsForStyles int
	// The planner drafts a turn around one farm, and one more for each CallsPerFarm of the budget, up to MostFarms.
	CallsPerFarm, MostFarms int

	// Without a search, a farm is built only while the front has FarmPoints collision points.
	FarmPoints int
	// Painting comes before the front from a countdown of UrgentCountdown if behind, or with UrgentTurns to spare.
	UrgentCountdown, UrgentTurns int
	// TilesPerFiller is how much blank land one robot is expected to paint.
	TilesPerFiller int

	// Boldness multiplies the doubt. The higher it is, the more a large lead is preferred to a safe one.
	Boldness float32
	// PerTileOwned is added to the outlook, so that painted land counts a shade more than promised land.
	PerTileOwned float32
	// UsualDoubt stands in for the model's under ForTiles, so that a sure small lead is no better than an unsure one.
	UsualDoubt float32

	// Caution is the weight of a draft's worst case. The foe's likely turns are only a guess, and the best answer to
	// them is often a gamble.
	Caution float32
	// Each draft is taken to be played Decay times as often as the next safer.
	Decay float32
	// AnswerChance is how often a climb answers the foe's mix, rather than improve the draft that would be played.
	AnswerChance int
	// RestartChance is how often an answer starts from a draft of the mix, rather than from the best so far.
	RestartChance int
	// Softening is the most that is added to a mix, since a real foe also plays drafts that the mix leaves out.
	Softening float32

	// A climb tries LeastTries changes, and one more for each CallsPerTry of the budget, up to MostTries.
	CallsPerTry, LeastTries, MostTries int
	// A change is evaluated if the hunch gives it LeastPromise. Half of them get Luck added, a quarter twice, and so on.
	LeastPromise, Luck float32
	// Hope is the most outlook that a change is expected to gain against the rivals that it has not met yet.
	Hope float32
	// ClimbRounds solve the table well enough to steer a climb.
	ClimbRounds int

	// Engagement is how few turns from the foe a tile must be for tactics to outrank the assignment.
	Engagement int
	// Odds are how often each kind of change is tried.
	Odds Odds
	// A moved robot's place is filled by another's step, by a spawn or by a recycler, with these chances.
	PullChance, RespawnChance, PlugChance int
	// StackChance is how often more than one robot may move, and WallChance how often a block is followed by another.
	StackChance, WallChance int
	// GatherChance is how often a hold calls on neighbours before it pays for spawns.
	GatherChance int

	// SealedCalls is all that a sealed board needs while grass is still coming.
	SealedCalls int
	// SecondTurn is for long searches.
	SecondTurn SecondTurnParams
}

// Odds has a number for each kind of change.
type Odds struct{ Move, Spawn, Block, Farm, Storm, Hold, Refund int }

// SecondTurnParams steer the search of the turn after the best drafts.
type SecondTurnParams struct {
	// LeastCalls is the budget from which one turn holds little more to find.
	LeastCalls int
	// FirstTenths of the budget go to the first turn, whose best Candidates are searched further.
	FirstTenths, Candidates int
	// Each further search gets one of Searches equal parts of the budget, up to MostCalls.
	Searches, MostCalls int
	// The first turn's opinion counts for as much as Opinion further searches. Those have errors of their own, which
	// no number of them averages out, so only Trust of what they add is believed.
	Opinion int
	Trust   float32
}

// Defaults returns the Params that the bot plays with.
func Defaults() Params {
	return Params{
		Steps: assign.Steps{Chains: true, Spawns: true, Late: true},

		// Matter is dearer than in the playground, since the bot has other uses for it.
		RaceWeights: assign.Tally{
			assign.Secured: 1000, assign.Contested: 500, assign.Attacked: 60, assign.Late: 120, assign.Land: 20,
			assign.Matter: -8,
		},
		PlanWorkPerCall: 2, MostPlanWork: 30000,
		LeastCallsForStyles: 200, CallsPerFarm: 2000, MostFarms: 4,

		FarmPoints: 8, UrgentCountdown: 8, UrgentTurns: 12, TilesPerFiller: 3,
		Boldness: 1.14, PerTileOwned: .00002, UsualDoubt: 10,

		Caution: .4, Decay: .5,
		AnswerChance: 50, RestartChance: 39, Softening: .59,

		CallsPerTry: 40, LeastTries: 78, MostTries: 400,
		LeastPromise: -1.2, Luck: .48,
		Hope: .013, ClimbRounds: 24,

		Engagement: 4,
		Odds:       Odds{Move: 28, Spawn: 18, Block: 13, Farm: 13, Storm: 11, Hold: 9, Refund: 1},
		PullChance: 29, RespawnChance: 24, PlugChance: 5,
		StackChance: 81, WallChance: 44, GatherChance: 9,

		SealedCalls: 300,
		SecondTurn: SecondTurnParams{
			LeastCalls: 6000, FirstTenths: 3, Candidates: 4, Searches: 32, MostCalls: 1500, Opinion: 2, Trust: .6,
		},
	}
}
