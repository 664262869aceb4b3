package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// boardText is a text's lines, and the headings and rows among them.
type boardText struct {
	headings    []heading
	lastHeading int
	rows        []row
	// others are the lines that are neither, apart from plain prose that is not next to a row.
	others []row
	// marked is whether a row can only be board text, headed whether there is a matter line, and wide whether a row
	// has several numbers that could be scrap.
	marked, headed, wide, inComment bool
	// overflow is set if the search was given up.
	overflow *Problem
}

// mostBoardLines is far more than a board has, with all that may stand around it.
const mostBoardLines, longestBoardLine = 1000, 4000

// findBoard passes over the lines of numbers if they are known to be protocol text.
func findBoard(lines []line, inProtocol bool) *boardText {
	b := &boardText{inComment: allCommented(lines)}
	for i, searched := 0, 0; i < len(lines) && b.overflow == nil; i++ {
		if inProtocol && (lines[i].bare() || len(lines[i].run) >= tileLength) {
			continue
		}
		if r := parseRow(&lines[i], lines[i].text); r.near*2 > r.width || r.marked || r.run > 1 || namesAValue(r.from.raw) {
			if b.add(r); searched == mostBoardLines || len(b.rows)+len(b.headings) > mostBoardLines {
				b.overflow = problem(marginLimit, r.from.number, mostBoardLines)
			}
			searched++
		} else if len(b.rows) > 0 && b.last().from == &lines[i-1] || i+1 < len(lines) && parseRow(r.from, lines[i+1].text).isTiles() {
			b.others = append(b.others, r)
		}
	}
	return b
}

func (b *boardText) add(r row) {
	h, rest, isHeading := cutHeading(r.from, r.text)
	pieces := []string{rest}
	if isHeading {
		b.headings, b.lastHeading, b.headed = append(b.headings, h), r.from.number, b.headed || h.name == "matter"
	} else if pieces = nil; r.isTiles() || r.marked || strings.Contains(r.text, "/") && r.near > 0 {
		pieces = r.split()
	}
	for _, piece := range pieces {
		if r := parseRow(r.from, piece); r.width > 0 {
			b.add(r)
		}
	}
	if pieces == nil && r.isTiles() {
		b.marked = b.marked || r.marked
		b.wide = b.wide || r.width > 1 && (b.inComment || !r.from.commented) && (r.bad == "" && letters(r.from.margin) == "" || len(b.rows) > 0) &&
			slices.ContainsFunc(r.from.run, func(n int) bool { return n >= 0 && n <= game.MaxScrap })
		b.rows = append(b.rows, r)
	} else if pieces == nil {
		b.others, b.headed = append(b.others, r), b.headed || strings.EqualFold(strings.TrimRight(r.bad, ":="), "matter") && r.width-r.near <= 2
	}
}

func (b *boardText) last() row { return b.rows[len(b.rows)-1] }

func (r row) label() string { return letters(r.from.margin) + "#"[:flag(r.from.commented)] }

// read holds the rows to the grammar, and accounts for every other line.
func (b *boardText) read() (Document, *Problem) {
	doc := Document{Form: FormBoard, Default: 1}
	if fault := b.checkMentions(&doc); fault != nil || len(b.rows) == 0 {
		return doc, cmp.Or(fault, problem(noRows, b.lastHeading))
	}
	stray := b.dropStrays(&doc)
	pos, badSize := newBoard(b.rows[0].width, len(b.rows), b.rows[0].from.number)
	pos.Turn = 1 // A board of a bad size has none.
	fault := cmp.Or(stray, b.checkOthers(&doc), setHeadings(&pos, b.headings), b.checkGaps(&doc), b.checkRows(&doc), badSize, b.overflow)
	for y := 0; y < len(b.rows) && fault == nil; y++ {
		for x, word := range b.rows[y].words() {
			tile, _ := parseTile(word)
			fault = cmp.Or(fault, doc.setTile(&pos, y*pos.Width+x, tile, b.rows[y].from.number))
		}
	}
	doc.Positions = []game.Position{pos}
	return doc, cmp.Or(fault, b.checkCounting(&doc))
}

