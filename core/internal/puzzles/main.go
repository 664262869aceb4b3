// Command puzzles mines the practice page's puzzles from games between the ladder's levels. It keeps those in its file
// that still hold, so that people's links and progress last, and adds to them. docs/practice.md says which it takes.
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"
)

func main() {
	first := flag.Int64("first", 1, "the seed of the first game")
	games := flag.Int64("games", 5000, "the most games to play")
	each := flag.Int("each", 18, "how many puzzles of each theme to look for")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: puzzles [-first N] [-games N] [-each N] FILE")
	}
	if err := mine(flag.Arg(0), *first, *first+*games, *each); err != nil {
		log.Fatal(err)
	}
}

// mine saves after each find, so that it can be stopped at any time.
func mine(file string, seed, end int64, each int) error {
	old, err := load(file)
	if err != nil {
		return err
	}
	found := collection{each: each, counts: map[theme]int{}}
	for _, p := range old {
		if err := p.check(); err != nil {
			log.Printf("%s is dropped: %v", p.ID, err)
		} else {
			found.add(p)
		}
	}
	for saved := -1; ; seed++ {
		if len(found.puzzles) > saved {
			log.Println("before game", seed, found.counts)
			if err := save(found.fromEasyToHard(), file); err != nil {
				return err
			}
			saved = len(found.puzzles)
		}
		if seed >= end || !found.wants(themes...) {
			return nil
		}
		found.mine(playGame(seed))
	}
}

func load(file string) (puzzles []*puzzle, err error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(text, &puzzles)
	return puzzles, err
}

func save(puzzles []*puzzle, file string) error {
	return os.WriteFile(file, append(must(json.MarshalIndent(puzzles, "", "  ")), '\n'), 0o666)
}

// must is for calls that cannot fail on the positions and orders that the core itself has made.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
