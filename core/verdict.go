package core

import (
	"fmt"

	"github.com/scrapline/scrapline/core/game"
)

// The least chance that a turn of each grade throws away.
const (
	inaccuracy = .1
	mistake    = .2
	blunder    = .4
)

// won is the chance from which a game counts as a win.
const won = .8

// Verdict judges one side's orders against what the foe might have played, not what it did.
type Verdict struct {
	// Grade is "", "inaccuracy", "mistake" or "blunder", by the chance that the orders threw away. Only orders that
	// are Checked get one: they and Better have been played out with the same dice.
	Grade   string `json:"grade"`
	Checked bool   `json:"checked"`
	// Before and After are the side's chance, and Was and Became are those as a Judgement's Standing.
	Before float64 `json:"before"`
	After  float64 `json:"after"`
	Was    string  `json:"was"`
	Became string  `json:"became"`
	// Text says that in English, if there is a Grade.
	Text string `json:"text,omitempty"`
	// SameAs is, for a chance that is missed on turns running, the one of them that has the Grade.
	SameAs int `json:"sameAs,omitempty"`
	// Cost is how many tiles worse the orders were than Better, and never negative.
	Cost float64 `json:"cost"`
	// Better is the first of the best turns. It does not depend on the orders, so two tries can be compared.
	Better string `json:"better"`
	// Why has up to three reasons, the gravest first. Mending any one alone wins back a good part of the loss.
	Why []Mistake `json:"why"`
}

// lost is the chance thrown away. A turn that keeps a won game won loses none.
func (v *Verdict) lost() float64 {
	if v.After >= won {
		return 0
	}
	return thousandths(v.Before - v.After)
}

func (j *Judge) verdict(side game.Side, line string, playOuts int, checked bool) *Verdict {
	const leastExplained = .5
	before, value := j.judgement(side, playOuts), j.judge.Value(side, line, playOuts, checked)
	v := j.cleanVerdict(side, playOuts)
	v.Checked = v.Checked && checked
	prospects := j.judge.Prospects(side, playOuts)
	if v.Cost = inTiles(prospects.Margin - value.Margin); value.Chance < prospects.Chance {
		v.After = min(chanceOf(value.Chance, before.Exact), v.Before)
		v.Became = standingOf(v.After, value.Drawn)
	}
	if v.Checked {
		v.Grade = gradeOf(v.lost())
	}
	if v.Grade != "" {
		v.Text = v.describeFall()
	}
	if lostChance := v.lost() >= inaccuracy; lostChance || v.Cost >= leastExplained {
		for _, fault := range j.judge.Why(side, line, playOuts, lostChance) {
			v.Why = append(v.Why, describeFault(fault))
		}
	}
	return v
}

// cleanVerdict is that on a turn which loses nothing.
func (j *Judge) cleanVerdict(side game.Side, playOuts int) *Verdict {
	before := j.judgement(side, playOuts)
	return &Verdict{
		Checked: playOuts > 0, Before: before.WinChance, After: before.WinChance, Was: before.Standing,
		Became: before.Standing, Better: j.judge.Best(side, playOuts), Why: []Mistake{},
	}
}

func gradeOf(lost float64) string {
	switch {
	case lost >= blunder:
		return "blunder"
	case lost >= mistake:
		return "mistake"
	case lost >= inaccuracy:
		return "inaccuracy"
	default:
		return ""
	}
}

func standingOf(chance float64, drawn bool) string {
	const better = .6
	switch foe := thousandths(1 - chance); {
	case chance >= won:
		return "win"
	case foe >= won:
		return "loss"
	case chance >= better:
		return "better"
	case foe >= better:
		return "worse"
	case drawn:
		return "draw"
	default:
		return "even"
	}
}

var standingWords = map[string]string{
	"win": "a win", "better": "the better game", "even": "an even game", "draw": "a draw", "worse": "the worse game",
	"loss": "a loss",
}

func (v *Verdict) describeFall() string {
	if v.Was == v.Became {
		return fmt.Sprintf("the chance fell from %.0f%% to %.0f%%", 100*v.Before, 100*v.After)
	}
	return standingWords[v.Was] + " became " + standingWords[v.Became]
}
