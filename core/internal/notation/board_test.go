package notation

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

const smallBoard = `matter 20 10
8   8b  6  . 9r1
4b* 8b2 10 6 8r
`

func TestBoardText(t *testing.T) {
	none, blue, red := game.Nobody, game.Blue, game.Red
	want := game.Position{Width: 5, Height: 2, Matter: [2]int{20, 10}, Turn: 1, Countdown: 20, Tiles: []game.Tile{
		{Scrap: 8, Owner: none}, {Scrap: 8, Owner: blue}, {Scrap: 6, Owner: none}, {Owner: none},
		{Scrap: 9, Owner: red, Robots: 1},
		{Scrap: 4, Owner: blue, Recycler: true}, {Scrap: 8, Owner: blue, Robots: 2}, {Scrap: 10, Owner: none},
		{Scrap: 6, Owner: none}, {Scrap: 8, Owner: red},
	}}
	if got := board.Write(want); got != smallBoard {
		t.Errorf("got\n%s", got)
	}
	for name, text := range map[string]string{
		"as written":  smallBoard,
		"in a post":   "Turn 7, why no build at 3 4?\n\n```text\n" + smallBoard + "```\nAny ideas.\n",
		"upper case":  strings.ToUpper(smallBoard),
		"quoted":      formatted("> LINE")(smallBoard),
		"commented":   formatted("\t// LINE")(smallBoard),
		"escaped":     `"` + replaced("\n", `\n`)(smallBoard) + `"`,
		"markdown":    replaced("*", `\*`)(smallBoard),
		"commas":      "Matter: 20, 10\n8,8b,6,0,9r1\n\n4b*,8b2,10,6,8r0",
		"table":       "|8|8b|6|.|9r1|\n|-|-|-|-|-|\n|4b*|8b2|10|6|8r|\nmatter 20 10",
		"an element":  "<scrapline-board>\n" + smallBoard + "</scrapline-board>",
		"in tags":     "<pre><code>" + smallBoard + "</code></pre>",
		"a snippet":   `<scrapline-board layers="points">` + strings.TrimSpace(smallBoard) + "</scrapline-board>",
		"a constant":  "const board = `" + smallBoard + "`",
		"an argument": `parse("` + replaced("\n", `\n`)(smallBoard) + `");`,
		"a list":      "rows = " + asJSON(strings.Split(smallBoard, "\n")),
		"one line":    replaced("\n", " / ")(smallBoard),
		"with a seed": "# from seed=25\n" + smallBoard,
	} {
		t.Run(name, func(t *testing.T) { wantPositions(t, text, document.FormBoard, want) })
	}
}

func TestSmallBoardsAreNotTakenForOtherForms(t *testing.T) {
	for text, want := range map[string]string{
		".":                           "matter 10 10\n.\n",
		"8b":                          "matter 10 10\n8b\n",
		"8b 6; 4 8r":                  "matter 10 10\n8b 6\n4  8r\n",
		"8b; 6; 8r":                   "matter 10 10\n8b 6 8r\n",
		"b = `8 6\n4 8r`":             "matter 10 10\n8 6\n4 8r\n",
		"8 6":                         "matter 10 10\n8 6\n",
		"8 6\n4 0":                    "matter 10 10\n8 6\n4 .\n",
		"8\n6r1":                      "matter 10 10\n8\n6r1\n",
		"matter 0 5\n8":               "matter 0 5\n8\n",
		"8 1 0 0 1 1 0 1b":            "matter 10 10\n8 1 . . 1 1 . 1b\n",
		"turn 57\ncountdown 3\n8b 8r": "matter 10 10\nturn 57\ncountdown 3\n8b 8r\n",
		"8* .b2 8b2*":                 "matter 10 10\n8 . 8b*\n",
	} {
		if doc := mustRead(t, text); doc.Form != document.FormBoard || board.Write(doc.Positions[0]) != want {
			t.Errorf("%q gives form %s: %v", text, doc.Form, doc.Positions)
		}
	}
}

func midGamePositions() *rapid.Generator[game.Position] {
	return rapid.Custom(func(t *rapid.T) game.Position {
		pos := fixture.Positions(game.MaxWidth, game.MaxHeight).Draw(t, "position")
		pos.Turn = rapid.IntRange(1, game.LastTurn+1).Draw(t, "turn")
		pos.Countdown = rapid.IntRange(0, game.FullCountdown).Draw(t, "countdown")
		return pos
	})
}

func TestBoardTextRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := midGamePositions().Draw(t, "position")
		wantPositions(t, drawFrom(t, "encoding", encodings)(board.Write(pos)), document.FormBoard, pos)
	})
}

func TestBoardRefusals(t *testing.T) {
	wantRefusals(t, map[string]refusal{
		"bad word":     {"8 8b 6\n8 8g1 6", "badWord line 2: “8g1” is not a tile"},
		"ragged":       {"8 8b 6\n8 8r", "raggedRow line 2: this row has 2 tiles, but the first has 3"},
		"two boards":   {"8 8b\nand then\n8b 8b", "brokenBoard line 2"},
		"two matters":  {smallBoard + smallBoard, "twoHeadings line 4"},
		"half matter":  {"matter 20\n8b", "badHeading line 1"},
		"no rows":      {"matter 20 10\n", "noRows line 1"},
		"wide":         {strings.Repeat("8b ", 25), "sizeLimit line 1"},
		"tall":         {strings.Repeat("8b\n", 13), "sizeLimit line 1"},
		"scrap":        {"8b 100", "scrapLimit line 1"},
		"robots":       {"8b10000", "robotsLimit line 1"},
		"matter":       {"matter -1 0\n8b", "matterLimit line 1"},
		"turn":         {"turn 0\n8b", "turnRange line 1"},
		"countdown":    {"8b\ncountdown 21", "countdownRange line 2"},
		"spoilt first": {"8b x y\n8 8 8\n8 8 8r", "badWord line 1"},
		"spoilt last":  {"8b 8 8\n8 8 8\nx y 8r", "badWord line 3"},
	})
}

func TestProblemsCarryTheirArguments(t *testing.T) {
	got := problemOf(t, "8 8b\n8b 8\x07x")
	want := &problem.Problem{Code: "badWord", Line: 2, Args: map[string]string{"text": "8 x"}, Message: got.Message}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", *got)
	}
}
