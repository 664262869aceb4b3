package eval

import "github.com/scrapline/scrapline/core/game"

// The features of one side. Land is lasting land unless it says otherwise; a side's claim is what it gets to
// first, and its border is the edge of its claim that faces ground which the foe can get to as soon.
const (
	landClaimed      = iota
	landSafe         // that the foe can never reach
	landOwned        // of that which the foe can reach
	landOwnedInTie   // that the foe gets to as soon
	landDoomed       // claimed, but turning to grass
	landNear         // claimed, within 2 turns of the foe
	landMidway       // within 4
	landFar          // within 7
	landByRobots     // that its robots get to before the foe's robots, spawns aside
	border           // its length
	borderLasting    // not turning to grass
	borderBlank      // not yet painted
	borderUnguarded  // with no robot on or beside it
	borderDeserted   // with no robot within 3 steps
	borderBare       // empty tiles of its own beside the foe's
	robots           // that can reach the front
	robotsAtFront    // one step from it
	robotsLag        // their steps from it, summed
	robotTiles       // the tiles that they stand on
	robotRows        // and the rows
	funds            // robots that it can pay for now
	fundsNext        // and by the turn after
	wealth           // matter in hand and still to be recycled
	harvestSoon      // recycled within 3 turns
	threatsEmpty     // empty tiles that the foe's robots can enter
	threatsOutnumber // manned tiles that they can take
	threatsMissing   // robots missing on both kinds
	holdCost         // spawns and blocks to hold them all, once spare neighbours have helped
	holdDeficit      // what of that it cannot pay for
	tiesWon          // free tiles beside both armies where it has more robots
	robotsSpare      // at the front, beyond those that hold their own tiles
	forks            // tiles of its own beside two or more of the foe's
	landBlankNear    // claimed and within 4 turns of the foe, but not yet painted
	sealCost         // its land that recyclers all along its border would eat
	sealDamage       // and the foe's land that they would eat
	blockCost        // its land that blocking the empty threatened tiles would eat
	farmsOwned       // tiles of its own on which a recycler would pay well
	farmsClaimed     // such tiles anywhere in its claim
	landSlim         // claimed by a single turn
	landSlender      // by one or two
	landBySpawns     // claimed, though its robots alone would not be first
	borderBySpawns   // the same, on its border
	rowsAdrift       // for each row of its border, how many rows away its nearest robot is
	rowsOutnumbered  // by how many robots the foe leads around each row of its border
	robotsCrowded    // beyond the second on a tile
	fronts           // the runs of rows that its border crosses
	// FeatureCount is how many there are.
	FeatureCount
)

// Features is all that the evaluation knows of a position.
type Features struct {
	Side [2][FeatureCount]int32
	// Stake is the lasting tiles that both sides can reach, and Tied those that they reach on the same turn.
	Stake, Tied int32
	// Gap is the turn on which they can first meet.
	Gap int32
	// Spots lasts until the next survey.
	Spots [2][]Spot
}

// Lead is Blue's predicted lead in tiles, if each side gets the tiles that it can reach first.
func (f *Features) Lead() int32 {
	return f.Side[game.Blue][landClaimed] - f.Side[game.Red][landClaimed]
}

// SafeLead is Blue's lead in the land that the foe can never reach.
func (f *Features) SafeLead() int32 { return f.Side[game.Blue][landSafe] - f.Side[game.Red][landSafe] }
