package core

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/review"
)

// Reviewer makes a Review a little at a time. It first judges every turn quickly, which gives the chart. It then finds
// and checks the turn that lost the game, and last the other suspects, the gravest first, while its work lasts.
type Reviewer struct {
	doc       Document
	positions []game.Position
	effort    int
	quick     bool
	// loser is Nobody for a draw or an unfinished game.
	loser game.Side

	turns []TurnReview
	// surprises has how far each turn's firm chance is from its quick one.
	surprises []float64
	// judges are those of the turns that are firm, or becoming so.
	judges map[int]*Judge
	task   *check
	// work is all that has been done, and chartWork what of it the chart took.
	work, chartWork int
	done            bool
}

// check is the making of one turn's play-outs: the position's, and then those of a side's line, unless that is Nobody.
type check struct {
	index, played int
	side          game.Side
}

// NewReviewer checks the game and the settings. It makes no use of their Progress.
func NewReviewer(doc Document, settings ReviewSettings) (*Reviewer, error) {
	r := &Reviewer{
		doc: doc, positions: doc.Positions, effort: cmp.Or(settings.Effort, defaultEffort), quick: settings.Quick,
		loser: loserOf(doc), judges: map[int]*Judge{},
	}
	if len(r.positions) == 0 {
		return nil, errors.New("there is no game to review; give a replay, a log, a study or a link")
	}
	for _, pos := range r.positions {
		if err := cmp.Or(pos.Validate(), checkEffort(settings.Effort)); err != nil {
			return nil, fmt.Errorf("turn %d: %w", pos.Turn, err)
		}
	}
	if len(doc.Turns) > 0 && len(r.positions) > len(doc.Turns) && (doc.Ending != "" || doc.Form == FormReplay) {
		r.positions = r.positions[:len(doc.Turns)]
	}
	r.surprises = make([]float64, len(r.positions))
	return r, nil
}

// Advance works for about a tenth of a native second at the default effort, and reports whether the review is done.
func (r *Reviewer) Advance() bool {
	const slice = 15000
	for until := r.work + slice; r.work < until && !r.done; {
		switch {
		case len(r.positions) == 0:
			r.done = true
		case !r.Charted():
			r.chart()
		case r.task != nil:
			r.playOn()
		default:
			r.task = r.nextCheck()
			r.done = r.task == nil
		}
	}
	return r.done
}

// Charted reports whether every turn has a judgement.
func (r *Reviewer) Charted() bool { return len(r.turns) > 0 && len(r.turns) == len(r.positions) }

// Progress is from 0 to 1, which it is only when the review is done.
func (r *Reviewer) Progress() float64 {
	const chart, checks = .15, .84
	if r.done {
		return 1
	}
	return thousandths(float64(chart*float64(len(r.turns))/float64(max(len(r.positions), 1))) +
		float64(checks*min(r.spent(), 1)))
}

// spent is the share of the work for checks that is gone.
func (r *Reviewer) spent() float64 {
	return float64(r.work-r.chartWork) / float64(review.CheckingWork(r.effort))
}

func (r *Reviewer) lines(index int) (lines [2]string) {
	if index < len(r.doc.Turns) {
		return r.doc.Turns[index].Commands
	}
	return lines
}

func (r *Reviewer) judgeOf(index int) *Judge {
	return &Judge{r.positions[index], r.effort, review.NewJudge(r.positions[index], r.effort)}
}

func (r *Reviewer) chart() {
	// A turn that needs no search still takes some time.
	const leastWork = 200
	judge := r.judgeOf(len(r.turns))
	r.turns = append(r.turns, judge.reviewTurn(r.lines(len(r.turns)), 0, [2]bool{}))
	r.work += max(judge.judge.Work(), leastWork)
	r.chartWork = r.work
}

