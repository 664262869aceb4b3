package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/scrapline/scrapline/core/arena"
)

const defaultGames = 100

type arenaCommand struct {
	A     string `arg:"" help:"A level (${levels}) or a command line."`
	B     string `arg:"" help:"Its opponent."`
	Games *int   `xor:"games" placeholder:"N" help:"How many games to play, two on each seed. The default is 100."`
	Seed  *int64 `xor:"seed" type:"seed" placeholder:"S" help:"The first seed; the others follow it. The default is 1."`
	Seeds string `xor:"games,seed" placeholder:"FROM..TO" help:"Play every seed of this range, both ends included."`
	thinking
	Timeout      time.Duration `default:"1s" help:"How long a command has to answer."`
	FirstTimeout time.Duration `placeholder:"2s" help:"How long it has to start and answer turn 1. The default is a second more than --timeout."`
	Jobs         int           `placeholder:"N" help:"How many games run at once. The default is one for each processor."`
	Sequential   string        `placeholder:"LOW,HIGH" help:"Stop as soon as the games show which of these scores, in percent, A has: 50,55 asks whether it is stronger."`
	Save         string        `placeholder:"DIR" help:"Save every game in this folder, as a replay."`
	JSON         bool          `name:"json" help:"Print JSON."`
}

func (a arenaCommand) Run(c console) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	// Players have process groups of their own, so whatever ends the arena must let it end them first.
	ctx, release := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer release()
	clearBar := showProgress(c, &settings)
	result, err := arena.Run(ctx, settings)
	clearBar()
	if err != nil && result.Games == 0 {
		return err
	}
	for i, count := range result.LongLines {
		if count > 0 {
			c.warn("%d of %s's answers ran to over 10,000 bytes; they were played here, but the official runner forfeits such a line", count, playerLetters[i])
		}
	}
	if a.JSON {
		err = errors.Join(err, c.printJSON(result))
	} else {
		err = errors.Join(err, c.print(describeMatch(result)))
	}
	if err == nil && result.Interrupted {
		return errInterrupted
	}
	return err
}

func (a arenaCommand) settings() (s arena.Settings, err error) {
	s = arena.Settings{
		Players: [2]string{a.A, a.B}, Games: *cmp.Or(a.Games, new(defaultGames)), Seed: *cmp.Or(a.Seed, new(int64(1))),
		Timeout: a.Timeout, FirstTimeout: a.FirstTimeout, Jobs: a.Jobs, SaveDir: a.Save,
	}
	if a.Timeout <= 0 {
		return s, errors.New("--timeout must be above 0")
	}
	if a.Seeds != "" {
		fromText, toText, _ := strings.Cut(a.Seeds, "..")
		from, fromErr := parseSeed(fromText)
		to, toErr := parseSeed(toText)
		if fromErr != nil || toErr != nil || to < from || uint64(to-from) >= math.MaxInt32/2 {
			return s, fmt.Errorf("--seeds takes a range such as 1..200, of at most a billion seeds, not %q", a.Seeds)
		}
		s.Seed, s.Games = from, 2*int(to-from+1)
	}
	if a.Sequential != "" {
		lowText, highText := splitPair(strings.ReplaceAll(a.Sequential, "%", ""))
		low, lowErr := strconv.ParseFloat(lowText, 64)
		high, highErr := strconv.ParseFloat(highText, 64)
		if lowErr != nil || highErr != nil || high <= 1 {
			return s, fmt.Errorf("--sequential takes two scores in percent, such as 50,55, not %q", a.Sequential)
		}
		s.Sequential = &arena.Hypotheses{Low: low / 100, High: high / 100}
	}
	s.Time, s.Effort, err = a.bounds()
	return s, err
}

// showProgress draws a bar on a terminal. A log gets a line for each tenth of a match that is slow enough to need it.
func showProgress(c console, settings *arena.Settings) (clearBar func()) {
	if file, ok := c.err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) || settings.Games < 1 {
		const quiet = 10 * time.Second
		last, tenth := time.Now(), max(settings.Games/10, 1)
		settings.Progress = func(wins, draws, losses int) {
			if games := wins + draws + losses; games%tenth == 0 && games < settings.Games && time.Since(last) > quiet {
				fmt.Fprintf(c.err, "%d of %d games: +%d =%d -%d\n", games, settings.Games, wins, draws, losses)
				last = time.Now()
			}
		}
		return func() {}
	}
	bar := progressbar.NewOptions(settings.Games,
		progressbar.OptionSetWriter(c.err), progressbar.OptionShowCount(), progressbar.OptionSetWidth(24),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop a match.
	settings.Progress = func(wins, draws, losses int) {
		bar.Describe(fmt.Sprintf("+%d =%d -%d", wins, draws, losses))
		_ = bar.Add(1)
	}
	return func() { _ = bar.Clear() }
}
