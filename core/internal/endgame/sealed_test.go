package endgame

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/notation"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/rules"
)

var boards = flag.Int("boards", 600, "how many proofs to check by brute force")

func load(t *testing.T, text string) *rules.State {
	t.Helper()
	document, err := notation.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return rules.Load(document.Positions[0])
}

func sealedFrom(s *rules.State, side game.Side) ([2]int, bool) {
	var f front.Front
	f.Reset(s, side)
	return Sealed(&f)
}

func TestCountingProvesNothingThatOrdersCanChange(t *testing.T) {
	for name, board := range map[string]string{
		"a last recycler wins":           "matter 50 9\nturn 50\n. 8 . 1\n2b1 . 1b 1r\n4 3b* 2r* 4",
		"a last recycler ends a draw":    "matter 20 0\nturn 50\n. 3b* .\n2b2 1b 1r1",
		"the last turn":                  "turn 200\n8b1 8 8 8 8 8 . 8r 8r 8r1",
		"the countdown":                  "countdown 1\n8b 8 8 8 8 8 . 8r 8r 8r1",
		"a dead end":                     "matter 0 0\nturn 199\n8 8b1 8 . 8r",
		"the loser ends the game sooner": "8b1 8 8 8 8 8 . 1r",
	} {
		if tiles, proved := sealedFrom(load(t, board), game.Blue); proved {
			t.Errorf("%s: %v is taken as proved", name, tiles)
		}
	}
}

func TestWhatCountingProvesIsWhatBruteForceFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for checked := 0; checked < *boards; {
		pos := tinyBoard(random, 4)
		s := rules.Load(pos)
		tiles, proved := sealedFrom(s, game.Side(checked%2))
		if !proved || s.Ending() != "" {
			continue
		}
		checked++
		if !isTheResult(s, tiles[game.Blue]-tiles[game.Red]) {
			t.Fatalf("%v is not the result of\n%s", tiles, board.Write(pos))
		}
	}
}
