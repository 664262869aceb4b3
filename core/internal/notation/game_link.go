package notation

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"io"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// The page writes a link's game, in site/src/work/link.ts: a study's frames as JSON, deflated, in letters and digits.
const maxGameMegabytes = 4

var fromLetters = strings.NewReplacer("Z0", "Z", "Z1", "+", "Z2", "/")
var toLetters = strings.NewReplacer("Z", "Z0", "+", "Z1", "/", "Z2")

// keyValue returns the letters and digits of a key that follows a link's board.
func keyValue(link, key string) string {
	_, value, _ := strings.Cut(link, "&"+key+"=")
	return value[:span(value, isAlphanumeric)]
}

// withGame gives the whole game of a link that has one. If that is damaged, the link's board is still good.
func (d Document) withGame() (Document, *Problem) {
	value := keyValue(d.Link, "game")
	if value == "" {
		return d, nil
	}
	// Words that followed a wrapped link may have been joined to it. The stream itself says where it ends.
	packed, _ := base64.RawStdEncoding.DecodeString(fromLetters.Replace(value))
	in := bytes.NewReader(packed)
	whole, fault := readGame(in)
	if fault != nil && fault.Code == studyDamaged.code {
		d.warn(problem(gameDamaged, 0))
		return d, nil
	}
	before, after, _ := strings.Cut(d.Link, value)
	after = after[:len(after)*flag(in.Len() == 0 && hasByte(after, 0, '&'))]
	whole.Link = before + toLetters.Replace(base64.RawStdEncoding.EncodeToString(packed[:len(packed)-in.Len()])) + after
	turn, _ := wholeNumber(keyValue(d.Link, "turn"))
	turn = cmp.Or(turn, d.Positions[0].Turn)
	whole.Default = 1 + slices.IndexFunc(whole.Positions, func(pos game.Position) bool { return pos.Turn == turn })
	if fault == nil && whole.Default == 0 {
		fault = problem(noSuchGameTurn, 0, turn, whole.Positions[0].Turn, whole.Positions[whole.Len()-1].Turn)
	}
	return whole, fault
}

func readGame(in io.Reader) (Document, *Problem) {
	doc, budget := Document{Form: FormLink}, jsonBudget{limit: maxReplayValues, flatIsFree: true}
	stream, err := zlib.NewReader(in)
	if err != nil {
		return doc, problem(studyDamaged, 0)
	}
	text, damage := io.ReadAll(io.LimitReader(stream, maxGameMegabytes*megabyte+1))
	if len(text) > maxGameMegabytes*megabyte {
		return doc, problem(gameLimit, 0, maxGameMegabytes)
	} else if _, fault := budget.mend(text); fault != nil {
		return doc, fault
	}
	var file struct {
		Version any
		Names   [2]string
		Frames  []packedFrame
	}
	err = cmp.Or(damage, decodeJSON(text, &file))
	var lines []string
	for _, frame := range file.Frames {
		lines = append(lines, frame.Commands[:]...)
	}
	switch version, _ := wholeOf(file.Version); {
	case version > linkVersionNow:
		return doc, problem(linkVersion, 0, version, linkVersionNow)
	case err != nil || len(file.Frames) == 0:
		return doc, problem(studyDamaged, 0)
	case len(file.Frames) > maxTurn:
		return doc, problem(longLine, 0, maxTurn)
	case checkCommands(lines, true) != nil:
		return doc, checkCommands(lines, true)
	}
	doc.Names = file.Names
	fault := doc.addFrames(file.Frames, true)
	return doc, fault
}
