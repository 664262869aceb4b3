package eval

import (
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Surveyor measures the positions that follow from one parent in one turn. What it returns lasts until its next call.
type Surveyor struct {
	grounds  groundCache
	survey   survey
	features Features
}

// Reset begins on another parent.
func (v *Surveyor) Reset(parent *rules.State) { v.grounds.reset(parent) }

// After measures the position to which two sides' orders have led from the parent.
func (v *Surveyor) After(s *rules.State, blue, red *rules.Orders) *Features {
	v.survey.measure(s, v.grounds.of(s, blue, red), &v.features)
	return &v.features
}

// Measure takes a position by itself, which becomes the parent.
func (v *Surveyor) Measure(s *rules.State) *Features {
	v.Reset(s)
	return v.After(s, &rules.Orders{}, &rules.Orders{})
}

// Land is how a position's tiles are shared out.
type Land struct {
	// Lasting never turns to grass.
	Lasting grid.Set
	// Claimed is the lasting land that each side gets to first, and Reached all that it can get to.
	Claimed, Reached [2]grid.Set
}

// Land is that of the position last measured.
func (v *Surveyor) Land() Land {
	land := Land{Lasting: v.survey.ground.Lasting, Reached: v.survey.reached}
	for side, claim := range v.survey.claim {
		land.Claimed[side] = claim.And(land.Lasting)
	}
	return land
}
