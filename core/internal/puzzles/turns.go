package main

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

// The puzzles whose answer is a turn that wins.

// mostOrders is as many as a person can be expected to find.
const mostOrders = 3

type orders []game.Command

func (o orders) String() string { return game.FormatCommands(o) }

func (o orders) without(i int) orders { return slices.Concat(o[:i], o[i+1:]) }

func findTurn(pos game.Position, wants func(...theme) bool) *puzzle {
	ideas := ideasFor(pos, wants)
	if len(ideas) == 0 {
		return nil
	}
	quick, plain := glance.on(pos), plainTurns(pos)
	if !quick.isWon() || !quick.refuses(plain...) || answerAmong(ideas, quick, wants) == nil {
		return nil
	}
	firm := page.on(pos)
	if !firm.refuses(plain...) {
		return nil
	}
	p := answerAmong(ideas, firm, wants)
	if p == nil {
		return nil
	}
	if hard := thorough.on(pos); !hard.refuses(plain...) || !hard.accepts(p.Answer) {
		return nil
	}
	chooser := search.NewChooser(search.Defaults())
	p.Difficulty = difficulty(p.Parts, func(work int, seed int64) bool {
		return firm.accepts(chooser.ChooseBoth(rules.Load(pos), work, uint64(seed))[game.Blue].Commands())
	})
	return p
}

// answerAmong looks in some ideas, and then in the judge's best turn, for a short answer of a theme that is wanted.
func answerAmong(ideas []orders, t trial, wants func(...theme) bool) *puzzle {
	best := must(game.ParseCommands(t.judge.Best(game.Blue, t.playOuts)))
	for _, turn := range append(slices.Clip(ideas), best) {
		if !t.accepts(turn.String()) {
			continue
		}
		answer := stripped(turn, t)
		if theme, tile := themeOf(answer, t); theme != "" && wants(theme) && len(answer) <= mostOrders {
			p := newPuzzle(theme, t.pos)
			p.Answer, p.Parts, p.Tile = answer.String(), len(answer), core.XY{tile.X(), tile.Y()}
			return p
		}
	}
	return nil
}

// stripped takes orders from a winning turn, the least useful first, until each that is left is needed.
func stripped(turn orders, t trial) orders {
	var shorter []orders
	for i := range turn {
		shorter = append(shorter, turn.without(i))
	}
	slices.SortStableFunc(shorter, func(a, b orders) int { return cmp.Compare(t.guess(b.String()), t.guess(a.String())) })
	for _, each := range shorter {
		if t.accepts(each.String()) {
			return stripped(each, t)
		}
	}
	return turn
}

func (o orders) builds() orders {
	return slices.DeleteFunc(slices.Clone(o), func(order game.Command) bool { return order.Verb != game.Build })
}
