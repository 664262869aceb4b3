package core

import (
	"cmp"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/review"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// EvaluateSettings says what Evaluate looks at. The zero value is everything, firmly, for Blue.
type EvaluateSettings struct {
	// Side is whose view it takes.
	Side game.Side
	// Effort bounds the searches and the play-outs, which take time in proportion to it. The default is 8.
	Effort int
	Stage
	// Commands, if not empty, is a line of that side's to value beside the best.
	Commands string
	// NoRecyclers leaves Evaluation.Recyclers empty, which saves time.
	NoRecyclers bool
	// Progress, if not nil, is called as the search goes with how much of the effort is spent.
	Progress func(done, total int)
}

// Evaluation is how one side stands, and what it could do.
type Evaluation struct {
	Judgement
	// Ownership is who ends up with each tile, row by row: from -1 for the foe to 1 for the side. Grass is 0.
	Ownership [][]float64 `json:"ownership"`
	// Candidates are up to three turns that really differ. The first is the best, and has the position's judgement.
	Candidates []Candidate `json:"candidates"`
	// Yours is the margin after the settings' Commands, never above the best's. Verdict judges them as a review
	// would, and Reply is the foe's best answer to them. All three are empty without Commands.
	Yours   *float64 `json:"yours,omitempty"`
	Verdict *Verdict `json:"verdict,omitempty"`
	Reply   string   `json:"reply,omitempty"`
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

// Candidate is a turn, and how its side stands if it is played.
type Candidate struct {
	Commands  string  `json:"commands"`
	Margin    float64 `json:"margin"`
	WinChance float64 `json:"winChance"`
	Apart     Trait   `json:"apart"`
}

// Trait is what one candidate does and the others do not.
type Trait struct {
	// Code is stable. docs/review.md lists the codes, and what Tile and Count are for each.
	Code  string `json:"code"`
	Tile  *XY    `json:"tile,omitempty"`
	Count int    `json:"count"`
	// Text says it in English.
	Text string `json:"text"`
}

// traitWords are marked as mistakeWords are.
var traitWords = map[string]string{
	"blocks": "block on @", "farms": "farm on @", "attacks": "attack @ with #", "takes": "take @ with #",
	"holds": "hold @ with #", "spawns": "spawn on @", "gathers": "have # robot~ on @", "saves": "keep # matter",
	"plain": "the plain turn",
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
	judge, err := NewJudge(pos, settings.Effort)
	if err != nil {
		return Evaluation{}, err
	}
	return judge.Evaluate(settings)
}

// Evaluate is the function of that name, at the Judge's own effort.
func (j *Judge) Evaluate(settings EvaluateSettings) (Evaluation, error) {
	const candidates = 3
	side := settings.Side
	playOuts, err := settings.playOuts(j.effort)
	if err := cmp.Or(checkSeat(j.pos, side), err); err != nil {
		return Evaluation{}, err
	}
	commands, err := game.ParseCommands(settings.Commands)
	if err != nil && settings.Commands != "" {
		return Evaluation{}, err
	}
	j.judge.Progress = settings.Progress
	e := Evaluation{
		Judgement: j.judgement(side, playOuts), Ownership: j.ownership(side, playOuts), Recyclers: []RecyclerSite{},
	}
	for _, option := range j.judge.Options(side, candidates, playOuts) {
		mark := option.Mark
		e.Candidates = append(e.Candidates, Candidate{
			Commands: option.Commands, Margin: inTiles(option.Margin), WinChance: chanceOf(option.Chance, e.Exact),
			Apart: Trait{mark.Code, tileOf(mark.Cell), mark.Count, fillIn(traitWords[mark.Code], mark.Cell, mark.Count)},
		})
	}
	j.judge.Progress = nil
	if settings.Commands != "" {
		e.Yours = new(inTiles(j.judge.Value(side, settings.Commands, playOuts, true).Margin))
		e.Verdict, e.Reply = j.verdict(side, settings.Commands, playOuts, true), j.judge.Reply(side, settings.Commands)
		e.Skipped = skippedOrders(j.pos, side, commands)
	}
	if !settings.NoRecyclers {
		for _, site := range j.judge.Sites(side, playOuts) {
			e.Recyclers = append(e.Recyclers, describeSite(site, j.judge.Prospects(side, playOuts).Margin))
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
