package eval

import (
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// rowCount is a side row by row. Fronts mostly run from top to bottom, so rows show where it is thin.
type rowCount struct {
	// army and border have a bit for each row with any.
	army, border uint
	// robots has an empty row above and below the board.
	robots [grid.Rows + 2]int32
}

func (own *rowCount) measure(foe *rowCount, f *[FeatureCount]int32) {
	const farthest = 5
	f[robotRows] = int32(bits.OnesCount(own.army))
	f[fronts] = int32(bits.OnesCount(own.border &^ (own.border << 1)))
	for near, rows := own.army, 0; rows < farthest; rows++ {
		f[rowsAdrift] += int32(bits.OnesCount(own.border &^ near))
		near |= near<<1 | near>>1
	}
	for left := own.border; left != 0; left &= left - 1 {
		y := bits.TrailingZeros(left)
		f[rowsOutnumbered] += max(foe.around(y)-own.around(y), 0)
	}
}

func (own *rowCount) around(y int) int32 { return own.robots[y] + own.robots[y+1] + own.robots[y+2] }

func (v *survey) measureArmy(side game.Side, f *[FeatureCount]int32) {
	const longestLag = 10
	ring, left := v.beyond.And(*v.ground.Open(1)), v.army[side]
	ways := v.ground.Open(2).Or(left)
	rows := &v.rows[side]
	for steps := int32(1); !left.Empty(); steps++ {
		before := ring
		if ring.Grow(&ring, &ways); ring == before {
			break
		}
		if !ring.Meets(&left) {
			continue
		}
		found := ring.And(left)
		left = left.Minus(ring)
		for c := found.Pop(); c >= 0; c = found.Pop() {
			count := v.state.Robots[c]
			f[robots] += count
			f[robotsLag] += count * min(steps-1, longestLag)
			f[robotTiles]++
			f[robotsCrowded] += max(count-2, 0)
			rows.army |= 1 << uint(c.Y())
			rows.robots[1+c.Y()] += count
		}
		if steps == 1 {
			f[robotsAtFront] = f[robots]
		}
	}
}

func (v *survey) measureThreats(side game.Side, f *[FeatureCount]int32) {
	s := v.state
	threatened := v.army[side.Other()].Around(s.Owned[side].And(*v.ground.Open(1)))
	helpers := threatened.Around(v.army[side])
	for cells := helpers; !cells.Empty(); {
		c := cells.Pop()
		v.spare[c] = s.Robots[c]
	}
	var short, eaten grid.Set
	for c := threatened.Pop(); c >= 0; c = threatened.Pop() {
		if v.spare[c] = s.Robots[c] - int32(s.RobotsBeside(c, side.Other())); v.spare[c] < 0 {
			short.Add(c)
		} else {
			f[robotsSpare] += v.spare[c]
		}
	}
	for c := short.Pop(); c >= 0; c = short.Pop() {
		missing := -v.spare[c]
		f[threatsMissing] += missing
		for _, n := range &grid.Neighbours[c] {
			if helpers.Has(n) && v.spare[n] > 0 {
				help := min(v.spare[n], missing)
				v.spare[n] -= help
				missing -= help
			}
		}
		if s.Robots[c] == 0 {
			v.eat(&eaten, c)
			f[threatsEmpty]++
			f[holdCost] += min(missing, 1)
		} else {
			f[threatsOutnumber]++
			f[holdCost] += missing
		}
	}
	eaten = eaten.And(v.ground.Lasting)
	f[blockCost] = int32(eaten.Count()) - countBoth(&eaten, &v.beyond)
	f[holdDeficit] = max(f[holdCost]-f[funds], 0)
}