var headingExamples = map[string]string{"matter": "matter 20 10", "turn": "turn 12", "countdown": "countdown 12"}

// checkMentions finds a heading that is not written as one. A whole sentence, such as "Turn 7, why no build?", is prose.
func (b *boardText) checkMentions(doc *Document) *Problem {
	const shortestSentence = 5
	for _, o := range b.others {
		l := o.from
		m := headingMention.FindStringSubmatch(l.raw[:min(len(l.raw), 200)])
		if m == nil || o.width >= shortestSentence && strings.ContainsAny(l.text[len(l.text)-1:], ".?!") {
			continue
		}
		name := strings.TrimSuffix(strings.ToLower(m[1]+m[2]+m[3]), "s")
		switch {
		case slices.ContainsFunc(b.headings, func(h heading) bool { return h.name == name }) && o.near < o.width-1:
		case (!l.commented || b.inComment) && (name == "matter" || name != "" && letters(o.bad) == name && o.width > 1 && o.near == o.width-1):
			return blame(badHeading, l, l.text, headingExamples[name])
		default:
			doc.leaveOut(l)
		}
	}
	return nil
}

func setHeadings(pos *game.Position, headings []heading) (fault *Problem) {
	seen := map[string]heading{}
	for _, h := range headings {
		// A title may give the turn too.
		if before, again := seen[h.name]; again && (h.name != "turn" || before.values != h.values) {
			return problem(twoHeadings, h.from.number, h.name)
		}
		for i, field := range map[string][]*int{"matter": {&pos.Matter[0], &pos.Matter[1]}, "turn": {&pos.Turn}, "countdown": {&pos.Countdown}}[h.name] {
			*field = h.values[i]
		}
		seen[h.name], fault = h, cmp.Or(fault, checkHeadings(*pos, h.from.number))
	}
	return fault
}

// dropStrays takes out the numbers that are commented or labelled unlike the board, such as "size: 3 2". Code or a
// label may open the first row alone.
func (b *boardText) dropStrays(doc *Document) (fault *Problem) {
	rank := func(r row) int { return 4*flag(!r.from.commented) + 2*flag(r.label() == "") + flag(r.marked) }
	model, opening := slices.MaxFunc(b.rows, func(r, s row) int { return rank(r) - rank(s) }), b.rows[0].from
	b.rows = slices.DeleteFunc(b.rows, func(r row) bool {
		l := r.from
		if r.label() == model.label() || l == opening && !l.commented && (r.marked || strings.ContainsAny(l.margin, "=(")) {
			return false
		}
		if r.width == model.width || r.marked && !l.commented {
			fault = cmp.Or(fault, blame(strayRow, l, l.raw))
		} else if r.marked || r.width == model.width-1 && !l.commented {
			doc.leaveOut(l)
		}
		return true
	})
	return fault
}

// checkOthers refuses a line that is most likely a spoilt row, and warns of one that may be.
func (b *boardText) checkOthers(doc *Document) *Problem {
	first, last, width := b.rows[0].from, b.last().from, b.rows[0].width
	for _, o := range b.others {
		l := o.from
		inside, isRemark := l.offset >= first.offset && l.offset <= last.offset, l.commented && !first.commented
		beside := inside || l.offset < first.offset && !first.apart && first.number-l.number <= 1 || l.offset > last.offset && !l.apart && l.number-last.number <= 1
		fits, opens, holdsRow := beside && o.width == width, isWordEnd(l.text[0]) && !isLetter(l.text[0]), o.run >= max(width, 2)
		switch {
		case isRemark && !o.marked, isAnswer(l.text) && !inside:
		case !isRemark && (fits && (o.marked || 2*o.near > width || opens) || holdsRow && (o.marked || beside && opens) || l == first || l == last):
			return blame(badWord, l, o.bad)
		case !isRemark && inside:
			return blame(brokenBoard, l, o.text)
		case o.marked && (o.run > 1 || opens), holdsRow && (beside || opens), o.near == o.width && (beside || strings.ContainsAny(l.text, "br")),
			fits && (o.good > 0 && width > 2 || len(letters(l.text)) == width && !strings.HasPrefix(letters(l.text), "ab")):
			doc.leaveOut(l)
		}
	}
	return nil
}

