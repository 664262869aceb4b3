package search

import (
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// BenchmarkTurn thinks with 40 units of effort about positions from the first 16 turns of six games.
func BenchmarkTurn(b *testing.B) {
	var positions []game.Position
	quick := mustNew(b, Settings{Level: "best", Effort: 1})
	for seed := range int64(6) {
		pos := mapgen.Generate(seed+1, false)
		for range 16 {
			turn, err := rules.Step(pos, quick.Play(pos, game.Blue).Commands(), quick.Play(pos, game.Red).Commands())
			if err != nil {
				b.Fatal(err)
			}
			if pos = turn.Next; pos.Turn%2 == 0 {
				positions = append(positions, pos)
			}
		}
	}
	player := mustNew(b, Settings{Effort: 40})
	for i := 0; b.Loop(); i++ {
		player.Play(positions[i*7%len(positions)], game.Blue)
	}
}

func mustNew(t interface{ Fatal(...any) }, settings Settings) *Bot {
	player, err := NewBot(settings)
	if err != nil {
		t.Fatal(err)
	}
	return player
}
