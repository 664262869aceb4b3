package bot

import (
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// judge plays pairs of drafts from one position, and says how good the result is for Blue.
type judge struct {
	model *Model
	// noEndgame makes it play for tiles, not for the win: a sure small lead is then worth no more than an unsure one.
	noEndgame bool
	parent    *rules.State
	next      rules.State
	engine    rules.Engine
	grounds   groundCache
	survey    survey
	features  Features
	// known has the outcomes of the latest pairs, since a search meets many of them again.
	known [4096]struct {
		key     uint64
		outcome float32
	}
	// calls counts the work done.
	calls int
}

func (j *judge) sit(parent *rules.State) {
	j.parent = parent
	j.grounds.reset(parent)
}

// outcome is what play returns, but it may leave next as it was.
func (j *judge) outcome(drafts [2]*draft) float32 {
	key := drafts[game.Blue].signature() + bits.RotateLeft64(drafts[game.Red].signature(), 32) + scramble(uint64(j.grounds.parent), 0, 0)
	known := &j.known[key>>32%uint64(len(j.known))]
	if known.key == key {
		j.calls++
	} else {
		known.key, known.outcome = key, j.play(drafts)
	}
	return known.outcome
}

// play plays the drafts, Blue's first, and leaves the position in next. The result is from about -1 to 1.
func (j *judge) play(drafts [2]*draft) float32 {
	// Painted land is worth a shade more than promised land.
	const perTileOwned = .00002
	j.calls++
	j.next = *j.parent
	s := &j.next
	j.engine.Play(s, &drafts[game.Blue].Orders, &drafts[game.Red].Orders)
	owned := float32(s.Owned[game.Blue].Count() - s.Owned[game.Red].Count())
	if s.Ending() != "" && j.parent.Ending() == "" {
		return Outlook(owned) + TieBreak(owned)
	}
	j.survey.measure(s, j.grounds.of(s, drafts), &j.features)
	margin := j.model.Margin(&j.features)
	doubt := j.features.Doubt()
	if j.noEndgame {
		const usualDoubt = 10
		doubt = usualDoubt
	}
	return Outlook(margin/doubt) + TieBreak(margin) + float32(owned*perTileOwned)
}

// outcomeFor is outcome from one side's view.
func (j *judge) outcomeFor(side game.Side, own, foe *draft) float32 {
	if side == game.Blue {
		return j.outcome([2]*draft{own, foe})
	}
	return -j.outcome([2]*draft{foe, own})
}
