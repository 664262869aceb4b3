// Package notation works out which form a file has, and hands it to that form's package.
//
// Reading has three stages: bytes to text, and wrapping off, both in package text; then one grammar for each form, in
// board, protocol, seeds, link, picture, replay and study. What a grammar cannot place is plain prose, or else it is
// named in an error or a warning.
package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/jsontext"
	"github.com/scrapline/scrapline/core/internal/notation/link"
	"github.com/scrapline/scrapline/core/internal/notation/picture"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/protocol"
	"github.com/scrapline/scrapline/core/internal/notation/replay"
	"github.com/scrapline/scrapline/core/internal/notation/seeds"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

const worksKey = "scraplineWorks"

// Read reads data of any form. Its error is a *problem.Problem.
func Read(data []byte) (document.Document, error) {
	doc, fault := read(data)
	if fault != nil {
		return document.Document{}, fault
	}
	return doc, nil
}

func read(data []byte) (document.Document, *problem.Problem) {
	data, fault := text.Unpack(data)
	if fault != nil {
		return document.Document{}, fault
	}
	if address, isPicture := picture.InRaster(data); isPicture {
		return picture.Read(address)
	}
	s, fault := text.Decode(data)
	if fault != nil {
		return document.Document{}, fault
	}
	if address, isPicture := picture.InSVG(s); isPicture {
		return picture.Read(address)
	}
	return readText(s)
}

func readText(s string) (document.Document, *problem.Problem) {
	// JSON holds people's names and messages, so its characters are changed only if it cannot be found otherwise.
	if gameKeyAt(s) < 0 {
		s = text.Plain(s)
	}
	if jsontext.HasKey(s, worksKey) {
		return document.Document{}, problem.WorksFile.New()
	}
	if gameKeyAt(s) >= 0 {
		doc, around, fault := readJSON(text.WithoutMargins(s))
		if fault != nil {
			return doc, fault
		}
		if doc.Form != "" {
			other, otherFault := readLinkOrLines(text.Plain(around))
			noteOther(&doc, other, otherFault)
			return doc, nil
		}
		s = text.Plain(s)
	}
	doc, fault := readLinkOrLines(s)
	if fault.IsA(problem.UnknownForm, problem.BadSeed, problem.Empty) {
		if id, found := replay.AddressIn(s); found {
			return doc, problem.ReplayAddress.New(id)
		}
	}
	if isLoose := doc.Form == document.FormSeeds || doc.Form == document.FormBoard; isLoose && hasScrapsOfJSON(s) {
		return doc, problem.BadJSON.At(1, s)
	}
	return doc, fault
}

func readLinkOrLines(s string) (document.Document, *problem.Problem) {
	if !link.MayBeIn(s) {
		return readLines(s)
	}
	doc, around, fault := link.Read(text.WithoutMargins(s))
	if fault != nil {
		return doc, fault
	}
	if doc.Form == "" {
		return readLines(s)
	}
	other, otherFault := readLines(around)
	noteOther(&doc, other, otherFault)
	return doc, nil
}

// readLines tries the forms from the one that is hardest to mistake to the easiest.
func readLines(s string) (document.Document, *problem.Problem) {
	lines, fault := text.Lines(s)
	if len(lines) == 0 {
		return document.Document{}, cmp.Or(fault, problem.Empty.New())
	}
	log := protocol.Find(lines)
	if log.Tiles == 0 {
		return readBoardOrSeeds(lines, log.CheckTileless())
	}
	doc, fault := log.Read()
	if mayBeRows := log.Tiles <= game.MaxHeight; fault != nil && mayBeRows {
		return readBoardOrSeeds(lines, fault)
	}
	if fault != nil {
		return doc, fault
	}
	if draft := board.FindBesideProtocol(lines); draft.Marked {
		other, otherFault := draft.Read()
		noteOther(&doc, other, otherFault)
	}
	return doc, nil
}

// readBoardOrSeeds is given what is wrong with the lines as protocol text, if they may be that.
func readBoardOrSeeds(lines []text.Line, asProtocol *problem.Problem) (document.Document, *problem.Problem) {
	draft := board.Find(lines)
	if asProtocol != nil && !draft.Marked {
		return document.Document{}, asProtocol
	}
	// Small numbers with spaces between them are tiles, over which a named seed is only a title.
	isList := len(lines) == 1 && strings.Contains(lines[0].Text, ",")
	if draft.Marked || draft.Headed || draft.Wide && !isList {
		return draft.Read()
	}
	if doc, fault := seeds.Read(lines); fault != nil || doc.Len() > 0 {
		return doc, fault
	}
	return document.Document{}, lines[0].Blame(problem.UnknownForm, lines[0].Raw)
}

// noteOther warns if the text around what was read holds another position, or several.
func noteOther(doc *document.Document, other document.Document, fault *problem.Problem) {
	hasOther := fault.IsA(problem.TwoBoards, problem.TwoGames, problem.TwoHeadings, problem.TwoLinks)
	if fault == nil && len(other.Positions) > 0 {
		shown := other.Positions[other.Default-1]
		isSame := func(pos game.Position) bool { return slices.Equal(pos.Tiles, shown.Tiles) }
		hasOther = !slices.ContainsFunc(doc.Positions, isSame)
	}
	if hasOther {
		document.Warn(doc, problem.OtherPosition.New())
	}
}
