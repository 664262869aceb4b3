package link

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/frames"
	"github.com/scrapline/scrapline/core/internal/notation/jsontext"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// The page writes a link's game, in site/src/work/link.ts: a study's frames as JSON, deflated, in letters and digits.
const maxGameBytes = 4 * text.Megabyte

var (
	fromLetters = strings.NewReplacer("Z0", "Z", "Z1", "+", "Z2", "/")
	toLetters   = strings.NewReplacer("Z", "Z0", "+", "Z1", "/", "Z2")
)

// GameLetters spells a deflated game as a link has it.
func GameLetters(packed []byte) string {
	return toLetters.Replace(base64.RawStdEncoding.EncodeToString(packed))
}

// WriteTurn gives a link whose game is one turn, and which shows the position before it.
func WriteTurn(pos game.Position, blue, red, base string) string {
	line := []map[string]any{
		{"position": frames.Flatten(pos)},
		{"commands": [2]string{blue, red}, "changes": []int{}},
	}
	var packed bytes.Buffer
	// Numbers and text always encode, and a buffer takes every write.
	stream, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_ = json.NewEncoder(stream).Encode(map[string]any{"version": versionNow, "frames": line})
	_ = stream.Close()
	return fmt.Sprintf("%s&game=%s&turn=%d", Write(pos, base), GameLetters(packed.Bytes()), pos.Turn)
}

// withGame gives the whole game of a link that has one. If that is damaged, the link's board is still good.
func withGame(doc document.Document) (document.Document, *problem.Problem) {
	letters := keyValue(doc.Link, "game")
	if letters == "" {
		return doc, nil
	}
	// Words that followed a wrapped link may have been joined to it. The stream itself says where it ends.
	packed, _ := base64.RawStdEncoding.DecodeString(fromLetters.Replace(letters))
	unread := bytes.NewReader(packed)
	whole, fault := readGame(unread)
	if fault.IsA(problem.StudyDamaged) {
		document.Warn(&doc, problem.GameDamaged.New())
		return doc, nil
	}
	if fault != nil {
		return whole, fault
	}
	before, after, _ := strings.Cut(doc.Link, letters)
	whole.Link = before + GameLetters(packed[:len(packed)-unread.Len()])
	if unread.Len() == 0 && strings.HasPrefix(after, "&") {
		whole.Link += after
	}
	turn, _ := lex.WholeNumber(keyValue(doc.Link, "turn"))
	turn = cmp.Or(turn, doc.Positions[0].Turn)
	shown := slices.IndexFunc(whole.Positions, func(pos game.Position) bool { return pos.Turn == turn })
	if shown < 0 {
		return whole, problem.NoSuchGameTurn.New(turn, whole.Positions[0].Turn, whole.Positions[whole.Len()-1].Turn)
	}
	whole.Default = shown + 1
	return whole, nil
}

func readGame(packed io.Reader) (document.Document, *problem.Problem) {
	doc := document.Document{Form: document.FormLink}
	stream, err := zlib.NewReader(packed)
	if err != nil {
		return doc, problem.StudyDamaged.New()
	}
	data, damage := io.ReadAll(io.LimitReader(stream, maxGameBytes+1))
	if len(data) > maxGameBytes {
		return doc, problem.GameLimit.New(maxGameBytes / text.Megabyte)
	}
	budget := jsontext.Budget{Values: jsontext.MaxGameValues, FreeLists: frames.Lists}
	if _, fault := budget.Unwrap(data); fault != nil {
		return doc, fault
	}
	var file struct {
		Version any
		Names   [2]string
		Frames  []frames.Frame
	}
	err = cmp.Or(damage, jsontext.Decode(data, &file))
	switch version, _ := jsontext.Whole(file.Version); {
	case version > versionNow:
		return doc, problem.LinkVersion.New(version, versionNow)
	case err != nil || len(file.Frames) == 0:
		return doc, problem.StudyDamaged.New()
	case len(file.Frames) > document.MaxTurn:
		return doc, problem.LongLine.New(document.MaxTurn)
	}
	var lines []string
	for _, frame := range file.Frames {
		lines = append(lines, frame.Commands[:]...)
	}
	if fault := document.CheckCommands(lines, true); fault != nil {
		return doc, fault
	}
	doc.Names = file.Names
	fault := frames.Add(&doc, file.Frames, true)
	return doc, fault
}
