package endgame

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// Proof is what is sure of a game's end.
type Proof struct {
	// Leads has the least lead that each side can make sure of.
	Leads [2]int
	// Walls has the way in which it does, unless counting alone proves it or nothing does.
	Walls [2]*Wall
}

// Prove counts a sealed board, and on a nearly sealed one looks for each side's strongest wall.
func Prove(f *front.Front) Proof {
	if tiles, proved := Sealed(f); proved {
		lead := tiles[game.Blue] - tiles[game.Red]
		return Proof{Leads: [2]int{lead, -lead}}
	}
	p := Proof{Leads: [2]int{-grid.Cells, -grid.Cells}}
	for side := game.Blue; side <= game.Red; side++ {
		if p.Walls[side] = Strongest(f, side); p.Walls[side] != nil {
			p.Leads[side] = p.Walls[side].Lead
		}
	}
	return p
}

// Exact reports whether the final lead is known.
func (p *Proof) Exact() bool { return p.Leads[game.Blue] == -p.Leads[game.Red] }

// WallToPlay returns a side's wall if it wins, or if nothing can do better.
func (p *Proof) WallToPlay(side game.Side) *Wall {
	if p.Leads[side] > 0 || p.Exact() {
		return p.Walls[side]
	}
	return nil
}
