// Package replay reads a recorded game, from a local runner, the contest site or the arena, and plays it through the
// rules. Its views, where it has them, say what happened; else its seed and its commands do.
package replay

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/jsontext"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

// Read takes a replay's decoded JSON. The JSON inside its views comes out of the same budget.
func Read(file any, budget *jsontext.Budget) (document.Document, *problem.Problem) {
	r := parse(file, budget)
	lines := slices.Concat(r.lines[:]...)
	if fault := cmp.Or(r.fault, document.CheckCommands(lines, false)); fault != nil {
		return document.Document{}, fault
	}
	hasStart := len(r.seeds) > 0 || r.start != nil
	hasPlay := len(lines) > 0 || r.scores != nil
	switch {
	case len(r.views) == document.MostFrames:
		return document.Document{}, problem.TurnsLimit.New(game.LastTurn)
	case len(r.views) > 0:
		return r.followViews()
	case hasStart && hasPlay:
		return r.followCommands()
	}
	return document.Document{}, problem.ReplayEmpty.New()
}

func (r *recording) newDocument() document.Document {
	return document.Document{Form: document.FormReplay, Seeds: r.seeds, Names: r.names, Default: 1}
}

func (r *recording) forfeited(side game.Side) bool { return r.scores != nil && r.scores[side] < 0 }

// line returns a side's answer on a turn, from 0. A side that forfeited with no bad line was too late, which the
// rules know as an empty one.
func (r *recording) line(side game.Side, turn int, isLast bool) (line string, known bool) {
	if turn < len(r.lines[side]) {
		line, known = r.lines[side][turn], true
	}
	if !isLast || !r.forfeited(side) {
		return line, known
	}
	if parses(line) {
		return "", true
	}
	return line, true
}

func parses(line string) bool {
	_, err := game.ParseCommands(line)
	return err == nil
}

// lastPlayed is the number of the last turn that has been added.
func lastPlayed(doc *document.Document) int { return doc.Positions[0].Turn - 1 + len(doc.Turns) }

func addTurn(doc *document.Document, turn game.Turn, answers document.Answers) {
	doc.Positions = append(doc.Positions, turn.Next)
	doc.Turns = append(doc.Turns, answers)
	doc.Ending = turn.Ending
	if turn.Ending != "" {
		doc.Scores = new(turn.Scores)
	}
}

// finish adds the logs, and holds the end that the rules came to against the one that the file states.
func (r *recording) finish(doc *document.Document) *problem.Problem {
	doc.Stderr = r.stderrOf(len(doc.Turns))
	if doc.Scores == nil {
		document.Warn(doc, problem.ReplayUnfinished.New(lastPlayed(doc)))
		return nil
	}
	if r.scores == nil || *r.scores == *doc.Scores {
		return nil
	}
	differ := problem.ScoresDiffer.New(r.scores[0], r.scores[1], doc.Scores[0], doc.Scores[1])
	if len(r.views) == 0 {
		return differ // Nothing else vouches for the seed.
	}
	document.Warn(doc, differ)
	return nil
}
