package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/hunch"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Sample is a position to train on, and the outlook that the rest of its game suggests for Blue.
type Sample struct {
	State   rules.State
	Outlook float32
}

// SelfPlay plays a game under a model until it is decided, with one search a turn serving both sides.
func SelfPlay(m *eval.Model, pos game.Position, effort int, seed uint64) []Sample {
	const (
		lastTurn = 70
		decided  = 1.03
		// stumble is how often, in percent, a side spoils its turn, so that the model sees what mistakes cost.
		stumble, stumbleAgain = 12, 60
	)
	c, s := NewChooser(Defaults()), rules.Load(pos)
	c.judge.model, c.dice = m, dice.Dice(seed)
	var samples []Sample
	// judged[i] is the model's outlook on sample i, and searched[i] the search's.
	var judged, searched []float32
	for {
		outlook, drafts := c.searchBoth(s, effort*callsPerEffort)
		if len(samples) > 0 {
			searched = append(searched, outlook)
		}
		for side, draft := range drafts {
			for again := c.dice.Chance(stumble); again; again = c.dice.Chance(stumbleAgain) {
				c.changers[side].change(draft)
			}
		}
		outlook = c.judge.play(drafts[game.Blue], drafts[game.Red])
		*s = c.judge.next
		isDecided := max(outlook, -outlook) > decided || c.judge.surveyor.Measure(s).Stake == 0
		if isDecided || s.Ending() != "" || s.Turn > lastTurn {
			backUp(samples, judged, searched)
			return samples
		}
		samples, judged = append(samples, Sample{State: *s}), append(judged, outlook)
	}
}

// backUp sets each sample's outlook to what the search saw, plus the surprises of later searches, fading with
// distance. Which drafts the dice picked is left out, so neither luck nor stumbles add noise.
func backUp(samples []Sample, judged, searched []float32) {
	// A slower fade lets in more of the later searches' noise than it is worth.
	const fade = .4
	var surprise float32
	for i := len(samples) - 1; i >= 0; i-- {
		samples[i].Outlook = searched[i] + fade*surprise
		surprise = samples[i].Outlook - judged[i]
	}
}

// WatchTrials plays the open part of a game, and tells watch of each change that is evaluated. The hunch is trusted
// less than usual, so that it also learns from changes that it would not have let by.
func WatchTrials(pos game.Position, effort int, seed uint64, watch func(notes []hunch.Note, gain float32)) {
	const lastTurn, moreLuck = 30, .7
	params := Defaults()
	params.Luck += moreLuck
	c, s := NewChooser(params), rules.Load(pos)
	c.watch = watch
	var engine rules.Engine
	for seeds := dice.Dice(seed); s.Turn <= lastTurn && s.Ending() == "" && !c.isSealed(s); {
		drafts := c.ChooseBoth(s, effort*callsPerEffort, seeds.Next())
		engine.Play(s, &drafts[game.Blue].Orders, &drafts[game.Red].Orders)
	}
}
