package eval

import "math"

// The model's size.
const (
	// LeadCount is the features, the patterns and the standings. It must be even, since Unit.Activity takes pairs.
	LeadCount     = FeatureCount + PatternCount + standingCount
	standingCount = 4
	// ContextCount is their totals, then the gap, the tied land and a constant.
	ContextCount = LeadCount + 3
	UnitCount    = 32
)

// Model turns Features into Blue's margin. It starts from who gets where first, and adds what
// each difference between the sides is worth: partly at a fixed rate, and partly through units that the context
// (the width of the front, the size of the armies, and so on) turns up or down.
//
// Products are wrapped in float32() throughout. That stops a compiler fusing them into sums, which would round
// differently from one processor to another.
type Model struct {
	Patterns Patterns
	Rates    [LeadCount]float32
	Units    [UnitCount]Unit
}

// Unit is one hidden unit, applied once from each side's view so that swapping sides negates the result.
type Unit struct {
	Lead    [LeadCount]float32
	Context [ContextCount]float32
	Output  float32
}

// Activity returns the unit's output from Blue's view and from Red's.
func (u *Unit) Activity(in *Inputs) (blue, red float32) {
	var lead0, lead1, context0, context1 float32
	for i := 0; i < LeadCount; i += 2 {
		lead0 += float32(u.Lead[i] * in.Lead[i])
		lead1 += float32(u.Lead[i+1] * in.Lead[i+1])
		context0 += float32(u.Context[i] * in.Context[i])
		context1 += float32(u.Context[i+1] * in.Context[i+1])
	}
	context0 += float32(u.Context[LeadCount] * in.Context[LeadCount])
	context1 += float32(u.Context[LeadCount+1] * in.Context[LeadCount+1])
	context := context0 + context1 + u.Context[LeadCount+2]
	return positive(context + (lead0 + lead1)), positive(context - (lead0 + lead1))
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// positive is max(x, 0) without a branch, which would be mispredicted half of the time.
func positive(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// Edge is Blue's advantage beyond who gets where first, in units of Reach.
func (m *Model) Edge(in *Inputs) (edge float32) {
	for i := range m.Rates {
		edge += float32(m.Rates[i] * in.Lead[i])
	}
	for i := range m.Units {
		blue, red := m.Units[i].Activity(in)
		edge += float32(m.Units[i].Output * (blue - red))
	}
	return edge
}

// Reach is how many tiles an edge of 1 is worth: fewer behind a narrow front, and none on a sealed board.
func (f *Features) Reach() float32 {
	width := float32(1 + f.Side[0][border] + f.Side[1][border])
	return root(float32(f.Stake) * 1.4 * width / (width + 8))
}

// Doubt is the lead in tiles that makes a win likely. It falls to a single tile as the board is sealed, which
// is why the bot closes fronts when it is ahead and keeps them open when it is behind.
func (f *Features) Doubt() float32 { return 1 + f.Reach() }

// Outlook turns a margin, measured in Doubts, into an outlook.
func Outlook(lead float32) float32 { return lead / root(1+float32(lead*lead)) }

// TieBreak is added to the outlook, so that a decided game is still worth playing well.
func TieBreak(margin float32) float32 { return float32(margin * .001) }

// Margin is Blue's.
func (m *Model) Margin(f *Features) float32 {
	if f.Stake == 0 {
		return float32(f.Lead())
	}
	var in Inputs
	in.Fill(f, &m.Patterns)
	return float32(f.Lead()) + float32(f.Reach()*m.Edge(&in))
}
