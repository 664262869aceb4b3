package search

import (
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/hunch"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// screen describes one side's changes to the hunch, so that most of the bad ones are never evaluated. It tells what a
// change does on each tile, what the rivals do there, and how like changes have fared in this search.
type screen struct {
	front *front.Front
	// own is the climb's current draft, and rivals the two likeliest of the foe's.
	own    footprint
	rivals [2]footprint
	// failures counts the changes since the climb last gained, and outlook is how it stands.
	failures int
	outlook  float32

	// notes, cells and key describe the latest change. The last note is about the whole, and has no cell.
	notes []hunch.Note
	cells []grid.Cell
	key   uint64
	// expected is the gain that the tiles' records foretell of it.
	expected float32
	shift    [grid.Cells]int32

	records [grid.Cells][hunch.Whole]record
	// tried has the latest gain of each whole change, by its key.
	tried [512]struct {
		check uint16
		gain  uint8
		climb uint8
	}
	climbs uint8
	// ground has the facts that hold of each of the known tiles for the whole search.
	ground [grid.Cells][groundFacts]uint8
	known  grid.Set
}

const groundFacts = 7

// record is what doing one thing on one tile has gained so far.
type record struct {
	gain  float32
	tries uint32
}

// footprint is where a draft's robots end the turn, and where it builds.
type footprint struct {
	robots [grid.Cells]int32
	builds grid.Set
}

func (f *footprint) reset(d *Draft) { f.robots, f.builds = d.Arrivals(), d.Sites() }

func (f *footprint) beside(c grid.Cell) int32 {
	n := &grid.Neighbours[c]
	return f.robots[n[0]] + f.robots[n[1]] + f.robots[n[2]] + f.robots[n[3]]
}

func (v *screen) reset(f *front.Front) { *v = screen{front: f, notes: v.notes, cells: v.cells} }

func (v *screen) startClimb(current *Draft, rivals []rival) {
	v.climbs++
	for i := range v.rivals {
		v.rivals[i].reset(rivals[min(i, len(rivals)-1)].draft)
	}
	v.moveTo(current, rivals)
}

func (v *screen) moveTo(current *Draft, rivals []rival) {
	v.own.reset(current)
	v.failures, v.outlook = 0, rivals[0].outlook
}

// describe notes how trial differs from current, and reports whether it does.
func (v *screen) describe(current, trial *Draft, kind int) bool {
	v.notes, v.cells, v.key, v.expected = v.notes[:0], v.cells[:0], 0, 0
	var shifted grid.Set
	v.compare(current.Steps, trial.Steps, &shifted)
	v.compare(current.Spawns, trial.Spawns, &shifted)
	for c := shifted.Pop(); c >= 0; c = shifted.Pop() {
		if shift := v.shift[c]; shift > 0 {
			v.noteTile(hunch.MoreRobots, c, shift)
		} else if shift < 0 {
			v.noteTile(hunch.FewerRobots, c, shift)
		}
		v.shift[c] = 0
	}
	for _, c := range trial.Builds {
		if !v.own.builds.Has(c) {
			v.noteTile(hunch.Built, c, 0)
		}
	}
	for _, c := range current.Builds {
		if !trial.BuildsOn(c) {
			v.noteTile(hunch.Unbuilt, c, 0)
		}
	}
	if len(v.cells) == 0 {
		return false
	}
	v.noteWhole(trial.Funds-current.Funds, trial.Funds, kind)
	return true
}

// compare adds up the robots that arrive on each tile in one list and not the other. Most batches keep their places.
func (v *screen) compare(before, after []rules.Batch, shifted *grid.Set) {
	for i := 0; i < max(len(before), len(after)); i++ {
		if i < len(before) && i < len(after) && before[i].To == after[i].To && before[i].Count == after[i].Count {
			continue
		}
		if i < len(before) {
			v.shift[before[i].To] -= before[i].Count
			shifted.Add(before[i].To)
		}
		if i < len(after) {
			v.shift[after[i].To] += after[i].Count
			shifted.Add(after[i].To)
		}
	}
}

func (v *screen) noteTile(topic uint8, c grid.Cell, shift int32) {
	if !v.known.Has(c) {
		v.surveyTile(c)
	}
	g, past := &v.ground[c], &v.records[c][topic]
	before := v.own.robots[c]
	after := before + shift
	v.notes = append(v.notes, hunch.Note{Topic: topic, Facts: [hunch.Facts]uint8{
		g[0], g[1], g[2], g[3], g[4], g[5], g[6],
		fact(min(before, after)),
		fact(min(max(shift, -shift), 2) + 3*min(v.rivals[0].beside(c), 1)),
		v.rivals[0].fight(c, before, after),
		v.rivals[1].fight(c, before, after),
		fact(v.rivals[0].beside(c) - min(before, after) + 3),
		fact(v.own.beside(c)),
		gainFact(past.gain),
		fact(int32(bits.Len32(past.tries))),
		fact(int32(v.front.State.RobotsBeside(c, v.front.Side.Other())) - min(before, after) + 3),
	}})
	key := dice.Dice(uint64(c)<<40 | uint64(topic)<<32 | uint64(uint32(shift)))
	v.cells, v.key, v.expected = append(v.cells, c), v.key+key.Next(), v.expected+past.gain
}

// fight says what becomes of a tile against this draft of the foe's, with the fewer and the more of two numbers.
func (f *footprint) fight(c grid.Cell, before, after int32) uint8 {
	fewer, more := min(before, after), max(before, after)
	switch foes := f.robots[c]; {
	case f.builds.Has(c):
		return 0
	case foes == 0:
		return 1
	case more < foes:
		return 2
	case fewer > foes:
		return 3
	case fewer == foes:
		return 4
	case more == foes:
		return 5
	default:
		return 6
	}
}

func (v *screen) surveyTile(c grid.Cell) {
	f, s := v.front, v.front.State
	var blank, theirs, eaten int32
	for _, n := range &grid.Neighbours[c] {
		open := f.Forecast.Open(2).Bit(n)
		blank += open &^ s.Owned[f.Side].Bit(n)
		theirs += open & s.Owned[f.Side.Other()].Bit(n)
		if s.Scrap[n] <= s.Scrap[c] {
			eaten += f.Forecast.Lasting.Bit(n) * (f.Mine.Bit(n) - f.Theirs.Bit(n))
		}
	}
	// Never is -1, which this makes the farthest.
	foe := int32(uint8(f.Foe.At(c)))
	land := 0
	if point := f.PointAt(c); point >= 0 {
		land = 1 + bits.Len(uint(f.Points[point].Land))
	}
	v.known.Add(c)
	v.ground[c] = [groundFacts]uint8{
		fact(s.Owned[f.Side].Bit(c) + 2*s.Owned[f.Side.Other()].Bit(c) + 3*s.Manned.Bit(c)),
		fact(foe),
		fact(int32(f.Forecast.GrassAt(c))),
		fact(min(blank, 3) + 4*min(theirs, 1)),
		fact(eaten + 3),
		fact(int32(land)),
		fact(int32(s.Scrap[c]) - 3),
	}
}

func (v *screen) noteWhole(saved, funds, kind int) {
	f, s := v.front, v.front.State
	var gain, age uint8
	if tried := &v.tried[v.key%uint64(len(v.tried))]; tried.check == uint16(v.key>>48) {
		gain, age = tried.gain, fact(1+int32(bits.Len8(v.climbs-tried.climb)))
	}
	v.notes = append(v.notes, hunch.Note{Topic: hunch.Whole, Facts: [hunch.Facts]uint8{
		uint8(kind), gain, age,
		gainFact(v.expected),
		fact(int32(len(v.cells))),
		fact(int32(saved) + 3),
		fact(int32(funds)),
		fact(int32(bits.Len(uint(v.failures)))),
		fact(int32(bits.Len8(v.climbs))),
		fact(int32(float32(v.outlook+1) * 4)),
		fact(int32(bits.Len(uint(len(f.Points))))),
		fact(int32(s.Matter[f.Side] / game.Cost)),
		fact(int32(s.Matter[f.Side.Other()] / game.Cost)),
	}})
}

// learn records what the latest change gained.
func (v *screen) learn(gain float32) {
	const mostGain, rate = .05, .5
	v.failures++
	tried := &v.tried[v.key%uint64(len(v.tried))]
	tried.check, tried.gain, tried.climb = uint16(v.key>>48), gainFact(gain), v.climbs
	share := (min(max(gain, -mostGain), mostGain) - v.expected) * rate / float32(len(v.cells))
	for i, c := range v.cells {
		past := &v.records[c][v.notes[i].Topic]
		past.gain, past.tries = past.gain+share, past.tries+1
	}
}

func fact(value int32) uint8 { return uint8(min(max(value, 0), hunch.Values-1)) }

func gainFact(gain float32) (value uint8) {
	for _, bound := range &[hunch.Values - 1]float32{-.04, -.02, -.008, -.002, -1e-6, 1e-6, .006} {
		if gain > bound {
			value++
		}
	}
	return value
}
