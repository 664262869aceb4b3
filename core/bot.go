package core

import (
	"errors"
	"time"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/search"
)

// BotSettings chooses a bot. The zero value is the strongest level, at 40 ms a turn.
type BotSettings struct {
	// Level is one of Levels(). Parts of a level can be switched off by name, as in "best:no-chains,no-late".
	Level string
	// Time is how long a turn may take.
	Time time.Duration
	// Effort, if above 0, bounds the search by work instead, so that play repeats exactly on every platform.
	// One unit is roughly a millisecond of native time.
	Effort int
	// Seed varies the bot's random choices.
	Seed int64
}

// Bot chooses turns. It remembers nothing between them, so it can be asked about any position in any order,
// but it serves one goroutine at a time. The zero Bot is the one that the zero BotSettings choose.
type Bot struct{ bot *search.Bot }

// Plan is a bot's whole turn.
type Plan struct {
	// Orders are the builds, then the spawns, moves and holds.
	Orders []Order `json:"orders"`
	// Commands is the line to send to the referee.
	Commands string `json:"commands"`
}

// Order is one thing that the bot does, and why.
type Order struct {
	// Kind is "build", "spawn", "move" or "hold" (robots that stay where they are, which takes no command).
	Kind  string `json:"kind"`
	Count int    `json:"count"`
	// From is the tile of the order. To is the neighbour that a move steps to, and otherwise the same tile.
	From XY `json:"from"`
	To   XY `json:"to"`
	// Reason is a code, and Why says it in English.
	Reason string `json:"reason"`
	Why    string `json:"why"`
}

// Levels lists the bot's levels: its ways to play, the weakest first, and then the Ladder.
func Levels() []string { return search.Levels() }

// Ladder lists the levels to climb, the weakest first. Each is bounded by its own work, whatever the Time or Effort.
func Ladder() []string { return search.Ladder() }

// NewBot returns a bot, or an error that names the setting at fault.
func NewBot(settings BotSettings) (*Bot, error) {
	inner, err := search.NewBot(search.Settings(settings))
	if err != nil {
		return nil, err
	}
	return &Bot{bot: inner}, nil
}

// Play chooses a side's turn. The position's Turn and Countdown should be right: endgames depend on them.
func (b *Bot) Play(pos game.Position, side game.Side) (Plan, error) {
	if err := checkSeat(pos, side); err != nil {
		return Plan{}, err
	}
	if b == nil {
		return Plan{}, errors.New("the bot is nil; NewBot returns none with an error")
	}
	if b.bot == nil {
		var err error
		if b.bot, err = search.NewBot(search.Settings{}); err != nil {
			return Plan{}, err
		}
	}
	chosen := b.bot.Play(pos, side)
	plan := Plan{Orders: make([]Order, len(chosen)), Commands: chosen.Commands()}
	for i, order := range chosen {
		plan.Orders[i] = Order{
			Kind: string(order.Kind), Count: order.Count, From: xyOf(order.From), To: xyOf(order.To),
			Reason: order.Reason.Code(), Why: order.Reason.Explain(),
		}
	}
	return plan, nil
}
