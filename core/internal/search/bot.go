package search

import (
	"fmt"
	"strings"
	"time"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Settings is core.BotSettings.
type Settings struct {
	Level  string
	Time   time.Duration
	Effort int
	Seed   int64
}

// Bot plays at one of the levels. It holds scratch space, but nothing that one turn tells the next.
type Bot struct {
	limit     Limit
	level     level
	noChooser bool
	chooser   *Chooser
}

// NewBot checks the settings.
func NewBot(settings Settings) (*Bot, error) {
	const mostEffort = 1000000
	if settings.Time < 0 || settings.Time > time.Hour {
		return nil, fmt.Errorf("the time is %v; the range is 0 to 1h", settings.Time)
	}
	if settings.Effort < 0 || settings.Effort > mostEffort {
		return nil, fmt.Errorf("the effort is %d; the range is 0 to %d", settings.Effort, mostEffort)
	}
	b := &Bot{limit: Limit{Time: settings.Time, Effort: settings.Effort, Seed: settings.Seed}}
	name, options, _ := strings.Cut(settings.Level, ":")
	var err error
	if b.level, err = findLevel(name); err != nil {
		return nil, err
	}
	params := Defaults()
	for _, option := range strings.FieldsFunc(options, func(r rune) bool { return r == ',' }) {
		if err := b.switchOff(option, &params); err != nil {
			return nil, err
		}
	}
	b.chooser = NewChooser(params)
	return b, nil
}

// switchOff does without one part, as in "best:no-chains,no-late".
func (b *Bot) switchOff(option string, params *Params) error {
	switch option {
	case "no-chains":
		params.Steps.Chains = false
	case "no-spawns":
		params.Steps.Spawns = false
	case "no-late":
		params.Steps.Late = false
	case "no-chooser":
		b.noChooser = true
	case "no-endgame":
		params.ForTiles, params.NoEndgame = true, true
	default:
		const options = "no-chains, no-spawns, no-late, no-chooser, no-endgame"
		return fmt.Errorf("there is no option %q; the options are %s", option, options)
	}
	return nil
}

// Play chooses a side's turn on a valid position.
func (b *Bot) Play(pos game.Position, side game.Side) Plan {
	// Thinking as Blue makes both seats play alike.
	if side == game.Red {
		pos = pos.Swapped()
	}
	s := rules.Load(pos)
	b.chooser.startTurn(s, b.limit)
	return b.level.play(b, s)
}
