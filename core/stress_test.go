package core_test

import (
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"testing"
	"time"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
)

var (
	stressCount = flag.Int("stress", 500, "how many positions TestStress tries")
	stressFrom  = flag.Int("stress.from", 0, "the number of its first position")
)

const (
	stressWork = 2000
	// hangAfter is many thousand times what a position takes, so that only a real hang reaches it.
	hangAfter = 2 * time.Minute
)

// TestStress gives every solver and every level the same odd positions. A longer run:
//
//	go test ./core -run Stress -stress 100000 -timeout 0
func TestStress(t *testing.T) {
	// The bots last the whole run, as in a game, so that each position meets what the others left behind.
	var bots []*core.Bot
	// The two highest levels are `best` with more work.
	levels := core.Levels()[:len(core.Levels())-2]
	for _, level := range levels {
		bot, err := core.NewBot(core.BotSettings{Level: level, Effort: 1})
		if err != nil {
			t.Fatal(err)
		}
		bots = append(bots, bot)
	}
	const mostFailures = 10
	for n, failures := *stressFrom, 0; n < *stressFrom+*stressCount && failures < mostFailures; n++ {
		pos, shape := fixture.Odd(n)
		side := game.Side(n % 2)
		try := func(name string, choose func() (string, error)) {
			where := func() string {
				return fmt.Sprintf("%s as %v, with -stress.from %d (%s):\n%s", name, side, n, shape, core.BoardText(pos))
			}
			watchdog := time.AfterFunc(hangAfter, func() { panic("a hang in " + where()) })
			defer watchdog.Stop()
			if err := checkChoice(pos, side, choose); err != nil {
				t.Errorf("%s%v", where(), err)
				failures++
			}
		}
		for _, solver := range core.Solvers() {
			try("solver "+solver, func() (string, error) {
				analysis, err := core.Analyze(pos, stressSettings(n, pos, side, solver))
				return analysis.Commands, err
			})
		}
		for i, level := range levels {
			try("level "+level, func() (string, error) {
				plan, err := bots[i].Play(pos, side)
				return plan.Commands, err
			})
		}
	}
}

// stressSettings now and then switches a step off, and asks one solver for the parts that no solver changes.
func stressSettings(n int, pos game.Position, side game.Side, solver string) core.AnalyzeSettings {
	settings := core.AnalyzeSettings{
		Side: side, Solver: solver, Search: core.Search{Work: stressWork, Seed: int64(n)},
		NoChains: n%7 == 0, NoSpawns: n%11 == 0, NoLate: n%13 == 0,
	}
	if solver == "greedy" {
		settings.To, settings.ChainGraph, settings.PlainSearch = &core.XY{n % pos.Width, n % pos.Height}, true, true
	}
	return settings
}

// checkChoice plays the chosen line against a foe who waits, so whatever is skipped could have been foreseen.
func checkChoice(pos game.Position, side game.Side, choose func() (string, error)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	lines := [2]string{"WAIT", "WAIT"}
	if lines[side], err = choose(); err != nil {
		return err
	}
	turn, err := core.Step(pos, lines[game.Blue], lines[game.Red])
	if err != nil {
		return err
	}
	for _, skip := range turn.Skipped {
		err = errors.Join(err, fmt.Errorf("%v was skipped: %s", skip.Command, skip.Reason.Explain()))
	}
	return errors.Join(err, turn.Forfeits[side], turn.Next.Validate())
}
