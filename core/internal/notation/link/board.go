package link

import (
	"bytes"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// A link's board is a row of numbers, written in letters and digits alone so that neither Markdown nor a chat
// app finds punctuation in it. A letter is 0 to 51 and ends a number; decimal digits before it count 52 each.
// The numbers are the size, the matter, the turn, the countdown and the tiles, and two letters check them.
const (
	alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	radix    = len(alphabet)
)

// A tile is 0 for grass, else 1 + (scrap-1)*len(tileKinds) + its kind. An occupied tile is followed by its robots, or
// by 0 for a recycler.
var tileKinds = []tileKind{
	{game.Nobody, false}, {game.Blue, false}, {game.Red, false}, {game.Blue, true}, {game.Red, true},
}

type tileKind struct {
	owner    game.Side
	occupied bool
}

func writeBoard(pos game.Position) string {
	numbers := []int{pos.Width, pos.Height, pos.Matter[game.Blue], pos.Matter[game.Red], pos.Turn, pos.Countdown}
	for _, tile := range pos.Tiles {
		if tile.Scrap == 0 {
			numbers = append(numbers, 0)
			continue
		}
		kind := tileKind{tile.Owner, tile.Recycler || tile.Robots > 0}
		numbers = append(numbers, 1+(tile.Scrap-1)*len(tileKinds)+slices.Index(tileKinds, kind))
		if kind.occupied {
			numbers = append(numbers, tile.Robots)
		}
	}
	var letters []byte
	for _, number := range numbers {
		if number >= radix {
			letters = strconv.AppendInt(letters, int64(number/radix), 10)
		}
		letters = append(letters, alphabet[max(number, 0)%radix])
	}
	return string(letters) + checkLetters(letters)
}

func checkLetters(letters []byte) string {
	sum := int(crc32.ChecksumIEEE(letters) % uint32(radix*radix))
	return string([]byte{alphabet[sum/radix], alphabet[sum%radix]})
}

// boardReader reads across line breaks, which mail adds. The check letters show whether that was right.
type boardReader struct {
	rest string
	// letters are those that have been read.
	letters []byte
	// wrapped is whether a line break or a space was passed, and ended whether the letters ran out.
	wrapped, ended bool
}

// read takes the board off the front of the rest, as a flat position.
func (r *boardReader) read(line int) ([]int, *problem.Problem) {
	width, height := r.number(), r.number()
	blueMatter, redMatter, turn, countdown := r.number(), r.number(), r.number(), r.number()
	flat := []int{width, height, blueMatter, redMatter, turn, countdown}
	if document.FitsBoard(width, height) {
		for range width * height {
			flat = append(flat, r.tile()...)
		}
	}
	check := checkLetters(r.letters)
	for range check {
		r.number()
	}
	switch {
	case !r.ended && bytes.HasSuffix(r.letters, []byte(check)):
		return flat, nil
	case r.ended || r.wrapped:
		return nil, problem.LinkCutShort.At(line)
	}
	return nil, problem.LinkDamaged.At(line)
}

// tile returns the next tile, as a flat position has it.
func (r *boardReader) tile() []int {
	code := r.number()
	if code == 0 {
		return []int{0, int(game.Nobody), 0, 0}
	}
	scrap, kind := 1+(code-1)/len(tileKinds), tileKinds[(code-1)%len(tileKinds)]
	if !kind.occupied {
		return []int{scrap, int(kind.owner), 0, 0}
	}
	robots := r.number()
	return []int{scrap, int(kind.owner), robots, lex.Bit(robots == 0)}
}

func (r *boardReader) number() int {
	const ceiling = 1 << 24
	high := 0
	for r.rest != "" && len(r.letters) < text.Megabyte {
		c := r.rest[0]
		isWrapping := lex.IsBlank(c) || c == '>' && r.wrapped
		if !isWrapping && !lex.IsAlphanumeric(c) {
			break
		}
		r.rest = r.rest[1:]
		if isWrapping {
			r.wrapped = true
			continue
		}
		r.letters = append(r.letters, c)
		if lex.IsLetter(c) {
			return high*radix + strings.IndexByte(alphabet, c)
		}
		high = min(high*10+int(c-'0'), ceiling)
	}
	r.ended = true
	return 0
}