// playOn adds a play-out to each line of the task, and with the last one judges its turn afresh.
func (r *Reviewer) playOn() {
	task, turn := r.task, &r.turns[r.task.index]
	if r.judges[task.index] == nil {
		r.judges[task.index] = r.judgeOf(task.index)
	}
	judge, lines := r.judges[task.index], r.lines(task.index)
	before := judge.judge.Work()
	task.played++
	if judge.judge.Prospects(game.Blue, task.played); task.side != game.Nobody {
		judge.judge.Value(task.side, lines[task.side], task.played, true)
	}
	if task.played == review.FirmPlayOuts(r.effort) {
		var checked [2]bool
		for side := game.Blue; side <= game.Red; side++ {
			checked[side] = side == task.side || turn.Blue != nil && turn.Verdict(side).Checked
		}
		firm := judge.reviewTurn(lines, task.played, checked)
		r.surprises[task.index] += math.Abs(firm.WinChance - turn.WinChance)
		*turn, r.task = firm, nil
	}
	r.work += judge.judge.Work() - before
}

// nextCheck returns nil if nothing is left that is worth the work.
func (r *Reviewer) nextCheck() *check {
	// The rest of the work is kept for the other suspects.
	const forTheLoss = .7
	if r.quick {
		return nil
	}
	if r.loser != game.Nobody {
		if index := r.inDoubt(); index >= 0 && r.spent() < forTheLoss {
			return &check{index: index, side: game.Nobody}
		}
		if index := r.lastEven(); r.turns[index].Blue != nil && !r.turns[index].Verdict(r.loser).Checked && r.spent() < 1 {
			return &check{index: index, side: r.loser}
		}
	}
	if r.spent() >= 1 {
		return nil
	}
	return r.gravestSuspect()
}

func (r *Reviewer) isFirm(index int) bool {
	return r.turns[index].PlayOuts > 0 || r.turns[index].Proved
}

// inDoubt returns the turn whose firm judgement would best show where the game was lost, or -1.
func (r *Reviewer) inDoubt() int {
	// The lower a quick chance, the more seldom it is wrong enough to matter.
	const someHope, faintHope = .25, .12
	even := r.lastEven()
	if index := r.lastHope(even, someHope); index >= 0 {
		return index
	}
	// The turn before may have thrown away a win, which one turn's search is slow to see.
	if even > 0 && !r.isFirm(even-1) {
		return even - 1
	}
	return r.lastHope(even, faintHope)
}

// lastHope returns the last turn from even on that is not firm, and may leave the loser some chance; or -1.
func (r *Reviewer) lastHope(even int, least float64) int {
	for index := len(r.turns) - 1; index >= even; index-- {
		afterHope := index == even+1 && r.isFirm(even)
		beforeHope := index+1 < len(r.turns) && r.surprises[index+1] >= mistake && r.chanceAfter(index, r.loser) >= least
		if !r.isFirm(index) && (r.turns[index].chance(r.loser) >= least || afterHope || beforeHope) {
			return index
		}
	}
	return -1
}

// gravestSuspect picks the unchecked line that seems to lose most, by its own verdict or by what followed.
func (r *Reviewer) gravestSuspect() (gravest *check) {
	most := inaccuracy
	for index, turn := range r.grouped() {
		if index+1 < len(r.turns) && r.surprises[index+1] > max(most, mistake) && !r.isFirm(index) {
			// Where play-outs overturn the quick judgement, it may have been as wrong a turn before.
			gravest, most = &check{index: index, side: game.Nobody}, r.surprises[index+1]
		}
		for side := game.Blue; side <= game.Red && turn.Blue != nil; side++ {
			v, next := turn.Verdict(side), r.chanceAfter(index, side)
			suspicion := v.lost()
			if next < won {
				suspicion = max(suspicion, v.Before-next)
			}
			if suspicion > most && !v.Checked && v.SameAs == 0 {
				gravest, most = &check{index: index, side: side}, suspicion
			}
		}
	}
	return gravest
}

// chanceAfter is a side's once the turn at an index has been played, as far as is known.
func (r *Reviewer) chanceAfter(index int, side game.Side) float64 {
	switch {
	case index+1 < len(r.turns):
		return r.turns[index+1].chance(side)
	case r.loser == side:
		return 0
	case r.loser == game.Nobody && r.doc.Ending != "":
		return .5
	default:
		return r.turns[index].chance(side)
	}
}
