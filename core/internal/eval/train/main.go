// Command train improves the bot's evaluation by self-play, starting from the current weights, and rewrites
// them. Run it from the repository's root with `go run ./core/internal/eval/train`, then let the arena judge.
package main

import (
	"errors"
	"flag"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/search"
)

type settings struct {
	rounds, games, memory, effort, draws int
	rate                                 float64
	seed                                 uint64
	folder, out                          string
}

func main() {
	var s settings
	flag.IntVar(&s.rounds, "rounds", 30, "rounds of play and fitting, those of a stopped run included")
	flag.IntVar(&s.games, "games", 500, "games a round")
	flag.IntVar(&s.memory, "memory", 380000, "how many of the latest positions to fit")
	flag.IntVar(&s.effort, "effort", 2, "the search's effort")
	flag.IntVar(&s.draws, "draws", 20, "positions fitted for each one played")
	flag.Float64Var(&s.rate, "rate", .001, "the learning rate")
	flag.Uint64Var(&s.seed, "seed", 1, "chooses the maps and all other chances")
	flag.StringVar(&s.folder, "folder", "bin/training", "keeps the run, so that it goes on after a stop")
	flag.StringVar(&s.out, "out", "core/internal/eval/weights.go", "the file to write after every round")
	flag.Parse()
	if err := run(s); err != nil {
		log.Fatal(err)
	}
}

func run(s settings) error {
	if min(s.rounds, s.games, s.memory, s.effort, s.draws) < 1 {
		return errors.New("-rounds, -games, -memory, -effort and -draws must be at least 1")
	}
	kept := folder(s.folder)
	done, examples, err := resume(kept, s)
	if err != nil {
		return err
	}
	for fit := done.Fitter; done.Rounds < s.rounds; {
		done.Rounds++
		random := rand.New(rand.NewPCG(s.seed, uint64(done.Rounds)))
		samples := selfPlay(&fit.Average, s.games, s.effort, random.Uint64())
		fresh := newExamples(samples)
		log.Printf("round %d of %d: %d new positions, error %.4f",
			done.Rounds, s.rounds, len(fresh), meanError(&fit.Average, fresh))
		examples = append(examples, fresh...)
		examples = examples[max(len(examples)-s.memory, 0):]
		fit.train(examples, s.draws*len(fresh), float32(s.rate), random)
		err := errors.Join(kept.save(samplesFile(done.Rounds), samples), os.WriteFile(s.out, source(&fit.Average), 0o600))
		if err != nil {
			return err
		}
		if err := kept.save(progressFile, done); err != nil {
			return err
		}
	}
	return nil
}

// resume reads what a stopped run left, or starts from the bot's present weights.
func resume(kept folder, s settings) (done progress, examples []example, err error) {
	if err = kept.load(progressFile, &done); errors.Is(err, fs.ErrNotExist) {
		return progress{Fitter: newFitter(*eval.Trained(), rand.New(rand.NewPCG(s.seed, 0)))}, nil, os.MkdirAll(s.folder,
			0o750)
	} else if err != nil {
		return done, nil, err
	}
	log.Printf("%s has %d of %d rounds; delete it to start afresh", kept, done.Rounds, s.rounds)
	done.Fitter.Average.Patterns.Pack()
	for round := done.Rounds; round > 0 && len(examples) < s.memory; round-- {
		var samples []search.Sample
		if err := kept.load(samplesFile(round), &samples); err != nil {
			return done, nil, err
		}
		examples = slices.Concat(newExamples(samples), examples)
	}
	return done, examples, nil
}
