package notation

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// The page writes studies, in site/src/work/file.ts. A Document holds one game, so it gets the line that was on show.
const (
	studyKey        = "scraplineStudy"
	worksKey        = "scraplineWorks"
	studyVersionNow = 1
	mostStudyFrames = 50000
	// A flat position is its size, both sides' matter, the turn and the countdown, and then each tile's scrap, owner,
	// robots and recycler.
	flatHeader, flatTile = 6, 4
)

// packedFrame is a position and the turn that led to it. Its numbers stay as text until they are needed.
type packedFrame struct {
	Position, Changes  json.RawMessage
	Commands, Messages [2]string
	Ending             game.Ending
	Scores             any
}

type packedLine struct {
	Number, Parent, Shared any
	Frames                 []json.RawMessage
}

func readStudy(object []byte) (Document, *Problem) {
	var file struct {
		Version     any `json:"scraplineStudy"`
		Names       [2]any
		Line, Index any
		Lines       []packedLine
	}
	err := decodeJSON(object, &file)
	switch version, _ := wholeOf(file.Version); {
	case version > studyVersionNow:
		return Document{}, problem(studyVersion, 0, version, studyVersionNow)
	case version < 1 || err != nil || len(file.Lines) == 0:
		return Document{}, problem(studyDamaged, 0)
	}
	wanted, _ := wholeOf(file.Line)
	shown, fault := shownLine(file.Lines, wanted)
	if fault != nil {
		return Document{}, fault
	}
	index, _ := wholeOf(file.Index)
	doc := Document{Form: FormStudy, Study: string(object), Names: [2]string{textOf(file.Names[0]), textOf(file.Names[1])}, Default: min(max(index, 0), len(shown)-1) + 1}
	if len(file.Lines) > 1 {
		doc.warn(problem(studyLines, 0, len(file.Lines)))
	}
	frames := make([]packedFrame, len(shown))
	for i, text := range shown {
		if len(text) > megabyte || decodeJSON(text, &frames[i]) != nil {
			return doc, problem(studyDamaged, 0)
		}
	}
	fault = doc.addFrames(frames, false)
	return doc, fault
}

// shownLine returns the frames of the line with a number, or else of the first. A line starts with some frames of an
// earlier one.
func shownLine(lines []packedLine, wanted int) (frames []json.RawMessage, fault *Problem) {
	earlier, total := map[int][]json.RawMessage{}, 0
	for _, line := range lines {
		number, numbered := wholeOf(line.Number)
		parent, _ := wholeOf(line.Parent)
		shared, _ := wholeOf(line.Shared)
		length := shared + len(line.Frames)
		switch total += length; {
		case !numbered || earlier[number] != nil || shared < 0 || shared > len(earlier[parent]) || length == 0:
			return nil, problem(studyDamaged, 0)
		case length > maxTurn:
			return nil, problem(longLine, 0, maxTurn)
		case total > mostStudyFrames:
			return nil, problem(studyLimit, 0, mostStudyFrames)
		}
		if earlier[number] = slices.Concat(earlier[parent][:shared], line.Frames); frames == nil || number == wanted {
			frames = earlier[number]
		}
	}
	return frames, nil
}

// addFrames reads a line of play. A frame's changes are from the position before it, or, with play, from the one that
// its commands lead to.
func (d *Document) addFrames(frames []packedFrame, play bool) *Problem {
	var before []int
	for i, frame := range frames {
		if i > 0 {
			d.Turns = append(d.Turns, Answers{frame.Commands, frame.Messages})
			if play && frame.Commands != [2]string{} {
				turn, _ := rules.Step(d.Positions[i-1], frame.Commands[game.Blue], frame.Commands[game.Red]) // What was read is valid.
				before = flatten(turn.Next)
			}
		}
		before = frame.flat(before)
		if fault := d.addFlat(before, 0); fault != nil {
			return fault
		}
	}
	if last := frames[len(frames)-1]; last.Ending != "" {
		if d.Scores, d.Ending = parseScores(last.Scores), last.Ending; d.Scores == nil {
			return problem(studyDamaged, 0)
		}
	}
	return nil
}

func flatten(pos game.Position) []int {
	flat := make([]int, 0, flatHeader+flatTile*len(pos.Tiles))
	flat = append(flat, pos.Width, pos.Height, pos.Matter[game.Blue], pos.Matter[game.Red], pos.Turn, pos.Countdown)
	for _, tile := range pos.Tiles {
		flat = append(flat, tile.Scrap, int(tile.Owner), tile.Robots, flag(tile.Recycler))
	}
	return flat
}

// flat returns a frame's flat position, or nothing if it is damaged. Its changes are pairs: how many numbers to pass over,
// and the new value of the next.
func (f packedFrame) flat(before []int) []int {
	const longest = 2 * (flatHeader + flatTile*game.MaxWidth*game.MaxHeight)
	list, isList := strings.CutPrefix(cmp.Or(string(f.Changes), string(f.Position)), "[")
	var numbers []int
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r <= ' ' || r == ',' || r == '"' || r == ']' }) {
		number, ok := wholeNumber(item)
		if numbers = append(numbers, number); !ok || len(numbers) > longest {
			return nil
		}
	}
	if f.Changes == nil {
		return numbers
	}
	for at := 0; len(numbers) > 1 && numbers[0] >= 0 && numbers[0] < len(before)-at; numbers, at = numbers[2:], at+1 {
		at += numbers[0]
		before[at] = numbers[1]
	}
	return before[:len(before)*flag(isList && len(numbers) == 0)]
}

func (d *Document) addFlat(flat []int, line int) *Problem {
	if len(flat) < flatHeader || fitsBoard(flat[0], flat[1]) && len(flat) != flatHeader+flatTile*flat[0]*flat[1] {
		return problem(studyDamaged, 0)
	}
	pos, fault := newBoard(flat[0], flat[1], line)
	pos.Matter, pos.Turn, pos.Countdown = [2]int(flat[2:]), flat[4], flat[5]
	for i := range pos.Tiles {
		n := flat[flatHeader+flatTile*i:]
		if n[1] < int(game.Nobody) || n[1] > int(game.Red) || n[3]&^1 != 0 {
			return problem(studyDamaged, 0)
		}
		fault = cmp.Or(fault, d.setTile(&pos, i, game.Tile{Scrap: n[0], Owner: game.Side(n[1]), Robots: n[2], Recycler: n[3] == 1}, line))
	}
	d.Positions = append(d.Positions, pos)
	return cmp.Or(fault, checkHeadings(pos, line))
}
