package core

import (
	"cmp"
	"fmt"
	"math"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/review"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// MaxEffort is the most that Evaluate and Review take: about a hundred seconds a position.
const MaxEffort = 100000

// EvaluateSettings says what Evaluate looks at. The zero value is everything, for Blue.
type EvaluateSettings struct {
	// Side is whose view it takes.
	Side game.Side
	// Effort bounds the search, in units of roughly a native millisecond. The default is 30.
	Effort int
	// Commands, if not empty, is a line of that side's to value beside the best.
	Commands string
	// NoRecyclers leaves Evaluation.Recyclers empty, which saves time.
	NoRecyclers bool
	// Progress, if not nil, is called as the search goes with how much of the effort is spent.
	Progress func(done, total int)
}

// Evaluation is how one side stands, and what it could do. Margins are its expected final lead in tiles.
type Evaluation struct {
	Margin float64 `json:"margin"`
	// WinChance is from 0 to 1, a draw being half a win.
	WinChance float64 `json:"winChance"`
	// Exact is true if each side can make sure of the margin, whatever the other does.
	Exact bool `json:"exact"`
	// Candidates are up to three turns that really differ. The first is the best, and has the position's margin.
	Candidates []Candidate `json:"candidates"`
	// Yours is the margin after the settings' Commands, never above the best's. It is nil without them.
	Yours *float64 `json:"yours,omitempty"`
	// Skipped is those of the Commands that the rules skip. Yours is the value of the rest.
	Skipped []SkippedOrder `json:"skipped,omitempty"`
	// Recyclers has every tile on which the side could build if it had the matter, row by row.
	Recyclers []RecyclerSite `json:"recyclers"`
}

// SkippedOrder is a command that cannot be done. Reason is a game.SkipReason, and Why says it in English.
type SkippedOrder struct {
	Command string `json:"command"`
	Reason  string `json:"reason"`
	Why     string `json:"why"`
}

// Candidate is a turn, and the margin if it is played.
type Candidate struct {
	Commands string  `json:"commands"`
	Margin   float64 `json:"margin"`
}

// RecyclerSite is what a recycler on one tile would do, if nothing else is built.
type RecyclerSite struct {
	X int `json:"x"`
	Y int `json:"y"`
	// Matter is the extra that it brings its builder in all, before its price.
	Matter int `json:"matter"`
	// Grass is the tiles that would otherwise have lasted.
	Grass []XY `json:"grass"`
	// Owners says whose each of those would have been, by who gets there first: "blue", "red" or "nobody".
	Owners []string `json:"owners"`
	// Margin is that of the best turn found that builds here. Change is that less the best that does not.
	Margin float64 `json:"margin"`
	Change float64 `json:"change"`
}

// Evaluate judges a position. The same position and settings give the same answer on every platform.
func Evaluate(pos game.Position, settings EvaluateSettings) (Evaluation, error) {
	const defaultEffort, candidates = 30, 3
	side := settings.Side
	if err := cmp.Or(checkSeat(pos, side), checkEffort(settings.Effort)); err != nil {
		return Evaluation{}, err
	}
	commands, err := game.ParseCommands(settings.Commands)
	if err != nil && settings.Commands != "" {
		return Evaluation{}, err
	}
	critic := review.NewCritic(pos, cmp.Or(settings.Effort, defaultEffort), review.Calibrated(), settings.Progress)
	prospects := critic.Prospects(side)
	e := Evaluation{
		Margin: inTiles(prospects.Margin), WinChance: chanceOf(prospects), Exact: prospects.Exact,
		Recyclers: []RecyclerSite{},
	}
	for _, option := range critic.Options(side, candidates) {
		e.Candidates = append(e.Candidates, Candidate{
			Commands: option.Commands, Margin: inTiles(prospects.Margin - option.Cost),
		})
	}
	if settings.Commands != "" {
		cost, _ := critic.Judge(side, settings.Commands)
		e.Yours = new(inTiles(prospects.Margin - cost))
		e.Skipped = skippedOrders(pos, side, commands)
	}
	if !settings.NoRecyclers {
		for _, site := range critic.Sites(side) {
			e.Recyclers = append(e.Recyclers, describeSite(site, prospects.Margin))
		}
	}
	return e, nil
}

func skippedOrders(pos game.Position, side game.Side, commands []game.Command) (skipped []SkippedOrder) {
	var both [2][]game.Command
	both[side] = commands
	for _, skip := range rules.Obey(pos, both, [2]error{}).Skipped {
		skipped = append(skipped, SkippedOrder{skip.Command.String(), string(skip.Reason), skip.Reason.Explain()})
	}
	return skipped
}

func describeSite(site review.Site, margin float32) RecyclerSite {
	described := RecyclerSite{
		X: site.Cell.X(), Y: site.Cell.Y(), Matter: site.Matter, Margin: inTiles(margin - site.Cost),
		Change: inTiles(site.Gain),
		Grass:  make([]XY, len(site.Grass)), Owners: make([]string, len(site.Grass)),
	}
	for i, cell := range site.Grass {
		described.Grass[i], described.Owners[i] = xyOf(cell), site.Owners[i].String()
	}
	return described
}

func checkEffort(effort int) error {
	if effort < 0 || effort > MaxEffort {
		return fmt.Errorf("the effort is %d; the range is 0 to %d", effort, MaxEffort)
	}
	return nil
}

// inTiles rounds to a hundredth. Going through an integer leaves no negative zero.
func inTiles(tiles float32) float64 { return float64(int(math.Round(float64(tiles)*100))) / 100 }

// chanceOf rounds to a thousandth, but to certainty only if the result is exact.
func chanceOf(prospects review.Prospects) float64 {
	thousandths := math.Round(float64(prospects.Chance) * 1000)
	if !prospects.Exact {
		thousandths = min(max(thousandths, 1), 999)
	}
	return thousandths / 1000
}
