// Package bot plays the whole game. docs/bot.md says how it decides.
//
// The contest submission is made from this package and those that it imports, so all that it reaches keeps to
// Go 1.18, with min and max added.
package bot

import (
	"fmt"
	"strings"
	"time"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/rules"
)

const defaultTime = 40 * time.Millisecond

// Settings is core.BotSettings.
type Settings struct {
	Level  string
	Time   time.Duration
	Effort int
	Seed   int64
}

// Bot chooses turns. It holds scratch space, but nothing that one turn tells the next.
type Bot struct {
	settings Settings
	level    level
	off      map[string]bool
	chooser  chooser
}

// parts are what a level can be told to do without, as in "best:no-chains,no-late".
var parts = []string{"chains", "spawns", "late", "chooser", "endgame"}

// New checks the settings.
func New(settings Settings) (*Bot, error) {
	const mostEffort = 1000000
	if settings.Time < 0 || settings.Time > time.Hour {
		return nil, fmt.Errorf("the time is %v; the range is 0 to 1h", settings.Time)
	}
	if settings.Effort < 0 || settings.Effort > mostEffort {
		return nil, fmt.Errorf("the effort is %d; the range is 0 to %d", settings.Effort, mostEffort)
	}
	if settings.Time == 0 {
		settings.Time = defaultTime
	}
	b := &Bot{settings: settings, off: map[string]bool{}}
	name, options, _ := strings.Cut(settings.Level, ":")
	var err error
	if b.level, err = findLevel(name); err != nil {
		return nil, err
	}
	for _, option := range strings.FieldsFunc(options, func(r rune) bool { return r == ',' }) {
		if err := b.switchOff(option); err != nil {
			return nil, err
		}
	}
	b.equip(&b.chooser)
	return b, nil
}

// equip gives a chooser the parts that are switched on.
func (b *Bot) equip(c *chooser) {
	c.judge.model = trained
	c.planner.steps = assign.Steps{Chains: !b.off["chains"], Spawns: !b.off["spawns"], Late: !b.off["late"]}
	c.planner.noEndgame, c.judge.noEndgame = b.off["endgame"], b.off["endgame"]
}

func (b *Bot) switchOff(option string) error {
	for _, part := range parts {
		if option == "no-"+part {
			b.off[part] = true
			return nil
		}
	}
	return fmt.Errorf("there is no option %q; the options are no-%s", option, strings.Join(parts, ", no-"))
}

// Play chooses a side's turn on a valid position.
func (b *Bot) Play(pos game.Position, side game.Side) Plan {
	start := time.Now()
	// Thinking as Blue makes both seats play alike.
	if side == game.Red {
		pos = pos.Swapped()
	}
	s, c := rules.Load(pos), &b.chooser
	c.dice = dice.Dice(uint64(b.settings.Seed)*game.LastTurn*2 + uint64(s.Turn))
	c.judge.calls = 0
	c.budget = newBudget(b.settings, start)
	return b.level.play(b, s)
}
