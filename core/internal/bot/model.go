package bot

import "math"

// The model's size.
const (
	// ContextCount is the features' totals, then the gap, the tied land and a constant.
	ContextCount = FeatureCount + 3
	UnitCount    = 32
)

// Model turns Features into Blue's expected lead in tiles. It starts from who gets where first, and adds what
// each difference between the sides is worth: partly at a fixed rate, and partly through units that the context
// (the width of the front, the size of the armies, and so on) turns up or down.
//
// Products are wrapped in float32() throughout. That stops a compiler fusing them into sums, which would round
// differently from one processor to another.
type Model struct {
	Rates [FeatureCount]float32
	Units [UnitCount]Unit
}

// Unit is one hidden unit, applied once from each side's view so that swapping sides negates the result.
type Unit struct {
	Lead    [FeatureCount]float32
	Context [ContextCount]float32
	Worth   float32
}

// Inputs is Features on the scale at which the model reads them.
type Inputs struct {
	Lead    [FeatureCount]float32
	Context [ContextCount]float32
}

// typical is a sizeable difference between the sides in each feature.
var typical = [FeatureCount]float32{
	landClaimed: 12, landSafe: 16, landOwned: 12, landOwnedInTie: 2, landDoomed: 6, landNear: 4, landMidway: 8,
	landFar: 12, landByRobots: 8, border: 2, borderLasting: 2, borderBlank: 2, borderUnguarded: 2, borderDeserted: 2,
	borderBare: 2, robots: 3, robotsAtFront: 3, robotsLag: 10, robotTiles: 3, robotRows: 2, funds: 2, fundsNext: 2,
	wealth: 30, harvestSoon: 15, threatsEmpty: 2, threatsOutnumber: 2, threatShortfall: 3, holdCost: 2,
	holdDeficit: 2, tiesWon: 2, robotsSpare: 2, forks: 2, landBlankNear: 4, sealCost: 4, sealDamage: 3, blockCost: 3,
	farmsOwned: 2, farmsClaimed: 3, landSlim: 6, landSlender: 10, landBySpawns: 6, borderBySpawns: 2,
	rowsAdrift: 4, rowsOutnumbered: 6, robotsCrowded: 2, fronts: 1,
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Fill scales features. Differences level off, so that a board unlike any game still gets a sane value.
func (in *Inputs) Fill(f *Features) {
	const levelling = 8
	for i := range in.Lead {
		blue, red := f.Side[0][i], f.Side[1][i]
		in.Lead[i] = float32(blue-red) / (typical[i] + float32(max(blue-red, red-blue))/levelling)
		in.Context[i] = min(root(float32(blue+red)/typical[i]), 5) - 1
	}
	in.Context[FeatureCount], in.Context[FeatureCount+1] = root(float32(min(f.Gap, 16)))-1, root(float32(f.Tied)/8)-1
	in.Context[FeatureCount+2] = 1
}

// Activity returns the unit's output from Blue's view and from Red's.
func (u *Unit) Activity(in *Inputs) (blue, red float32) {
	var lead0, lead1, context0, context1 float32
	for i := 0; i < FeatureCount; i += 2 {
		lead0 += float32(u.Lead[i] * in.Lead[i])
		lead1 += float32(u.Lead[i+1] * in.Lead[i+1])
		context0 += float32(u.Context[i] * in.Context[i])
		context1 += float32(u.Context[i+1] * in.Context[i+1])
	}
	context0 += float32(u.Context[FeatureCount] * in.Context[FeatureCount])
	context1 += float32(u.Context[FeatureCount+1] * in.Context[FeatureCount+1])
	context := context0 + context1 + u.Context[FeatureCount+2]
	return positive(context + (lead0 + lead1)), positive(context - (lead0 + lead1))
}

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
		edge += float32(m.Units[i].Worth * (blue - red))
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

// Outlook turns a lead, measured in Doubts, into an expected result from -1 (a loss) to 1 (a win).
func Outlook(lead float32) float32 { return lead / root(1+float32(lead*lead)) }

// TieBreak is added to the outlook, so that a decided game is still worth playing well.
func TieBreak(margin float32) float32 { return float32(margin * .001) }

// Margin is Blue's expected lead in tiles at the end of the game.
func (m *Model) Margin(f *Features) float32 {
	if f.Stake == 0 {
		return float32(f.Lead())
	}
	var in Inputs
	in.Fill(f)
	return float32(f.Lead()) + float32(f.Reach()*m.Edge(&in))
}
