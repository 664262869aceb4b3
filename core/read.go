package core

import (
	"github.com/scrapline/scrapline/core/internal/notation"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// Document is whatever a user brought. Its fields are:
//
//	Form      Form
//	Positions []game.Position // turn by turn; a replay's end with the one after its last turn; none for seeds
//	Seeds     []int64         // the choices of FormSeeds, or a replay's one seed
//	Turns     []Answers       // a game's: Turns[i] leads from Positions[i] to Positions[i+1]
//	Stderr    [][2]string     // a replay's, if it has any: what each side's bot logged on Turns[i]
//	Names     [2]string       // the players', or empty
//	Scores    *[2]int         // nil unless the game is known to be over
//	Ending    game.Ending     // empty unless the game is known to be over
//	Link      string          // a FormLink's whole address, with the page's own keys
//	Study     string          // a FormStudy's JSON with all its lines, unpacked and unwrapped
//	Warnings  []Problem       // what was mended or left out
//	Default   int             // the turn to show first, from 1
//
// For every form, Len() counts the turns or seeds, and Position(n) returns the nth, from 1.
type Document = document.Document

// Answers is what the two sides said on one turn of a replay: Commands and Messages, each a [2]string.
type Answers = document.Answers

// Problem is an error or a warning about what was read. Besides its English Message it has a stable Code, a Line
// (0 if none) and named Args, so that it can be worded in another language. docs/formats.md lists the codes.
type Problem = problem.Problem

// Form is the kind of text that a Document was read from.
type Form = document.Form

// The forms. A link that holds only a seed is FormSeeds.
const (
	FormSeeds    = document.FormSeeds
	FormProtocol = document.FormProtocol
	FormBoard    = document.FormBoard
	FormLink     = document.FormLink
	FormReplay   = document.FormReplay
	FormStudy    = document.FormStudy
)

// MaxFileSize is the most bytes that Read takes.
const MaxFileSize = text.MaxBytes

// PlainText gives digits, signs and spaces their ASCII forms, as Read does, for text that is typed outside a file.
func PlainText(typed string) string { return text.Plain(typed) }

// Read takes seeds, protocol text, board text, a link, an exported figure, a replay or a study, and works out which
// by itself. Of a study it reads the line that was on show, and of a link the whole game if it has one. Its error
// is a *Problem.
func Read(data []byte) (Document, error) { return notation.Read(data) }
