// Package frames reads a line of play as the page packs it, in a study or in a link's game.
package frames

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/jsontext"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// A flat position is a list of numbers: its size, both sides' matter, the turn and the countdown, and then each
// tile's scrap, owner, robots and recycler.
const (
	headerLength = 6
	tileLength   = 4
)

// Lists are the keys of a Frame's numbers, which stay as text until they are needed.
var Lists = []string{"position", "changes"}

// Frame is a position and the turn that led to it.
type Frame struct {
	Position, Changes  json.RawMessage
	Commands, Messages [2]string
	Ending             game.Ending
	Scores             any
}

// Flatten gives a position's flat form.
func Flatten(pos game.Position) []int {
	flat := make([]int, 0, flatLength(pos.Width, pos.Height))
	flat = append(flat, pos.Width, pos.Height, pos.Matter[game.Blue], pos.Matter[game.Red], pos.Turn, pos.Countdown)
	for _, tile := range pos.Tiles {
		flat = append(flat, tile.Scrap, int(tile.Owner), tile.Robots, lex.Bit(tile.Recycler))
	}
	return flat
}

func flatLength(width, height int) int { return headerLength + tileLength*width*height }

// Add reads a line of play. A frame's changes are from the position before it, or, with play, from the one that its
// commands lead to.
func Add(doc *document.Document, line []Frame, play bool) *problem.Problem {
	var flat []int
	for i, frame := range line {
		if i > 0 {
			doc.Turns = append(doc.Turns, document.Answers{Commands: frame.Commands, Messages: frame.Messages})
		}
		if i > 0 && play && frame.Commands != [2]string{} {
			blue, red := frame.Commands[game.Blue], frame.Commands[game.Red]
			turn, _ := rules.Step(doc.Positions[i-1], blue, red) // What was read is valid.
			flat = Flatten(turn.Next)
		}
		flat = frame.after(flat)
		if fault := AddFlat(doc, flat, 0); fault != nil {
			return fault
		}
	}
	last := line[len(line)-1]
	if last.Ending == "" {
		return nil
	}
	doc.Scores, doc.Ending = jsontext.Scores(last.Scores), last.Ending
	if doc.Scores == nil {
		return problem.StudyDamaged.New()
	}
	return nil
}

// after returns the frame's flat position, or nil if it is damaged. Its changes are pairs: how many numbers to pass
// over, and the new value of the next.
func (f Frame) after(flat []int) []int {
	if f.Changes == nil {
		position, _ := numbersOf(f.Position)
		return position
	}
	changes, ok := numbersOf(f.Changes)
	if !ok || len(changes)%2 != 0 {
		return nil
	}
	rest := flat
	for change := range slices.Chunk(changes, 2) {
		passed, value := change[0], change[1]
		if passed < 0 || passed >= len(rest) {
			return nil
		}
		rest[passed] = value
		rest = rest[passed+1:]
	}
	return flat
}

// numbersOf takes a list whose numbers other tools may have rewritten as 1.0 or "1".
func numbersOf(raw json.RawMessage) (numbers []int, ok bool) {
	longest := 2 * flatLength(game.MaxWidth, game.MaxHeight)
	list, isList := strings.CutPrefix(string(raw), "[")
	isPunctuation := func(r rune) bool { return r <= ' ' || r == ',' || r == '"' || r == ']' }
	for item := range strings.FieldsFuncSeq(list, isPunctuation) {
		number, isNumber := lex.WholeNumber(item)
		if !isNumber || len(numbers) == longest {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, isList
}

// AddFlat adds a flat position, which was found on a line of text.
func AddFlat(doc *document.Document, flat []int, line int) *problem.Problem {
	if len(flat) < headerLength {
		return problem.StudyDamaged.New()
	}
	pos, fault := document.NewBoard(flat[0], flat[1], line)
	if fault != nil {
		return fault
	}
	if len(flat) != flatLength(pos.Width, pos.Height) {
		return problem.StudyDamaged.New()
	}
	pos.Matter, pos.Turn, pos.Countdown = [2]int{flat[2], flat[3]}, flat[4], flat[5]
	for i := range pos.Tiles {
		numbers := flat[headerLength+tileLength*i:]
		scrap, owner, robots, recycler := numbers[0], numbers[1], numbers[2], numbers[3]
		if owner < int(game.Nobody) || owner > int(game.Red) || !lex.AreBits(recycler) {
			return problem.StudyDamaged.New()
		}
		tile := game.Tile{Scrap: scrap, Owner: game.Side(owner), Robots: robots, Recycler: recycler == 1}
		fault = cmp.Or(fault, document.SetTile(doc, &pos, i, tile, line))
	}
	doc.Positions = append(doc.Positions, pos)
	return cmp.Or(fault, document.CheckHeadings(pos, line))
}
