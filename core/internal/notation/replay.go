package notation

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// readReplay plays a replay through the rules. Views, where it has them, say what happened; else its seed and
// its commands do.
func readReplay(file any, budget *jsonBudget) (Document, *Problem) {
	r := parseReplay(file, budget)
	switch fault := cmp.Or(r.fault, checkCommands(slices.Concat(r.lines[:]...), len(r.views) == 0)); {
	case fault != nil:
		return Document{}, fault
	case len(r.views) == mostFrames:
		return Document{}, problem(turnsLimit, 0, game.LastTurn)
	case len(r.views) > 0:
		return r.followViews()
	case len(r.seeds) == 0 && r.start == nil || len(r.lines[game.Blue])+len(r.lines[game.Red]) == 0 && r.scores == nil:
		return Document{}, problem(replayEmpty, 0)
	}
	// A replay does not name its league, but its commands fit only the map that they were written for. The
	// arena plays only the standard one.
	standard, skipped, fault := r.followCommands(false)
	if r.fromArena || fault == nil && (skipped == 0 || r.scores != nil && standard.Scores != nil && standard.Ending != game.EndForfeit) {
		return standard, fault
	}
	if wood, woodSkipped, woodFault := r.followCommands(true); woodFault == nil && woodSkipped < skipped {
		return wood, nil
	}
	return standard, fault
}

func (r recording) forfeited(side int) bool { return r.scores != nil && r.scores[side] < 0 }

// line returns a side's answer on a turn, from 0. A side that forfeited with no bad line was too late, which the
// rules know as an empty one.
func (r recording) line(side, turn int, last bool) (line string, known bool) {
	if known = turn < len(r.lines[side]); known {
		line = r.lines[side][turn]
	}
	if last && r.forfeited(side) && parses(line) {
		return "", true
	}
	return line, known || last && r.forfeited(side)
}

func parses(line string) bool {
	_, err := game.ParseCommands(line)
	return err == nil
}

func (r recording) followCommands(wood bool) (doc Document, skipped int, fault *Problem) {
	doc = Document{Form: FormReplay, Seeds: r.seeds, Names: r.names, Default: 1}
	if r.start != nil {
		doc.Positions = []game.Position{*r.start}
	} else {
		doc.Positions = []game.Position{mapgen.Generate(r.seeds[0], wood)}
	}
	turns := max(len(r.lines[game.Blue]), len(r.lines[game.Red]))
	endsBadly := func(lines []string) bool { return turns > 0 && len(lines) == turns && !parses(lines[turns-1]) }
	if r.forfeited(0) && r.forfeited(1) && !slices.ContainsFunc(r.lines[:], endsBadly) {
		turns++ // Neither side answered on the last turn.
	}
	for t := 0; t < turns; t++ {
		if t == 1 && doc.Scores != nil && *doc.Scores == [2]int{-1, -1} && !isAnswer(doc.Turns[0].Commands[game.Blue]) {
			return doc, skipped, problem(otherGame, 0) // The game went on, with commands that this one does not have.
		} else if doc.Ending != "" {
			return doc, skipped, problem(replayOverruns, 0, doc.lastPlayed())
		}
		blue, blueKnown := r.line(0, t, t == turns-1)
		red, redKnown := r.line(1, t, t == turns-1)
		if known := blueKnown && redKnown; !known && t < turns-1 {
			return doc, skipped, problem(replayNoLine, 0, doc.lastPlayed()+1)
		} else if !known {
			break
		}
		answers := Answers{Commands: [2]string{blue, red}}
		var commands [2][]game.Command
		var forfeits [2]error
		for side, line := range answers.Commands {
			commands[side], forfeits[side] = game.ParseCommands(line)
			for _, command := range commands[side] {
				answers.Messages[side] = cmp.Or(command.Text, answers.Messages[side]) // The viewer shows the last.
			}
		}
		turn := rules.Obey(doc.Positions[t], commands, forfeits)
		skipped += len(turn.Skipped)
		doc.add(turn, answers)
	}
	fault = r.finish(&doc)
	return doc, skipped, fault
}

func (r recording) followViews() (Document, *Problem) {
	doc := Document{Form: FormReplay, Seeds: r.seeds, Names: r.names, Default: 1}
	opening, fault := doc.readOpening(r.views[0])
	doc.Positions = []game.Position{opening}
	for t, view := 1, (&turnView{}); t < len(r.views) && fault == nil && doc.Ending == ""; t++ {
		fault = r.followView(&doc, view, t == len(r.views)-1)
	}
	fault = cmp.Or(fault, r.finish(&doc))
	return doc, fault
}

// followView adds a turn. It keeps the sides' own lines if they ask for what the view shows.
func (r recording) followView(doc *Document, view *turnView, last bool) *Problem {
	t := len(doc.Turns)
	pos := doc.Positions[t]
	if !view.read(r.views[t+1].turn, pos) {
		return problem(badView, 0, t+1)
	}
	turn := rules.Obey(pos, view.done, [2]error{})
	if !view.shows(turn) {
		return problem(replayDiffers, 0, t+1)
	}
	var lines [2]string
	for side := range lines {
		line, known := r.line(side, t, last)
		commands, bad := game.ParseCommands(line)
		kept := known && (bad == nil || last) && asksFor(commands, view.done[side])
		if lines[side] = line; !kept {
			lines[side] = game.FormatCommands(view.done[side])
			if known && line != "" {
				doc.warn(problem(commandsDiffer, 0, t+1))
			}
		}
		if known && bad != nil && last && (kept || r.forfeited(side)) {
			turn.Scores[side], turn.Ending = -1, game.EndForfeit
		}
	}
	doc.add(turn, Answers{lines, view.messages})
	return nil
}

// asksFor reports whether the commands could have led to what was done. Playing them would be sure, but the
// searches for their paths would take several times as long as all the rest of reading.
func asksFor(commands, done []game.Command) bool {
	var asked [3][game.MaxHeight][game.MaxWidth]int
	for sign, list := range [][]game.Command{commands, done} {
		for _, c := range list {
			if c.Verb != game.Message && c.Verb != game.Wait && fitsBoard(c.X+1, c.Y+1) {
				count := &asked[flag(c.Verb == game.Build)+2*flag(c.Verb == game.Spawn)][c.Y][c.X]
				if *count += max(c.Count, 1) * (1 - 2*sign); *count < 0 {
					return false
				}
			}
		}
	}
	return true
}

// lastPlayed is the number of the last turn that has been added.
func (d *Document) lastPlayed() int {
	if len(d.Positions) == 0 {
		return 0
	}
	return d.Positions[0].Turn - 1 + len(d.Turns)
}

func (d *Document) add(turn game.Turn, answers Answers) {
	d.Positions, d.Turns = append(d.Positions, turn.Next), append(d.Turns, answers)
	if d.Ending = turn.Ending; d.Ending != "" {
		d.Scores = new(turn.Scores)
	}
}

// finish adds the logs, and holds the end that the rules came to against the one that the file states.
func (r recording) finish(doc *Document) *Problem {
	doc.Stderr = r.stderrOf(len(doc.Turns))
	if doc.Scores == nil {
		doc.warn(problem(replayUnfinished, 0, doc.lastPlayed()))
	} else if r.scores != nil && *r.scores != *doc.Scores {
		differ := problem(scoresDiffer, 0, r.scores[0], r.scores[1], doc.Scores[0], doc.Scores[1])
		if doc.warn(differ); len(r.views) == 0 {
			return differ // Nothing else vouches for the seed.
		}
	}
	return nil
}
