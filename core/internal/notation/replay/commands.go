package replay

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// followCommands reads a replay that has no views. It does not name its league, but its commands fit only the map that
// they were written for. The arena plays only the standard one.
func (r *recording) followCommands() (document.Document, *problem.Problem) {
	standard := r.playOn(false)
	if r.fromArena || standard.fits(r.scores) {
		return standard.doc, standard.fault
	}
	if wood := r.playOn(true); wood.fault == nil && wood.skipped < standard.skipped {
		return wood.doc, nil
	}
	return standard.doc, standard.fault
}

// attempt is a replay's commands, played on one map.
type attempt struct {
	doc document.Document
	// skipped counts the commands that could not be done, and searches the moves that were more than a plain step.
	skipped, searches int
	fault             *problem.Problem
}

func (a *attempt) fits(stated *[2]int) bool {
	endsAsStated := stated != nil && a.doc.Scores != nil && a.doc.Ending != game.EndForfeit
	return a.fault == nil && (a.skipped == 0 || endsAsStated)
}

func (r *recording) playOn(wood bool) *attempt {
	a := &attempt{doc: r.newDocument()}
	if r.start != nil {
		a.doc.Positions = []game.Position{*r.start}
	} else {
		a.doc.Positions = []game.Position{mapgen.Generate(r.seeds[0], wood)}
	}
	a.fault = a.playAll(r)
	return a
}

func (a *attempt) playAll(r *recording) *problem.Problem {
	turns := r.countTurns()
	for t := range turns {
		if a.doc.Ending != "" {
			return a.overrun()
		}
		isLast := t == turns-1
		blue, hasBlue := r.line(game.Blue, t, isLast)
		red, hasRed := r.line(game.Red, t, isLast)
		if !hasBlue || !hasRed {
			if isLast {
				break
			}
			return problem.ReplayNoLine.New(lastPlayed(&a.doc) + 1)
		}
		if fault := a.play([2]string{blue, red}); fault != nil {
			return fault
		}
	}
	return r.finish(&a.doc)
}

func (r *recording) countTurns() int {
	turns := max(len(r.lines[game.Blue]), len(r.lines[game.Red]))
	endsBadly := func(lines []string) bool { return turns > 0 && len(lines) == turns && !parses(lines[turns-1]) }
	if r.forfeited(game.Blue) && r.forfeited(game.Red) && !slices.ContainsFunc(r.lines[:], endsBadly) {
		return turns + 1 // Neither side answered on the last turn.
	}
	return turns
}

// overrun says why commands go on after the end.
func (a *attempt) overrun() *problem.Problem {
	bothForfeitAtOnce := len(a.doc.Turns) == 1 && *a.doc.Scores == [2]int{-1, -1}
	if bothForfeitAtOnce && !lex.IsAnswer(a.doc.Turns[0].Commands[game.Blue]) {
		return problem.OtherGame.New()
	}
	return problem.ReplayOverruns.New(lastPlayed(&a.doc))
}

func (a *attempt) play(lines [2]string) *problem.Problem {
	pos := a.doc.Positions[len(a.doc.Turns)]
	answers := document.Answers{Commands: lines}
	var commands [2][]game.Command
	var forfeits [2]error
	for side, line := range lines {
		commands[side], forfeits[side] = game.ParseCommands(line)
		for _, c := range commands[side] {
			answers.Messages[side] = cmp.Or(c.Text, answers.Messages[side]) // The viewer shows the last.
			if c.Verb == game.Move && !isPlainStep(pos, c) {
				a.searches++
			}
		}
	}
	if a.searches > document.MaxMoves {
		return problem.CommandsLimit.New(document.MaxCommands, document.MaxMoves)
	}
	turn := rules.Obey(pos, commands, forfeits)
	a.skipped += len(turn.Skipped)
	addTurn(&a.doc, turn, answers)
	return nil
}

// isPlainStep holds for a move to an open neighbour, which takes no search for a path.
func isPlainStep(pos game.Position, move game.Command) bool {
	from, to := point{move.X, move.Y}, point{move.ToX, move.ToY}
	if !to.isOn(pos) || from.stepsTo(to) != 1 {
		return false
	}
	target := pos.At(to.x, to.y)
	return target.Scrap > 0 && !target.Recycler
}
