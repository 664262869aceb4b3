package arena

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// player is one side of one game.
type player interface {
	// answer returns the line for a position in which the player is Blue. A *fault forfeits the game, and any
	// other error ends the match.
	answer(ctx context.Context, pos game.Position) (string, error)
	// lastWords continues the report of a bad line, if the player has crashed since.
	lastWords() string
	// log returns what it has written to its standard error since the last call, and its whole length.
	log() (text string, size int)
	stop()
}

// entrant starts a fresh player for each game.
type entrant func(seed int64) (player, error)

// fault is a reason for a forfeit.
type fault struct {
	cause  Cause
	detail string
}

func (f *fault) Error() string { return f.detail }

// enter works out whether a name is a level, a contest file or a command.
func (s *Settings) enter(name string) (entrant, error) {
	settings := core.BotSettings{Level: name, Time: s.Time, Effort: s.Effort}
	if strings.TrimSpace(name) == "" {
		return nil, errors.New("a player is a level or a command line, and cannot be empty")
	}
	level, _, _ := strings.Cut(name, ":")
	if _, err := core.NewBot(core.BotSettings{Level: name}); err == nil || slices.Contains(core.Levels(), level) {
		_, err := core.NewBot(settings)
		return func(seed int64) (player, error) {
			seeded := settings
			seeded.Seed = seed
			bot, err := core.NewBot(seeded)
			return builtIn{bot}, err
		}, err
	}
	command, err := contestCommand(name)
	if command != nil || err != nil {
		return func(int64) (player, error) { return startProcess(name, command, s) }, err
	}
	_, missing := exec.LookPath(name)
	if missing != nil && !strings.ContainsAny(name, " \t\n\"'$%~;&|<>(") {
		return nil, fmt.Errorf("%q is neither a level (%s) nor a command: %w",
			name, strings.Join(core.Levels(), ", "), errors.Unwrap(missing))
	}
	if missing == nil {
		command = []string{name}
	}
	return func(int64) (player, error) { return startProcess(name, command, s) }, nil
}

// builtIn is a level. It keeps to its own time, so it has no timeout.
type builtIn struct{ bot *core.Bot }

func (b builtIn) answer(ctx context.Context, pos game.Position) (string, error) {
	var plan core.Plan
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- &fault{Crash, fmt.Sprint("panicked: ", cause)}
			}
		}()
		var err error
		plan, err = b.bot.Play(pos, game.Blue)
		done <- err
	}()
	select {
	case err := <-done:
		return plan.Commands, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (builtIn) lastWords() string { return "" }

func (builtIn) log() (string, int) { return "", 0 }

func (builtIn) stop() {}
