// Package study reads a game with its variations, as the page writes it in site/src/work/file.ts. A Document holds
// one game, so it gets the line that was on show.
package study

import (
	"encoding/json"
	"slices"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/frames"
	"github.com/scrapline/scrapline/core/internal/notation/jsontext"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

const (
	// Key marks a study, and holds its version.
	Key        = "scraplineStudy"
	versionNow = 1
	mostFrames = 50000
)

type file struct {
	Version any `json:"scraplineStudy"`
	Names   [2]any
	// Line and Index say which position was on show.
	Line, Index any
	Lines       []line
}

// line is a line of play. It starts with the first Shared frames of an earlier one, its Parent.
type line struct {
	Number, Parent, Shared any
	Frames                 []json.RawMessage
}

// Read takes a study's JSON.
func Read(object []byte) (document.Document, *problem.Problem) {
	var f file
	err := jsontext.Decode(object, &f)
	version, _ := jsontext.Whole(f.Version)
	if version > versionNow {
		return document.Document{}, problem.StudyVersion.New(version, versionNow)
	}
	if version < 1 || err != nil || len(f.Lines) == 0 {
		return document.Document{}, problem.StudyDamaged.New()
	}
	shown, fault := f.shownLine()
	if fault != nil {
		return document.Document{}, fault
	}
	index, _ := jsontext.Whole(f.Index)
	doc := document.Document{
		Form:    document.FormStudy,
		Study:   string(object),
		Names:   [2]string{jsontext.Text(f.Names[0]), jsontext.Text(f.Names[1])},
		Default: min(max(index, 0), len(shown)-1) + 1,
	}
	if len(f.Lines) > 1 {
		document.Warn(&doc, problem.StudyLines.New(len(f.Lines)))
	}
	decoded := make([]frames.Frame, len(shown))
	for i, raw := range shown {
		if len(raw) > text.Megabyte || jsontext.Decode(raw, &decoded[i]) != nil {
			return doc, problem.StudyDamaged.New()
		}
	}
	fault = frames.Add(&doc, decoded, false)
	return doc, fault
}

// shownLine returns the frames of the line that was on show, or else of the first.
func (f file) shownLine() (shown []json.RawMessage, fault *problem.Problem) {
	wanted, _ := jsontext.Whole(f.Line)
	earlier, total := map[int][]json.RawMessage{}, 0
	for _, l := range f.Lines {
		number, numbered := jsontext.Whole(l.Number)
		parent, _ := jsontext.Whole(l.Parent)
		shared, _ := jsontext.Whole(l.Shared)
		length := shared + len(l.Frames)
		total += length
		isNew := numbered && earlier[number] == nil
		fitsParent := shared >= 0 && shared <= len(earlier[parent])
		switch {
		case !isNew || !fitsParent || length == 0:
			return nil, problem.StudyDamaged.New()
		case length > document.MaxTurn:
			return nil, problem.LongLine.New(document.MaxTurn)
		case total > mostFrames:
			return nil, problem.StudyLimit.New(mostFrames)
		}
		earlier[number] = slices.Concat(earlier[parent][:shared], l.Frames)
		if shown == nil || number == wanted {
			shown = earlier[number]
		}
	}
	return shown, nil
}
