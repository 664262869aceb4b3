package core_test

import (
	"slices"
	"testing"
	"time"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// BenchmarkClock shows how far the bot runs past its default 40 ms.
func BenchmarkClock(b *testing.B) {
	for _, set := range []positionSet{{"midgame", midGames(b)}, {"checkerboard", []game.Position{checkerboard(b)}}} {
		b.Run(set.name, func(b *testing.B) {
			player, err := core.NewBot(core.BotSettings{})
			if err != nil {
				b.Fatal(err)
			}
			var times []float64
			for b.Loop() {
				start := time.Now()
				if _, err := player.Play(set.positions[len(times)%len(set.positions)], game.Blue); err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(start).Seconds()*1000)
			}
			slices.Sort(times)
			b.ReportMetric(times[(len(times)-1)*999/1000], "ms-p99.9")
			b.ReportMetric(times[len(times)-1], "ms-max")
		})
	}
}
