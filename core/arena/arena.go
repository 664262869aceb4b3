// Package arena plays matches between built-in levels and any commands that speak CodinGame's protocol, and
// works out their statistics.
package arena

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// Settings describes a match between players A and B.
type Settings struct {
	// Players are each a level's name, a contest bot's .js or .py file, or a command line for the system's shell.
	Players [2]string
	// Games are played in pairs, on the official maps of Seed, Seed+1 and so on: A is Blue, and then Red.
	Games int
	Seed  int64
	// From, if set, is where every game starts instead. The seeds then vary only the chance in the levels' play.
	From *game.Position
	// Time and Effort are those of core.BotSettings, for the players that are levels.
	Time   time.Duration
	Effort int
	// Timeout is how long a command has to answer: a second if zero. FirstTimeout is that for its first turn, when it
	// must start too: a second longer if zero.
	Timeout, FirstTimeout time.Duration
	// Jobs is how many games run at once: one for each processor if zero.
	Jobs int
	// Sequential, if set, ends the match as soon as the games tell its two scores apart.
	Sequential *Hypotheses
	// SaveDir, if set, is the folder that gets each game as a replay, with up to 16 kB of each turn's standard error.
	SaveDir string
	// Progress, if set, is called after each game that is counted, with A's wins, draws and losses so far.
	Progress func(wins, draws, losses int)
}

// Run plays the match. When ctx ends, it stops every player and returns the result of the games that finished.
// A player's failure forfeits that game. The error is for bad settings, a command that cannot be started or a game
// that cannot be saved, and the result of the games before it comes with it.
func Run(ctx context.Context, settings Settings) (Result, error) {
	players, err := settings.prepare()
	if err != nil {
		return Result{}, err
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()

	t := newTally(settings)
	// Games are counted in the order of their seeds, so that a sequential test does not favour the short ones
	// and gives the same verdict however many jobs there are.
	waiting := map[int]*record{}
	for r := range playAll(playing, settings, players) {
		waiting[r.index] = r
		for err == nil && t.verdict == "" && waiting[t.games] != nil {
			next := waiting[t.games]
			delete(waiting, t.games)
			err = t.add(next)
		}
		if err != nil || t.verdict != "" {
			stop()
		}
	}
	for index := t.games; len(waiting) > 0 && err == nil && t.verdict == ""; index++ {
		if r := waiting[index]; r != nil {
			delete(waiting, index)
			err = t.add(r)
		}
	}
	result := t.result()
	result.Interrupted = ctx.Err() != nil && t.games < settings.Games
	return result, err
}

// playAll sends each game that ends before ctx does, and closes the channel when no player is left running.
func playAll(ctx context.Context, settings Settings, players [2]entrant) <-chan *record {
	records := make(chan *record)
	var started atomic.Int64
	var workers sync.WaitGroup
	for range min(settings.Jobs, settings.Games) {
		workers.Go(func() {
			for ctx.Err() == nil {
				index := started.Add(1) - 1
				if index >= int64(settings.Games) {
					return
				}
				if r := play(ctx, int(index), &settings, players); ctx.Err() == nil {
					records <- r
				}
			}
		})
	}
	go func() {
		workers.Wait()
		close(records)
	}()
	return records
}

// prepare checks the settings and fills in their defaults.
func (s *Settings) prepare() (players [2]entrant, err error) {
	switch {
	case s.Games < 1:
		return players, fmt.Errorf("a match has at least 1 game, not %d", s.Games)
	case s.Seed > math.MaxInt64-int64(s.Games-1)/2:
		return players, fmt.Errorf("%d games from seed %d run past the largest seed", s.Games, s.Seed)
	case s.Jobs < 0:
		return players, fmt.Errorf("the number of jobs is %d; it cannot be negative", s.Jobs)
	case s.Timeout < 0 || s.FirstTimeout < 0:
		return players, errors.New("a timeout cannot be negative")
	}
	if h := s.Sequential; h != nil && !(0 < h.Low && h.Low < h.High && h.High < 1) {
		return players, fmt.Errorf("a sequential test needs two scores between 0%% and 100%%, the lower first, "+
			"not %g%% and %g%%",
			100*h.Low, 100*h.High)
	}
	if err := checkStart(s.From); err != nil {
		return players, fmt.Errorf("no game can start from that position: %w", err)
	}
	if s.Jobs == 0 {
		s.Jobs = runtime.GOMAXPROCS(0)
	}
	if s.Timeout == 0 {
		s.Timeout = time.Second
	}
	if s.FirstTimeout == 0 {
		s.FirstTimeout = s.Timeout + time.Second
	}
	for i, name := range s.Players {
		if players[i], err = s.enter(name); err != nil {
			return players, err
		}
	}
	if s.SaveDir != "" {
		if err := os.MkdirAll(s.SaveDir, 0o777); err != nil {
			return players, fmt.Errorf("cannot save games: %w", err)
		}
	}
	return players, nil
}

func checkStart(pos *game.Position) error {
	if pos == nil {
		return nil
	}
	if pos.Turn > game.LastTurn {
		return fmt.Errorf("it is of turn %d, and the last is %d", pos.Turn, game.LastTurn)
	}
	if err := pos.Validate(); err != nil {
		return err
	}
	// A saved game must open again.
	_, err := core.Read([]byte(core.BoardText(*pos)))
	return err
}