// checkGaps tells two boards from one that is double-spaced, or has a stray blank line or a comment in it.
func (b *boardText) checkGaps(doc *Document) *Problem {
	first, last := b.rows[0].from, b.last().from
	within := func(l *line) bool { return l.offset > first.offset && l.offset <= last.offset }
	if at := slices.IndexFunc(b.headings, func(h heading) bool { return within(h.from) }); at >= 0 {
		return problem(twoBoards, b.headings[at].from.number)
	}
	var parts []*line
	height, lowest := 1, len(b.rows)
	for y, r := range b.rows[1:] {
		above := b.rows[y].from
		if r.from == above && first != last && strings.Contains(above.text, "|") {
			return problem(twoBoards, above.number) // They stand side by side.
		}
		if height++; r.from != above && (r.from.apart || strings.Count(r.from.margin, ">") != strings.Count(above.margin, ">") ||
			slices.ContainsFunc(b.others, func(o row) bool { return o.from.offset > above.offset && o.from.offset < r.from.offset })) {
			parts, lowest, height = append(parts, r.from), min(lowest, height-1), 1
		}
	}
	// Two rows that each have both sides are likelier two boards.
	twoSided := !slices.ContainsFunc(b.rows, func(r row) bool { return !strings.Contains(r.text, "b") || !strings.Contains(r.text, "r") })
	switch spaced := len(parts) == len(b.rows)-1; {
	case len(parts) == 0:
	case min(lowest, height) > 1, len(b.rows) == 2 && twoSided && !b.headed:
		return problem(twoBoards, parts[0].number)
	case !spaced || slices.ContainsFunc(b.others, func(o row) bool { return within(o.from) }):
		doc.warn(problem(rowsApart, parts[0].number))
	}
	return nil
}

func (b *boardText) checkRows(doc *Document) *Problem {
	// A sheet's empty columns to the left of a board are as many in every row.
	indent := func(r row) int { return span(r.text, func(c byte) bool { return c == ',' || c == ';' }) }
	least := indent(slices.MinFunc(b.rows, func(r, s row) int { return indent(r) - indent(s) }))
	for _, r := range b.rows {
		switch l := r.from; {
		case r.bad != "":
			return blame(badWord, l, r.bad)
		case r.empty > 0 || indent(r) > least && r.text[indent(r):][0] > ' ':
			return problem(emptyCell, l.number, max(r.empty, 1))
		case r.width != b.rows[0].width:
			return problem(raggedRow, l.number, r.width, b.rows[0].width)
		}
		comment := strings.TrimLeft(r.from.raw[len(r.from.margin)+len(r.from.text):], " #/")
		if tiles := parseRow(r.from, comment); tiles.bad == "" && (tiles.marked || tiles.good > 1) || namesAValue(r.from.margin) {
			doc.leaveOut(&line{number: r.from.number, raw: cmp.Or(comment, r.from.margin)})
		}
	}
	return nil
}

// checkCounting notices a first row or column that counts, and so may be no tiles. Board text as we write it has a
// matter line, no 0 and only spaces, so it is never in doubt.
func (b *boardText) checkCounting(doc *Document) *Problem {
	first, column := b.rows[0], []string{}
	for _, r := range b.rows {
		_, word := wordAt(r.text, 0)
		column = append(column, word)
	}
	setOff := first.width > 2 && strings.Count(first.text, "\t")+strings.Count(first.text, "|") == 1
	for i, words := range [][]string{column, first.words()} {
		start, _ := wholeNumber(words[0])
		counts := len(column) > 1 && first.width > 1 && (setOff && i == 0 || start == 0 && len(words) > 2 || start <= 1 && !b.headed)
		for step, word := range words {
			counts = counts && word == strconv.Itoa(start+step)
		}
		if doubt := problem(countingTiles, first.from.number, strings.Join(words, " ")); counts && (len(words) > 2 || setOff || i == 0 && !b.marked) {
			return doubt
		} else if counts && i == 0 {
			doc.warn(doubt)
		}
	}
	return nil
}
