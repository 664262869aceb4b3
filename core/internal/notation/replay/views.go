package replay

import (
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// view is a key frame: the graphics of the opening, if it is the first, and of its turn.
type view struct{ opening, turn string }

func (r *recording) followViews() (document.Document, *problem.Problem) {
	doc := r.newDocument()
	opening, fault := readOpening(&doc, r.views[0])
	if fault != nil {
		return doc, fault
	}
	doc.Positions = []game.Position{opening}
	var shown shownTurn
	for t := 1; t < len(r.views) && doc.Ending == ""; t++ {
		pos := doc.Positions[t-1]
		if !shown.read(r.views[t].turn, pos) {
			return doc, problem.BadView.New(t)
		}
		turn := rules.Obey(pos, shown.done, [2]error{})
		if !shown.agreesWith(turn) {
			return doc, problem.ReplayDiffers.New(t)
		}
		answers := document.Answers{Messages: shown.messages}
		for side := game.Blue; side <= game.Red; side++ {
			line, forfeits := r.lineFor(&doc, side, shown.done[side])
			answers.Commands[side] = line
			if forfeits {
				turn.Scores[side], turn.Ending = -1, game.EndForfeit
			}
		}
		addTurn(&doc, turn, answers)
	}
	fault = r.finish(&doc)
	return doc, fault
}

// lineFor gives a side's own line for the next turn if that asks for what was done, and else rebuilds one.
func (r *recording) lineFor(doc *document.Document, side game.Side, done []game.Command) (line string, forfeits bool) {
	turn := len(doc.Turns) + 1
	isLast := turn == len(r.views)-1
	line, known := r.line(side, turn-1, isLast)
	if !known {
		return game.FormatCommands(done), false
	}
	commands, err := game.ParseCommands(line)
	endsBadly := err != nil && isLast
	if (err == nil || isLast) && asksFor(commands, done) {
		return line, endsBadly
	}
	if line != "" {
		document.Warn(doc, problem.CommandsDiffer.New(turn))
	}
	return game.FormatCommands(done), endsBadly && r.forfeited(side)
}

// asksFor reports whether the commands could have led to what was done. Playing them would be sure, but the
// searches for their paths would take several times as long as all the rest of reading.
func asksFor(commands, done []game.Command) bool {
	verbs := [...]game.Verb{game.Move, game.Build, game.Spawn}
	var asked [len(verbs)][game.MaxHeight][game.MaxWidth]int
	for _, c := range commands {
		if verb := slices.Index(verbs[:], c.Verb); verb >= 0 && document.FitsBoard(c.X+1, c.Y+1) {
			asked[verb][c.Y][c.X] += max(c.Count, 1)
		}
	}
	for _, c := range done {
		left := &asked[slices.Index(verbs[:], c.Verb)][c.Y][c.X]
		*left -= max(c.Count, 1)
		if *left < 0 {
			return false
		}
	}
	return true
}
