package eval

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

func TestWeightsComeBackFromTheirText(t *testing.T) {
	var m Model
	for i, weight := range m.Weights() {
		*weight = float32(i%2001-1000) / WeightSteps
	}
	m.Patterns.Pack()
	if *readModel(m.Text()) != m {
		t.Error("the model differs")
	}
	if trained.Text() != trainedText {
		t.Error("weights.go is not for a model of this size")
	}
}

func TestPackedPatternsAddUpAsPlainOnesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var p Patterns
	for fact := range p.Weights {
		for i := range p.Weights[fact] {
			p.Weights[fact][i] = float32(random.IntN(2001)-1000) / WeightSteps
		}
	}
	p.Pack()
	spots := make([]Spot, game.MaxWidth*game.MaxHeight)
	var want [PatternCount]int32
	for s := range spots {
		var sums [PatternCount]int32
		for k := range spots[s] {
			spots[s][k] = uint16(random.IntN(FactCount))
			for i, weight := range p.Weights[spots[s][k]] {
				sums[i] += int32(Steps(weight))
			}
		}
		for i, sum := range sums {
			want[i] += max(sum, 0)
		}
	}
	if got := p.Totals(spots); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheModelKnowsNeitherColoursNorLeftFromRight(t *testing.T) {
	totals := func(pos game.Position, side game.Side) [PatternCount]int32 {
		return trained.Patterns.Totals(new(Surveyor).Measure(rules.Load(pos)).Spots[side])
	}
	rapid.Check(t, func(t *rapid.T) {
		pos := fixture.Positions(game.MaxWidth, game.MaxHeight).Draw(t, "position")
		mirrored := pos
		mirrored.Tiles = make([]game.Tile, len(pos.Tiles))
		for i := range pos.Tiles {
			mirrored.Tiles[i] = *pos.At(pos.Width-1-i%pos.Width, i/pos.Width)
		}
		if want := totals(pos, game.Blue); totals(pos.Swapped(), game.Red) != want || totals(mirrored, game.Blue) != want {
			t.Fatal("the patterns differ")
		}
	})
}

func TestADistanceIsTheFirstArrivalEvenIfTheTileThenCloses(t *testing.T) {
	var fields [raceTurns + 1][2]grid.Set
	for turn := range fields {
		fields[turn][game.Red].Add(grid.At(turn, 5))
	}
	var d distances
	d.reset(&fields, game.Red)
	for x, want := range []int32{0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7} {
		if got := d.at(grid.At(x, 5)); got != want {
			t.Errorf("column %d is at %d, want %d", x, got, want)
		}
	}
}
