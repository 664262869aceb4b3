package rules

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

func TestASideStepIsTheSearchsFirstStep(t *testing.T) {
	var paths pathFinder
	rapid.Check(t, func(t *rapid.T) {
		s := &State{
			Width:  rapid.IntRange(1, game.MaxWidth).Draw(t, "width"),
			Height: rapid.IntRange(1, game.MaxHeight).Draw(t, "height"),
		}
		for i := range s.Width * s.Height {
			c, tile := grid.At(i%s.Width, i/s.Width), rapid.SampledFrom([]byte("8888*.")).Draw(t, "tile")
			if tile != '.' {
				s.Land.Add(c)
			}
			if tile == '*' {
				s.Recyclers.Add(c)
			}
		}
		open := s.Walkable()
		for _, closed := range s.Recyclers.Cells() {
			for _, from := range grid.Only(closed).Around(open).Cells() {
				if got, want := paths.sideStep(s, from, closed), paths.firstStep(s, from, closed.X(), closed.Y()); got != want {
					t.Fatalf("from %d past %d: got %d, want %d", from, closed, got, want)
				}
			}
		}
	})
}
