package review

import "github.com/scrapline/scrapline/core/internal/grid"

// The codes of faults. docs/review.md says what each one's tiles and count are.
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
	MissedSeal  = "missedSeal"
	Unspent     = "unspent"
	OnGrass     = "onGrass"
	Idle        = "idle"
	LostRace    = "lostRace"
	Misplaced   = "misplaced"
	WrongWay    = "wrongWay"
	Overspent   = "overspent"
	Countdown   = "countdown"
	Unpainted   = "unpainted"
)

// Fault is one way in which a turn is worse than the best.
type Fault struct {
	Code string
	// Cell is the tile that it names, and From where the robots stood. Either may be grid.Outside.
	Cell, From grid.Cell
	// Tiles is all that it speaks of.
	Tiles grid.Set
	Count int
	// regained is the share of the loss that mending it alone wins back.
	regained float32
}

// faultOn speaks of a tile, and of some others.
func faultOn(code string, cell grid.Cell, count int, others grid.Set) Fault {
	if cell != grid.Outside {
		others.Add(cell)
	}
	return Fault{Code: code, Cell: cell, From: grid.Outside, Tiles: others, Count: count}
}
