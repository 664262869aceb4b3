// Package assignment reads and writes the text that says which robot goes where.
package assignment

import (
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

// The limits of an assignment or an order, which no plan for the largest board comes near.
const (
	maxBytes       = 100_000
	maxCountOrTurn = 1_000_000
)

// NoRoutes spells an assignment that is empty, where an empty text is no assignment at all.
const NoRoutes = "none"

// The words that can open a route.
const (
	VerbSpawn = "spawn"
	VerbBlock = "block"
	VerbRest  = "rest"
	wordOnly  = "only"
)

// Route is one part of an assignment's text: [only] [spawn[@TURN] | block | rest] [COUNTx] TILE POINT...
type Route struct {
	// Verb is empty for robots that are sent, or that stay.
	Verb string
	// Only is true of a route that earns nothing on its way.
	Only bool
	// Turn is that of a spawn, else 0.
	Turn, Count int
	// Tiles are where it starts, and then its points.
	Tiles [][2]int
}

func (r Route) String() string {
	var words []string
	if r.Only {
		words = append(words, wordOnly)
	}
	if r.Turn > 1 {
		words = append(words, r.Verb+"@"+strconv.Itoa(r.Turn))
	} else if r.Verb != "" {
		words = append(words, r.Verb)
	}
	if r.Count > 1 {
		words = append(words, strconv.Itoa(r.Count)+"x")
	}
	for _, tile := range r.Tiles {
		words = append(words, strconv.Itoa(tile[0])+","+strconv.Itoa(tile[1]))
	}
	return strings.Join(words, " ")
}

// Read reads routes parted by semicolons. Its error is a *Problem.
func Read(text string) ([]Route, error) {
	if len(text) > maxBytes {
		return nil, problem.AssignLimit.New(maxBytes)
	}
	var routes []Route
	for part := range strings.SplitSeq(plainSigns(text), ";") {
		if part = strings.TrimSpace(part); part == "" || part == NoRoutes {
			continue
		}
		route, fault := readRoute(part)
		if fault != nil {
			return nil, fault
		}
		routes = append(routes, route)
	}
	return routes, nil
}

// ReadOrder reads a list of tiles. Its error is a *Problem.
func ReadOrder(text string) ([][2]int, error) {
	if len(text) > maxBytes {
		return nil, problem.AssignLimit.New(maxBytes)
	}
	tiles, fault := readTiles(strings.Fields(strings.ReplaceAll(plainSigns(text), ";", " ")))
	if fault != nil {
		return nil, fault
	}
	return tiles, nil
}

// plainSigns gives lower-case ASCII, with single spaces and none within a tile or a spawn's turn.
func plainSigns(text string) string {
	text = strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			r += '!' - '！'
		}
		switch {
		case r >= 'A' && r <= 'Z':
			return r + 'a' - 'A'
		case r == '、':
			return ','
		case r == '×':
			return 'x'
		case strings.ContainsRune("()→\u200b\ufeff", r):
			return ' '
		}
		return r
	}, text)
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, "->", " ")), " ")
	for _, sign := range []string{",", "@"} {
		text = strings.ReplaceAll(strings.ReplaceAll(text, " "+sign, sign), sign+" ", sign)
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, " x", "x"), "x", "x ")
}

func readRoute(text string) (Route, *problem.Problem) {
	var r Route
	words := strings.Fields(text)
	for ; len(words) > 0 && !strings.Contains(words[0], ","); words = words[1:] {
		if !r.takeOpening(words[0]) {
			return r, problem.BadRouteWord.New(words[0])
		}
	}
	tiles, fault := readTiles(words)
	r.Count, r.Tiles = max(r.Count, 1), tiles
	switch {
	case fault != nil:
		return r, fault
	case len(tiles) == 0:
		return r, problem.RouteNoTile.New(text)
	case len(tiles) > 1 && (r.Verb == VerbBlock || r.Verb == VerbRest):
		return r, problem.RouteOneTile.New(text, r.Verb)
	}
	return r, nil
}

// takeOpening takes a word that stands before the tiles, and reports whether it may.
func (r *Route) takeOpening(word string) (ok bool) {
	turn, hasTurn := strings.CutPrefix(word, VerbSpawn+"@")
	count, hasCount := strings.CutSuffix(word, "x")
	switch {
	case word == wordOnly:
		r.Only, ok = true, true
	case r.Verb == "" && (word == VerbBlock || word == VerbRest):
		r.Verb, ok = word, true
	case r.Verb == "" && word == VerbSpawn:
		r.Verb, r.Turn, ok = VerbSpawn, 1, true
	case r.Verb == "" && hasTurn:
		r.Verb = VerbSpawn
		r.Turn, ok = countOrTurn(turn)
	case r.Count == 0 && hasCount:
		r.Count, ok = countOrTurn(count)
	}
	return ok
}

func countOrTurn(word string) (int, bool) {
	number, _ := strconv.Atoi(word)
	return number, number >= 1 && number <= maxCountOrTurn
}

// readTiles takes commas between tiles too, since the numbers pair off in one way only.
func readTiles(words []string) (tiles [][2]int, fault *problem.Problem) {
	for _, word := range words {
		numbers := strings.Split(strings.TrimSuffix(word, ","), ",")
		for ; len(numbers) > 1; numbers = numbers[2:] {
			x, xErr := strconv.ParseInt(numbers[0], 10, 32)
			y, yErr := strconv.ParseInt(numbers[1], 10, 32)
			if xErr != nil || yErr != nil {
				break
			}
			tiles = append(tiles, [2]int{int(x), int(y)})
		}
		if len(numbers) > 0 {
			return nil, problem.BadRouteTile.New(word)
		}
	}
	return tiles, nil
}
