package main

import (
	"cmp"
	"errors"
	"time"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/protocol"
)

// thinking is the flags that bound a level's search.
type thinking struct {
	Time   *time.Duration `xor:"bound" placeholder:"40ms" help:"How long a level thinks on a turn."`
	Effort *int           `xor:"bound" placeholder:"N" help:"Bound a level's search by work instead of time, so that play repeats exactly."`
}

// bounds returns zero for a flag that was not given, which leaves the bot its default.
func (t thinking) bounds() (time.Duration, int, error) {
	if t.Time != nil && *t.Time <= 0 {
		return 0, 0, errors.New("--time must be above 0")
	}
	if t.Effort != nil && *t.Effort <= 0 {
		return 0, 0, errors.New("--effort must be at least 1")
	}
	return *cmp.Or(t.Time, new(time.Duration)), *cmp.Or(t.Effort, new(int)), nil
}

type botCommand struct {
	Level string `default:"best" help:"One of ${levels}."`
	thinking
	Seed int64 `type:"seed" placeholder:"N" help:"Varies the bot's random choices."`
}

func (b botCommand) Run(c console) error {
	duration, effort, err := b.bounds()
	if err != nil {
		return err
	}
	bot, err := core.NewBot(core.BotSettings{Level: b.Level, Time: duration, Effort: effort, Seed: b.Seed})
	if err != nil {
		return err
	}
	return protocol.Serve(c.in, c.out, func(pos game.Position) (string, error) {
		plan, err := bot.Play(pos, game.Blue)
		return plan.Commands, err
	})
}
