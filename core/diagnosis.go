package core

import (
	"cmp"
	"math"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/review"
)

// GameSummary is how a game went. Pairs are Blue's and Red's.
type GameSummary struct {
	// Result is nil unless the game is over.
	Result *GameResult `json:"result"`
	// LostOn is the turn that lost the game, as docs/review.md defines it. It is nil for a draw or an unfinished game.
	LostOn *int `json:"lostOn"`
	// Cause is why the loser lost: "lostRace", "brokenThrough", "ateLand", "outFarmed", "stalled" or "forfeited".
	Cause string `json:"cause,omitempty"`
	// Contact is nil if the sides' tiles never touched.
	Contact *Contact `json:"contact,omitempty"`
}

// GameResult is a game's end. A side that forfeited scores -1.
type GameResult struct {
	Scores [2]int      `json:"scores"`
	Ending game.Ending `json:"ending"`
}

// Loser is Nobody for a draw.
func (r GameResult) Loser() game.Side {
	return [...]game.Side{game.Blue, game.Nobody, game.Red}[1+cmp.Compare(r.Scores[game.Blue], r.Scores[game.Red])]
}

// Contact is how the sides stood when their tiles first touched.
type Contact struct {
	Turn int `json:"turn"`
	// Land is the lasting tiles that each gets to first.
	Land [2]int `json:"land"`
	// Matter is what each has in hand, what its robots cost, and what its recyclers have yet to bring.
	Matter [2]int `json:"matter"`
}

func loserOf(doc Document) game.Side {
	if doc.Ending == "" || doc.Scores == nil {
		return game.Nobody
	}
	return GameResult{Scores: *doc.Scores}.Loser()
}

func (r *Reviewer) summary() (s GameSummary) {
	story := review.Story(r.doc.Positions)
	if index := story.Contact(); index >= 0 {
		means := story.MeansAt(index)
		s.Contact = &Contact{story[index].Turn, means.Land, means.Matter}
	}
	if r.doc.Ending != "" && r.doc.Scores != nil {
		s.Result = &GameResult{*r.doc.Scores, r.doc.Ending}
	}
	if r.loser == game.Nobody {
		return s
	}
	if s.LostOn, s.Cause = new(r.lostOn(r.loser)), review.Forfeited; r.doc.Ending != game.EndForfeit {
		s.Cause = story.Cause(r.loser, r.lostAt())
	}
	return s
}

// NamedGame is a reviewed game for Diagnose. A side with no name goes by its colour.
type NamedGame struct {
	File  string    `json:"file"`
	Names [2]string `json:"names"`
	GameSummary
}

// Diagnosis sums up the games played under one name.
type Diagnosis struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
	Won   int    `json:"won"`
	Drawn int    `json:"drawn"`
	Lost  int    `json:"lost"`
	// Losses are by cause, the commonest first.
	Losses []Losses `json:"losses"`
	// Contact is nil if the sides touched in none of the games.
	Contact *MeanContact `json:"contact,omitempty"`
}

// Losses is the games that a player lost by one cause.
type Losses struct {
	Cause string `json:"cause"`
	// Text says the cause in English.
	Text  string `json:"text"`
	Games int    `json:"games"`
	// Example is the heaviest of them.
	Example LostGame `json:"example"`
}

// LostGame points at the turn that lost a game.
type LostGame struct {
	File string `json:"file"`
	Turn int    `json:"turn"`
	// Side is the loser's, and Scores are its and the foe's.
	Side   string `json:"side"`
	Scores [2]int `json:"scores"`
}

// MeanContact is the mean of a player's Contacts. Pairs are its own and its foes'.
type MeanContact struct {
	Games  int        `json:"games"`
	Land   [2]float64 `json:"land"`
	Matter [2]float64 `json:"matter"`
}

var causeWords = map[string]string{
	review.LostTheRace: "lost the race", review.BrokenThrough: "was broken through", review.AteLand: "ate its own land",
	review.OutFarmed: "was out-farmed", review.Stalled: "stalled", review.Forfeited: "forfeited",
}

// DescribeCause says a GameSummary's Cause in English.
func DescribeCause(cause string) string { return causeWords[cause] }

// Diagnose lists the players in the order in which they appear.
func Diagnose(games []NamedGame) []Diagnosis {
	players := []Diagnosis{}
	for _, g := range games {
		for side := game.Blue; side <= game.Red; side++ {
			name := cmp.Or(g.Names[side], side.String())
			i := slices.IndexFunc(players, func(p Diagnosis) bool { return p.Name == name })
			if i < 0 {
				i, players = len(players), append(players, Diagnosis{Name: name, Losses: []Losses{}})
			}
			players[i].addResult(g, side)
			players[i].addContact(g.Contact, side)
		}
	}
	for _, p := range players {
		slices.SortStableFunc(p.Losses, func(a, b Losses) int { return b.Games - a.Games })
		if c := p.Contact; c != nil {
			for _, total := range []*float64{&c.Land[0], &c.Land[1], &c.Matter[0], &c.Matter[1]} {
				*total = math.Round(10**total/float64(c.Games)) / 10
			}
		}
	}
	return players
}

func (p *Diagnosis) addResult(g NamedGame, side game.Side) {
	p.Games++
	switch {
	case g.Result == nil:
	case g.Result.Loser() == game.Nobody:
		p.Drawn++
	case g.Result.Loser() != side:
		p.Won++
	case g.LostOn != nil:
		p.Lost++
		scores := [2]int{g.Result.Scores[side], g.Result.Scores[side.Other()]}
		p.addLoss(g.Cause, LostGame{g.File, *g.LostOn, side.String(), scores})
	}
}

func (p *Diagnosis) addLoss(cause string, lost LostGame) {
	i := slices.IndexFunc(p.Losses, func(l Losses) bool { return l.Cause == cause })
	if i < 0 {
		i, p.Losses = len(p.Losses), append(p.Losses, Losses{Cause: cause, Text: causeWords[cause], Example: lost})
	}
	losses := &p.Losses[i]
	losses.Games++
	if before := losses.Example.Scores; lost.Scores[0]-lost.Scores[1] < before[0]-before[1] {
		losses.Example = lost
	}
}

// addContact keeps totals, which Diagnose turns into means.
func (p *Diagnosis) addContact(c *Contact, side game.Side) {
	if c == nil {
		return
	}
	p.Contact = cmp.Or(p.Contact, &MeanContact{})
	p.Contact.Games++
	for i, whose := range [2]game.Side{side, side.Other()} {
		p.Contact.Land[i] += float64(c.Land[whose])
		p.Contact.Matter[i] += float64(c.Matter[whose])
	}
}
