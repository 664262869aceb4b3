// Package document is what every form is read into, and the limits that every position and game is held to.
//
// Document is part of the public API, so what only readers do to one is a function here, and no method.
package document

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

// Form is the kind of text that a Document was read from.
type Form string

// The forms. A link that holds only a seed is FormSeeds.
const (
	FormSeeds    Form = "seeds"
	FormProtocol Form = "protocol"
	FormBoard    Form = "board"
	FormLink     Form = "link"
	FormReplay   Form = "replay"
	FormStudy    Form = "study"
)

// Document is whatever a user brought: one position, a game, or seeds to choose from.
type Document struct {
	Form Form
	// Positions are what Blue read, turn by turn. A replay's end with the position after its last turn.
	// FormSeeds has none.
	Positions []game.Position
	// Seeds are the choices of FormSeeds, or the one seed that a replay names.
	Seeds []int64
	// Turns[i] leads from Positions[i] to Positions[i+1]. Only a replay, a study or a link's game has them.
	Turns []Answers
	// Stderr[i] is what each side's bot logged on Turns[i]. It is nil unless a replay has some.
	Stderr [][2]string
	// Names are the players', or empty.
	Names [2]string
	// Scores is nil, and Ending empty, unless the game is known to be over.
	Scores *[2]int
	Ending game.Ending
	// Link is the whole address of a FormLink, with the page's own keys.
	Link string
	// Study is the JSON of a FormStudy with all its lines, unpacked and unwrapped.
	Study string
	// Warnings say what was mended or left out.
	Warnings []problem.Problem
	// Default is the turn to show first, from 1: the last of a log, the one that a study or a link showed, else the
	// first.
	Default int
}

// Answers is what the two sides said on one turn.
type Answers struct {
	// Commands are the lines that play the turn. Where a replay lacks them, they are rebuilt from its events.
	// A study's are both empty for a turn that came from a log.
	Commands [2]string
	Messages [2]string
}

// Len is the number of turns, or seeds, to choose from.
func (d Document) Len() int {
	if d.Form == FormSeeds {
		return len(d.Seeds)
	}
	return len(d.Positions)
}

// Position returns the nth position, from 1, or the opening of the nth seed. Its error is a *Problem.
func (d Document) Position(n int) (game.Position, error) {
	if n < 1 || n > d.Len() {
		return game.Position{}, problem.NoSuchTurn.New(n, d.Len())
	}
	if d.Form == FormSeeds {
		return mapgen.Generate(d.Seeds[n-1], false), nil
	}
	return d.Positions[n-1].Clone(), nil
}

// maxWarnings keeps a long log with one impossible tile from burying the reader.
const maxWarnings = 20

// Warn adds a warning.
func Warn(d *Document, warning *problem.Problem) {
	switch {
	case len(d.Warnings) < maxWarnings:
		d.Warnings = append(d.Warnings, *warning)
	case len(d.Warnings) == maxWarnings:
		d.Warnings = append(d.Warnings, *problem.MoreWarnings.New())
	}
}

// LeaveOut warns, once for a line, of text that could be data but has no place in what was read.
func LeaveOut(d *Document, line int, text string) {
	count := len(d.Warnings)
	isNamed := count > 0 && d.Warnings[count-1].Line == line
	if !isNamed && count <= maxWarnings {
		Warn(d, problem.LeftOut.At(line, text))
	}
}
