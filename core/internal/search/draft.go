package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Draft is a turn in the making. Every robot is in exactly one step, if only a step that stays. It is always
// affordable, and nothing in it spawns on or steps into a recycler of its own. A batch's Note is its Reason.
type Draft struct {
	rules.Orders
	// Funds is how many more robots or recyclers the matter in hand pays for.
	Funds int
}

func (d *Draft) reset(matter int) {
	d.Builds, d.Spawns, d.Steps, d.Funds = d.Builds[:0], d.Spawns[:0], d.Steps[:0], matter/game.Cost
}

func (d *Draft) copyFrom(other *Draft) {
	d.Builds = append(d.Builds[:0], other.Builds...)
	d.Spawns = append(d.Spawns[:0], other.Spawns...)
	d.Steps = append(d.Steps[:0], other.Steps...)
	d.Funds = other.Funds
}

// BuildsOn reports whether the draft has a recycler on c.
func (d *Draft) BuildsOn(c grid.Cell) bool {
	for _, site := range d.Builds {
		if site == c {
			return true
		}
	}
	return false
}

func (d *Draft) build(c grid.Cell) {
	d.Builds = append(d.Builds, c)
	d.Funds--
}

func (d *Draft) unbuild(c grid.Cell) {
	for i, site := range d.Builds {
		if site == c {
			d.Builds = append(d.Builds[:i], d.Builds[i+1:]...)
			d.Funds++
			return
		}
	}
}

func (d *Draft) spawn(c grid.Cell, count int, reason Reason) {
	d.Spawns = addBatch(d.Spawns, rules.Batch{From: c, To: c, Count: int32(count), Note: uint8(reason)})
	d.Funds -= count
}

func (d *Draft) step(from, to grid.Cell, count int, reason Reason) {
	d.Steps = addBatch(d.Steps, rules.Batch{From: from, To: to, Count: int32(count), Note: uint8(reason)})
}

// redirect sends some robots of a step elsewhere. Steps may change places.
func (d *Draft) redirect(step int, to grid.Cell, count int) {
	from := d.Steps[step].From
	d.Steps = takeFromBatch(d.Steps, step, count)
	d.step(from, to, count, unexplained)
}

// Arriving counts my robots that end the turn on c.
func (d *Draft) Arriving(c grid.Cell) (count int) {
	for _, batches := range [2][]rules.Batch{d.Steps, d.Spawns} {
		for i := range batches {
			if batches[i].To == c {
				count += int(batches[i].Count)
			}
		}
	}
	return count
}

// Arrivals is Arriving for every tile.
func (d *Draft) Arrivals() (robots [grid.Cells]int32) {
	for _, batches := range [2][]rules.Batch{d.Steps, d.Spawns} {
		for _, b := range batches {
			robots[b.To] += b.Count
		}
	}
	return robots
}

// Sites is where the draft builds.
func (d *Draft) Sites() (sites grid.Set) {
	for _, c := range d.Builds {
		sites.Add(c)
	}
	return sites
}

// Signature is equal for drafts that do the same, whatever their order and reasons.
func (d *Draft) Signature() (sum uint64) {
	for _, c := range d.Builds {
		sum += scramble(1, c, c)
	}
	for _, b := range d.Spawns {
		sum += scramble(2, b.From, b.To) * uint64(b.Count)
	}
	for _, b := range d.Steps {
		sum += scramble(3, b.From, b.To) * uint64(b.Count)
	}
	return sum
}

func scramble(kind uint64, from, to grid.Cell) uint64 {
	d := dice.Dice(kind<<32 | uint64(from)<<16 | uint64(to))
	return d.Next()
}

func addBatch(batches []rules.Batch, batch rules.Batch) []rules.Batch {
	for i := range batches {
		if b := &batches[i]; b.From == batch.From && b.To == batch.To && b.Note == batch.Note {
			b.Count += batch.Count
			return batches
		}
	}
	return append(batches, batch)
}

func takeFromBatch(batches []rules.Batch, i, count int) []rules.Batch {
	if batches[i].Count -= int32(count); batches[i].Count > 0 {
		return batches
	}
	last := len(batches) - 1
	batches[i] = batches[last]
	return batches[:last]
}
