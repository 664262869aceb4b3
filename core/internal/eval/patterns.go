package eval

// PatternCount is how many local patterns the model looks for. It is as many as lanes holds.
const PatternCount = 16

// WeightSteps is the steps into which 1 is divided in a stored weight.
const WeightSteps = 128

// lanes holds sixteen small integers, four to a word, so that one addition serves four patterns.
type lanes [4]uint64

// Patterns is the model's first layer, shared by all spots. A pattern's strength on a spot is the sum of its weights
// for the spot's facts, or 0 if that is negative.
type Patterns struct {
	Weights [FactCount][PatternCount]float32
	packed  [FactCount]lanes
}

// Pack must follow any change of the weights.
func (p *Patterns) Pack() {
	// No sum of such weights leaves its lane.
	const limit = 1 << 15 / len(Spot{})
	p.packed = [FactCount]lanes{}
	for fact := range p.Weights {
		for i, weight := range &p.Weights[fact] {
			p.packed[fact][i/4] += uint64(min(max(Steps(weight), -limit), limit)) << (i % 4 * 16)
		}
	}
}

// strengths returns the patterns' strengths on a spot, in weight steps.
func (p *Patterns) strengths(spot *Spot) (a, b, c, d uint64) {
	// A lane starts half full, so its top bit says whether the sum is positive.
	const top = 0x8000800080008000
	a, b, c, d = top, top, top, top
	for _, fact := range spot {
		row := &p.packed[fact]
		a, b, c, d = a+row[0], b+row[1], c+row[2], d+row[3]
	}
	positive := func(sums uint64) uint64 { return sums & (sums&top - sums&top>>15) }
	return positive(a), positive(b), positive(c), positive(d)
}

// Totals adds up each pattern's strength on some spots, in weight steps.
func (p *Patterns) Totals(spots []Spot) (totals [PatternCount]int32) {
	const alternate = 0x0000ffff0000ffff
	// The totals need lanes twice as wide.
	var even, odd lanes
	for i := range spots {
		var words lanes
		words[0], words[1], words[2], words[3] = p.strengths(&spots[i])
		for w, word := range &words {
			even[w] += word & alternate
			odd[w] += word >> 16 & alternate
		}
	}
	for w := range even {
		out := totals[w*4:]
		out[0], out[1], out[2], out[3] = int32(even[w]), int32(odd[w]), int32(even[w]>>32), int32(odd[w]>>32)
	}
	return totals
}
