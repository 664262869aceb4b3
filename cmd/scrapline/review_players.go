package main

import (
	"cmp"
	"math"
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// player sums up the turns played under one name.
type player struct {
	core.Diagnosis
	Turns int `json:"turns"`
	// MeanCost is in tiles a turn. Phases and Kinds are in tiles a game, the dearest first.
	MeanCost float64     `json:"meanCost"`
	Phases   []loss      `json:"phases"`
	Kinds    []loss      `json:"kinds"`
	Worst    []worstTurn `json:"worst"`
}

type loss struct {
	Name string  `json:"name"`
	Cost float64 `json:"cost"`
}

type worstTurn struct {
	File   string `json:"file"`
	Turn   int    `json:"turn"`
	Side   string `json:"side"`
	Played string `json:"played"`
	core.Verdict
	Link string `json:"link"`
	// LostGame is true for the turn that lost its game.
	LostGame bool `json:"lostGame"`
}

func worstTurns(g *reviewedGame, doc core.Document, side game.Side, base string) (worst []worstTurn) {
	for _, number := range [2][]int{g.Costliest.Blue, g.Costliest.Red}[side] {
		i := slices.IndexFunc(g.Turns, func(turn core.TurnReview) bool { return turn.Turn == number && turn.Blue != nil })
		lines := doc.Turns[i].Commands
		worst = append(worst, worstTurn{
			File: g.File, Turn: number, Side: side.String(), Played: lines[side], Verdict: *g.Turns[i].Verdict(side),
			Link:     core.TurnLink(doc.Positions[i], lines[game.Blue], lines[game.Red], base) + "&side=" + side.String(),
			LostGame: g.LostOn != nil && *g.LostOn == number && g.Result.Loser() == side,
		})
	}
	return worst
}

// gravestTurns merges two games' worst turns: those that lost a game first, and then by the chance thrown away.
func gravestTurns(turns, more []worstTurn) []worstTurn {
	const kept = 3
	if len(turns) == 0 {
		return more
	}
	gravity := func(w worstTurn) (g float64) {
		if w.Grade != "" {
			g = w.Before - w.After
		}
		if w.LostGame {
			g++
		}
		return g
	}
	turns = slices.Concat(turns, more)
	slices.SortStableFunc(turns, func(a, b worstTurn) int {
		return cmp.Or(cmp.Compare(gravity(b), gravity(a)), cmp.Compare(b.Cost, a.Cost))
	})
	return turns[:min(len(turns), kept)]
}

// summarise lists the players whose orders are known, in the order in which they appear.
func summarise(games []*reviewedGame) []*player {
	games = slices.DeleteFunc(slices.Clone(games), func(g *reviewedGame) bool { return !g.hasOrders() })
	var summaries []core.NamedGame
	for _, g := range games {
		summaries = append(summaries, core.NamedGame{File: g.File, Names: g.Names, GameSummary: g.GameSummary})
	}
	players, named := []*player{}, map[string]*player{}
	for _, diagnosis := range core.Diagnose(summaries) {
		named[diagnosis.Name] = &player{Diagnosis: diagnosis, Phases: []loss{}, Kinds: []loss{}, Worst: []worstTurn{}}
		players = append(players, named[diagnosis.Name])
	}
	for _, g := range games {
		for side, name := range g.Names {
			named[name].add(g, game.Side(side))
		}
	}
	for _, p := range players {
		p.MeanCost = hundredths(p.MeanCost / float64(p.Turns))
		for _, losses := range [][]loss{p.Phases, p.Kinds} {
			for i := range losses {
				losses[i].Cost = hundredths(losses[i].Cost / float64(p.Games))
			}
			slices.SortStableFunc(losses, func(a, b loss) int { return cmp.Compare(b.Cost, a.Cost) })
		}
	}
	return players
}

// add keeps totals, which summarise turns into means. A turn's whole cost goes to the kind of its gravest mistake.
func (p *player) add(g *reviewedGame, side game.Side) {
	p.Worst = append([]worstTurn{}, gravestTurns(p.Worst, g.worst[side])...)
	for _, turn := range g.Turns {
		verdict := turn.Verdict(side)
		if verdict == nil {
			continue
		}
		if p.Turns++; verdict.SameAs != 0 {
			continue
		}
		p.MeanCost += verdict.Cost
		p.Phases = withLoss(p.Phases, turn.Phase, verdict.Cost)
		if len(verdict.Why) > 0 {
			p.Kinds = withLoss(p.Kinds, verdict.Why[0].Kind, verdict.Cost)
		}
	}
}

func withLoss(losses []loss, name string, cost float64) []loss {
	i := slices.IndexFunc(losses, func(l loss) bool { return l.Name == name })
	if i < 0 {
		return append(losses, loss{name, cost})
	}
	losses[i].Cost += cost
	return losses
}

func hundredths(tiles float64) float64 { return math.Round(tiles*100) / 100 }
