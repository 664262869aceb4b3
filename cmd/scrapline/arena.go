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

	"github.com/scrapline/scrapline/core/arena"
	"github.com/scrapline/scrapline/core/game"
)

const defaultGames = 100

type arenaCommand struct {
	A     string `arg:"" help:"A level (${levels}), a contest bot's .js or .py file, or a command line."`
	B     string `arg:"" help:"Its opponent."`
	Games *int   `xor:"games" placeholder:"N" help:"How many games to play, two on each seed. The default is 100."`
	Seed  *int64 `xor:"seed" type:"seed" placeholder:"S" help:"The first seed; the others follow it. The default is 1."`
	Seeds string `xor:"games,seed" type:"numbers" placeholder:"FROM..TO" help:"Play every seed of this range, both ends included."`
	From  string `placeholder:"FILE" help:"Start every game from this position instead of a seed's map: a saved game, a replay, a link or any other form."`
	Turn  *int   `placeholder:"N" help:"Which turn of --from."`
	thinking
	Timeout      time.Duration `default:"1s" help:"How long a command has to answer."`
	FirstTimeout time.Duration `placeholder:"2s" help:"How long it has to start and answer its first turn. The default is a second more than --timeout."`
	Jobs         int           `placeholder:"N" help:"How many games run at once. The default is one for each processor."`
	Sequential   string        `type:"numbers" placeholder:"LOW,HIGH" help:"Stop as soon as the games show which of these scores, in percent, A has: 50,55 asks whether it is stronger."`
	Save         string        `placeholder:"DIR" help:"Save every game in this folder, as a replay with each turn's standard error."`
	JSON         bool          `name:"json" help:"Print JSON."`
}

func (a arenaCommand) Run(c console) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	if settings.From, err = a.start(c); err != nil {
		return err
	}
	// Players have process groups of their own, so whatever ends the arena must let it end them first.
	ctx, release := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer release()
	advance, clearBar := showProgress(c, settings.Games, "games")
	settings.Progress = func(wins, draws, losses int) { advance(fmt.Sprintf("+%d =%d -%d", wins, draws, losses)) }
	result, err := arena.Run(ctx, settings)
	clearBar()
	if err != nil && result.Games == 0 {
		return err
	}
	for i, count := range result.LongLines {
		if count > 0 {
			c.warn("%d of %s's answers ran to over 10,000 bytes; they were played here, "+
				"but the official runner forfeits such a line", count, playerLetters[i])
		}
	}
	for i, count := range result.LongLogs {
		if count > 0 {
			c.warn("in %d of its games %s wrote over 4,096 bytes of standard error on a turn; the official runner leaves "+
				"the rest in the pipe, so logs land on later turns, and the bot times out once it is full",
				count, playerLetters[i])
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

// start returns the position that --from and --turn choose, or nil.
func (a arenaCommand) start(c console) (*game.Position, error) {
	if a.From == "" && a.Turn != nil {
		return nil, errors.New("--turn picks a turn of --from FILE, which is missing")
	} else if a.From == "" {
		return nil, nil
	}
	doc, n, err := source{a.From, a.Turn}.open(c)
	if err != nil {
		return nil, err
	}
	pos, err := doc.Position(n)
	if err == nil && doc.Ending != "" && n == doc.Len() {
		err = fmt.Errorf("the game is over by turn %d; choose an earlier one with --turn", pos.Turn)
	}
	return &pos, err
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
