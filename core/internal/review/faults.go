package review

import "github.com/scrapline/scrapline/core/internal/grid"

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
	// explained is about how much of the cost it accounts for.
	explained float32
}
