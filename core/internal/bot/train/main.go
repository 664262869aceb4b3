// Command train improves the bot's evaluation by self-play, starting from the current weights, and rewrites
// them. Run it from the repository's root with `go run ./core/internal/bot/train`, then let the arena judge.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/bot"
	"github.com/scrapline/scrapline/core/internal/mapgen"
)

// Training maps start here, far from any that the arena is asked to measure on.
const firstSeed = 1 << 40

func main() {
	rounds := flag.Int("rounds", 40, "rounds of play and fitting")
	games := flag.Int("games", 100, "games a round")
	memory := flag.Int("memory", 60000, "how many of the latest positions to fit")
	effort := flag.Int("effort", 2, "the search's effort")
	rate := flag.Float64("rate", .001, "the learning rate")
	seed := flag.Uint64("seed", 1, "chooses the maps and all other chances")
	out := flag.String("out", "core/internal/bot/weights.go", "the file to write after every round")
	flag.Parse()

	player, err := bot.New(bot.Settings{Effort: *effort})
	if err != nil {
		log.Fatal(err)
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	fit := newFitter(bot.Trained(), float32(*rate), random)
	var examples []example
	for round := 1; round <= *rounds; round++ {
		var fresh []example
		for range *games {
			for _, lesson := range player.SelfPlay(&fit.average, opening(random), random.Uint64()) {
				fresh = append(fresh, newExample(lesson))
			}
		}
		log.Printf("round %d: %d new positions, error %.4f", round, len(fresh), meanError(&fit.average, fresh))
		examples = append(examples, fresh...)
		examples = examples[max(len(examples)-*memory, 0):]
		fit.train(examples, 40*len(fresh))
		if err := os.WriteFile(*out, source(&fit.average), 0o600); err != nil {
			log.Fatal(err)
		}
	}
}

// opening is an official map, on which a side often has extra matter, so that the model learns what a lead is worth.
func opening(random *rand.Rand) game.Position {
	pos := mapgen.Generate(firstSeed+random.Int64N(firstSeed), false)
	for side := range pos.Matter {
		if random.IntN(3) == 0 {
			pos.Matter[side] += random.IntN(2 * game.Cost)
		}
	}
	return pos
}
