// Command tune improves the search's Params together, by SPSA, and prints them. Run it from the repository's root with
// `go run ./core/internal/search/tune`, copy what it prints into params.go, and let the arena judge.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
)

type settings struct {
	rounds, effort int
	file           string
}

// progress is saved after each round.
type progress struct {
	Rounds int
	Values map[string]float64
}

func main() {
	var s settings
	flag.IntVar(&s.rounds, "rounds", 200, fmt.Sprint("rounds of ", 2*pairsPerRound, " games, a stopped run's included"))
	flag.IntVar(&s.effort, "effort", 2, "the search's effort")
	flag.StringVar(&s.file, "file", "bin/tuning.json", "keeps the run, so that it goes on after a stop")
	flag.Parse()
	if err := run(s, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(s settings, out io.Writer) error {
	if min(s.rounds, s.effort) < 1 {
		return errors.New("-rounds and -effort must be at least 1")
	}
	done, err := resume(s.file)
	if err != nil {
		return err
	}
	for done.Rounds < s.rounds {
		playRound(done.Values, done.Rounds, s)
		done.Rounds++
		if err := save(s.file, done); err != nil {
			return err
		}
		farthest := slices.MaxFunc(knobs, func(a, b knob) int { return a.compareDrift(b, done.Values) })
		log.Printf("round %d of %d: %s has moved most, to %.3g",
			done.Rounds, s.rounds, farthest.name, done.Values[farthest.name])
	}
	for _, k := range knobs {
		fmt.Fprintf(out, "%-20s %8.3g  (now %.3g)\n", k.name, done.Values[k.name], k.present())
	}
	return nil
}

// resume reads what a stopped run left, or starts from the bot's present Params.
func resume(file string) (progress, error) {
	done := progress{Values: map[string]float64{}}
	for _, k := range knobs {
		done.Values[k.name] = k.present()
	}
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return done, os.MkdirAll(filepath.Dir(file), 0o750)
	} else if err != nil {
		return done, err
	}
	if err := json.Unmarshal(data, &done); err != nil {
		return done, fmt.Errorf("%s: %w", file, err)
	}
	log.Printf("%s has %d rounds; delete it to start afresh", file, done.Rounds)
	return done, nil
}

// save replaces the file in one step, so that a stop leaves the old one or the new.
func save(file string, done progress) error {
	data, err := json.Marshal(done)
	if err != nil {
		return err
	}
	if err := os.WriteFile(file+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(file+".new", file)
}
