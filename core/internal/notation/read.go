package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// Read works out which form the data has, and reads it. Its error is a *Problem.
func Read(data []byte) (Document, error) {
	doc, fault := read(data)
	if fault != nil {
		return Document{}, fault
	}
	return doc, nil
}

func read(data []byte) (Document, *Problem) {
	data, fault := unpack(data)
	if fault != nil {
		return Document{}, fault
	}
	if link, isPicture := linkInRaster(data); isPicture {
		return readPicture(link)
	}
	text, fault := decode(data)
	if fault != nil {
		return Document{}, fault
	}
	if link, isPicture := linkInSVG(text); isPicture {
		return readPicture(link)
	}
	// JSON holds people's names and messages, so its characters are changed only if it cannot be found otherwise.
	if gameKeyAt(text) < 0 {
		text = plain(text)
	}
	if hasKey(text, worksKey) {
		return Document{}, problem(worksFile, 0)
	}
	if gameKeyAt(text) >= 0 {
		if doc, around, fault := readJSON(withoutMargins(text)); fault != nil || doc.Form != "" {
			doc.noteOther(readPlain(plain(around)))
			return doc, fault
		}
		text = plain(text)
	}
	doc, fault := readPlain(text)
	if (doc.Form == FormSeeds || doc.Form == FormBoard) &&
		containsAny(text, studyKey, "scraplineGame", "agentId", "uinput", "refereeInput") && containsAny(text, "outputs", "frames", "stdout") {
		return doc, problem(badJSON, 1, text) // These are only scraps of a game's JSON.
	}
	return doc, fault
}

func readPlain(text string) (Document, *Problem) {
	if containsAny(text, "v=", "board=", "v%3") {
		if doc, around, fault := readLink(withoutMargins(text)); fault != nil || doc.Form != "" {
			doc.noteOther(readLines(around))
			return doc, fault
		}
	}
	return readLines(text)
}

// noteOther warns if the text around what was read holds another position.
func (d *Document) noteOther(other Document, fault *Problem) {
	isShown := func(pos game.Position) bool { return slices.Equal(pos.Tiles, other.Positions[other.Default-1].Tiles) }
	if fault == nil && len(other.Positions) > 0 && !slices.ContainsFunc(d.Positions, isShown) || fault != nil && strings.HasPrefix(fault.Code, "two") {
		d.warn(problem(otherPosition, 0))
	}
}

// readLines tries the forms from the one that is hardest to mistake to the easiest.
func readLines(text string) (Document, *Problem) {
	lines, fault := scan(text)
	if len(lines) == 0 {
		return Document{}, cmp.Or(fault, problem(empty, 0))
	}
	records, tiles := findRecords(lines), 0
	for _, r := range records {
		tiles += flag(looksLikeTile(r.numbers))
	}
	// A paste that has an official map's size and no whole tile would else be a small board.
	opening := &lines[max(slices.IndexFunc(lines, func(l line) bool { return len(l.run) > 1 }), 0)]
	if size := opening.run; tiles == 0 && opening.bare() && (len(size) == pairLength || len(size) > pairLength && len(lines) == 1) && isOfficial(size[0], size[1]) {
		fault = problem(cutShort, lines[len(lines)-1].number, 1, 0, size[0]*size[1], size[0]*size[1])
		if spoilt := slices.IndexFunc(records, func(r record) bool { return r.from.words == tileLength }); spoilt >= 0 {
			fault = records[spoilt].spoilt()
		}
	} else if tiles > 0 {
		var doc Document
		if doc, fault = readProtocol(records); fault == nil {
			if board := findBoard(lines, true); board.marked {
				doc.noteOther(board.read())
			}
			return doc, nil
		} else if tiles > game.MaxHeight {
			return doc, fault
		}
	}
	board := findBoard(lines, false)
	// Small numbers with spaces between them are tiles, over which a named seed is only a title.
	switch {
	case fault != nil && !board.marked:
		return Document{}, fault
	case board.marked || board.headed || board.wide && (len(lines) > 1 || !strings.Contains(lines[0].text, ",")):
		return board.read()
	}
	if doc, fault := readSeeds(lines); fault != nil || doc.Len() > 0 {
		return doc, fault
	}
	return Document{}, blame(unknownForm, &lines[0], lines[0].raw)
}
