package rules

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// Step plays one turn from the two sides' answers, and reports all that happened.
func Step(pos game.Position, blue, red string) (game.Turn, error) {
	if err := pos.Validate(); err != nil {
		return game.Turn{}, err
	}
	var commands [2][]game.Command
	var forfeits [2]error
	for side, line := range [2]string{blue, red} {
		commands[side], forfeits[side] = game.ParseCommands(line)
	}
	return Obey(pos, commands, forfeits), nil
}

// Obey is Step for a valid position, and answers that are parsed already.
func Obey(pos game.Position, commands [2][]game.Command, forfeits [2]error) game.Turn {
	turn := game.Turn{Forfeits: forfeits}
	s := Load(pos)
	e := Engine{events: &turn.Events}
	for _, verb := range [...]game.Verb{game.Build, game.Spawn, game.Move} {
		for side := game.Blue; side <= game.Red; side++ {
			turn.Skipped = append(turn.Skipped, e.obeyAll(s, side, verb, commands[side], forfeits[side] != nil)...)
		}
	}
	e.finish(s)

	turn.Next, turn.Ending = s.Position(), s.Ending()
	for side, forfeit := range turn.Forfeits {
		turn.Scores[side] = s.Owned[side].Count()
		if forfeit != nil {
			turn.Scores[side], turn.Ending = -1, game.EndForfeit
		}
	}
	return turn
}

// obeyAll does a side's commands that have one verb. Of a side that has forfeited, only the builds still count.
func (e *Engine) obeyAll(s *State, side game.Side, verb game.Verb, line []game.Command, forfeited bool) []game.Skip {
	var skipped []game.Skip
	for _, command := range line {
		if command.Verb != verb {
			continue
		}
		reason := game.SkipForfeited
		if verb == game.Build || !forfeited {
			reason = e.obey(s, side, command)
		}
		if reason != "" {
			skipped = append(skipped, game.Skip{Side: side, Command: command, Reason: reason})
		}
	}
	return skipped
}

func (e *Engine) obey(s *State, side game.Side, command game.Command) game.SkipReason {
	if !s.Contains(command.X, command.Y) {
		return game.SkipOffBoard
	}
	c := grid.At(command.X, command.Y)
	if command.Verb == game.Build {
		return e.build(s, side, c)
	}
	if command.Verb == game.Spawn {
		return e.spawn(s, side, c, command.Count)
	}
	if reason := checkMovers(s, side, c, command.Count); reason != "" {
		return reason
	}
	if command.ToX == command.X && command.ToY == command.Y {
		return game.SkipSameTile
	}
	return e.move(s, side, c, e.paths.firstStep(s, c, command.ToX, command.ToY), command.Count)
}
