package main

import (
	"cmp"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

// truth is the mean of strong play-outs, for Blue. It shares no first turn and no dice with a judgement.
type truth struct{ margin, chance float64 }

func (t truth) chanceOf(side game.Side) float64 {
	if side == game.Red {
		return 1 - t.chance
	}
	return t.chance
}

func (v *validation) truthOf(pos game.Position) truth { return v.playOut(pos, 0, v.playOuts) }

// secondOpinion has other dice, and twice the play-outs.
func (v *validation) secondOpinion(pos game.Position) truth {
	return v.playOut(pos, v.playOuts, 2*v.playOuts)
}

func (v *validation) playOut(pos game.Position, first, count int) (t truth) {
	for n := range count {
		lead := strongPlayOut(rules.Load(pos), v.effort, first+n)
		t.margin += float64(lead) / float64(count)
		t.chance += float64(1+cmp.Compare(lead, 0)) / float64(2*count)
	}
	return t
}

// strongPlayOut returns Blue's final lead. A stand-off is counted by who gets where first.
func strongPlayOut(s *rules.State, effort, n int) int {
	const callsPerEffort, longest, firstSeed = 250, 60, 1 << 32
	chooser := search.NewChooser(search.Defaults())
	var f front.Front
	var engine rules.Engine
	for turn := range longest {
		f.Reset(s, game.Blue)
		if tiles, counted := endgame.Sealed(&f); counted {
			return tiles[game.Blue] - tiles[game.Red]
		}
		drafts := chooser.ChooseBoth(s, effort*callsPerEffort, uint64(firstSeed+n*longest+turn))
		engine.Play(s, &drafts[game.Blue].Orders, &drafts[game.Red].Orders)
	}
	f.Reset(s, game.Blue)
	return f.Mine.CountIn(&f.Forecast.Lasting) - f.Theirs.CountIn(&f.Forecast.Lasting)
}
