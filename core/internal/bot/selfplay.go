package bot

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Lesson is a position from self-play, and the outlook that the rest of its game suggests for Blue.
type Lesson struct {
	State   rules.State
	Outlook float32
}

// Surveyor measures the positions of lessons.
type Surveyor struct{ judge judge }

// Features lasts until the next call.
func (v *Surveyor) Features(s *rules.State) *Features {
	j := &v.judge
	j.sit(s)
	j.survey.measure(s, j.grounds.of(s, [2]*draft{{}, {}}), &j.features)
	return &j.features
}

// Trained returns the model that the bot plays with.
func Trained() Model { return *trained }

// SelfPlay plays a game under a model until it is decided, with one search a turn serving both sides.
func (b *Bot) SelfPlay(m *Model, pos game.Position, seed uint64) []Lesson {
	const (
		lastTurn = 70
		decided  = 1.03
		// stumble is how often, in percent, a side spoils its turn, so that the model sees what mistakes cost.
		stumble = 12
	)
	c, s := &b.chooser, rules.Load(pos)
	c.judge.model, c.dice = m, dice.Dice(seed)
	var lessons []Lesson
	// judged[i] is the model's view of lesson i, and searched[i] the search's view of it.
	var judged, searched []float32
	for {
		value, drafts := c.searchBoth(s, b.settings.Effort*callsPerEffort)
		if len(lessons) > 0 {
			searched = append(searched, value)
		}
		for side := game.Blue; side <= game.Red; side++ {
			for again := c.dice.Chance(stumble); again; again = c.dice.Chance(60) {
				c.mutators[side].mutate(drafts[side])
			}
		}
		outcome := c.judge.play(drafts)
		*s = c.judge.next
		if s.Ending() != "" || c.judge.features.Stake == 0 || s.Turn > lastTurn || outcome > decided || outcome < -decided {
			backUp(lessons, judged, searched)
			return lessons
		}
		lessons, judged = append(lessons, Lesson{State: *s}), append(judged, outcome)
	}
}

// backUp sets each lesson's outlook to what the search saw, plus the surprises of later searches, fading with
// distance. Which drafts the dice picked is left out, so neither luck nor stumbles add noise.
func backUp(lessons []Lesson, judged, searched []float32) {
	// A slower fade lets in more of the later searches' noise than it is worth.
	const fade = .4
	var surprise float32
	for i := len(lessons) - 1; i >= 0; i-- {
		lessons[i].Outlook = searched[i] + fade*surprise
		surprise = lessons[i].Outlook - judged[i]
	}
}
