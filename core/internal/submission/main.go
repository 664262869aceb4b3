// Command submission is the bot as the contest site runs it. `make submission` bundles it into one file.
package main

import (
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
	"github.com/scrapline/scrapline/core/protocol"
)

func main() {
	if err := play(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func play() error {
	limit := search.Limit{Time: 40 * time.Millisecond}
	// This stands in for `scrapline bot --effort`, so that the very file that is submitted can be compared with it.
	if text := os.Getenv("SCRAPLINE_EFFORT"); text != "" {
		effort, err := strconv.Atoi(text)
		if err != nil {
			return fmt.Errorf("SCRAPLINE_EFFORT: %w", err)
		}
		limit.Effort = effort
	}
	chooser := search.NewChooser(search.Defaults())
	return protocol.Serve(os.Stdin, os.Stdout, func(pos game.Position) (string, error) {
		return chooser.Choose(rules.Load(pos), limit).Commands(), nil
	})
}
