// Command validate holds reviews up against play-outs at a much higher effort, and prints the figures that
// docs/review.md quotes. Run it on a folder of saved games: `go run ./core/internal/review/validate FOLDER`.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/scrapline/scrapline/core"
)

func main() {
	var v validation
	flag.IntVar(&v.effort, "effort", 5, "the effort of the strong play-outs; a review's own have 1")
	flag.IntVar(&v.playOuts, "play-outs", 8, "how many of them judge a position")
	spoilt := flag.Int("spoilt", 0, "also spoil one turn in each of so many of the bot's own games")
	flag.Parse()
	for _, folder := range flag.Args() {
		files, err := filepath.Glob(filepath.Join(folder, "*.json"))
		check(err)
		for _, file := range files {
			data, err := os.ReadFile(file)
			check(err)
			doc, err := core.Read(data)
			check(err)
			v.addGame(file, doc)
			log.Print(file, "\n", &v.figures)
		}
	}
	for n := range *spoilt {
		v.addSpoiltGame(n)
		log.Print("spoilt game ", n+1, "\n", &v.figures)
	}
	fmt.Print(&v.figures)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// figures keeps means by name, in the order in which they first come.
type figures struct {
	names        []string
	sums, counts map[string]float64
}

func (f *figures) add(name string, value float64) {
	if f.sums == nil {
		f.sums, f.counts = map[string]float64{}, map[string]float64{}
	}
	if f.counts[name] == 0 {
		f.names = append(f.names, name)
	}
	f.sums[name] += value
	f.counts[name]++
}

func (f *figures) count(name string, holds bool) {
	f.add(name, map[bool]float64{true: 1}[holds])
}

func (f *figures) String() (text string) {
	for _, name := range f.names {
		text += fmt.Sprintf("%8.3f over %4.0f  %s\n", f.sums[name]/f.counts[name], f.counts[name], name)
	}
	return text
}
