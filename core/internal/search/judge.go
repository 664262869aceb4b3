package search

import (
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// judge plays pairs of drafts from one position, and gives Blue's outlook after each.
type judge struct {
	model    *eval.Model
	params   *Params
	parent   *rules.State
	next     rules.State
	engine   rules.Engine
	surveyor eval.Surveyor
	// known has the outlooks of the latest pairs, since a search meets many of them again. Its keys include the number
	// of parents so far, so that it need never be cleared.
	known [4096]struct {
		key     uint64
		outlook float32
	}
	parents uint64
	// calls counts the work done.
	calls int
}

func (j *judge) reset(parent *rules.State) {
	j.parent = parent
	j.parents++
	j.surveyor.Reset(parent)
}

// outlook is what play returns, but it may leave next as it was.
func (j *judge) outlook(blue, red *Draft) float32 {
	key := blue.Signature() + bits.RotateLeft64(red.Signature(), 32) + scramble(j.parents, 0, 0)
	known := &j.known[key>>32%uint64(len(j.known))]
	if known.key == key {
		j.calls++
	} else {
		known.key, known.outlook = key, j.play(blue, red)
	}
	return known.outlook
}

// outlookFor is outlook from one side's view.
func (j *judge) outlookFor(side game.Side, own, foe *Draft) float32 {
	if side == game.Blue {
		return j.outlook(own, foe)
	}
	return -j.outlook(foe, own)
}

// play leaves the position after two drafts in next, and returns its outlook.
func (j *judge) play(blue, red *Draft) float32 {
	j.calls++
	j.next = *j.parent
	s := &j.next
	j.engine.Play(s, &blue.Orders, &red.Orders)
	owned := float32(s.Owned[game.Blue].Count() - s.Owned[game.Red].Count())
	if s.Ending() != "" && j.parent.Ending() == "" {
		return eval.Outlook(owned) + eval.TieBreak(owned)
	}
	features := j.surveyor.After(s, &blue.Orders, &red.Orders)
	margin, doubt := j.model.Margin(features), features.Doubt()*j.params.Boldness
	if j.params.ForTiles {
		doubt = j.params.UsualDoubt
	}
	return eval.Outlook(margin/doubt) + eval.TieBreak(margin) + float32(owned*j.params.PerTileOwned)
}
