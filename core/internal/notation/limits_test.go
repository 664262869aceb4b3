package notation

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/frames"
	"github.com/scrapline/scrapline/core/internal/notation/link"
)

func gameLink(text string) string {
	var packed bytes.Buffer
	stream := zlib.NewWriter(&packed)
	_, _ = stream.Write([]byte(text))
	_ = stream.Close()
	return pinnedLink + "&game=" + link.GameLetters(packed.Bytes())
}

// filled makes a text of about a size, by repeating its middle.
func filled(before, middle, after string) func(size int) string {
	return func(size int) string { return before + strings.Repeat(middle, size/len(middle)) + after }
}

func packed(pack func(string) string, fill func(int) string) func(int) string {
	return func(size int) string { return pack(fill(size)) }
}

// farMoves is a game in which every command takes a search across the largest board.
func farMoves(size int) string {
	flat := asJSON(frames.Flatten(mustRead(&testing.T{},
		"99b9999"+strings.Repeat(" 99", 23)+strings.Repeat("\n99"+strings.Repeat(" 99", 23), 11)).Positions[0]))
	line := strings.Repeat("MOVE 1 0 0 23 11;", size/10_001)
	frames := strings.Repeat(`,{"position":`+flat+`,"commands":["`+line+`WAIT","WAIT"]}`, 10)
	return gameLink(`{"version":1,"frames":[{"position":`+flat+`}`+frames+`]}`) + "&turn=1"
}

var heavyInputs = map[string]func(size int) string{
	"seedseed":      filled("", "seed", ""),
	"named seeds":   filled("", "seed=1&", ""),
	"numbers":       filled("", "12 345 6 78 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30\n", ""),
	"one line":      filled("", "8 ", ""),
	"one word":      filled("", "8", ""),
	"tile rows":     filled("", strings.Repeat("8 1 0 0 1 1 0 ", 24)+"\n", ""),
	"short lines":   filled("", "1\n", ""),
	"escaped lines": filled("", `1\n`, ""),
	"blank lines":   filled("", "\n", "1"),
	"board rows":    filled("", strings.Repeat("8b 8r1 / ", 400)+"\n", ""),
	"headings":      filled("", strings.Repeat("turn 1 ", 500)+"\n", "8b"),
	"prose":         filled("", "so much depends upon a red wheel barrow glazed with rain water beside the\n", ""),
	"logger":        filled("", "2022-12-25 10:04:01,123 [bot] debug: 8 1 0 0 1 1 0 thinking it over\n", ""),
	"tags":          filled("", "<b>", ""),
	"not UTF-8":     filled("", "\x961 ", ""),
	"japanese":      filled("", "盤面", ""),
	"colours":       filled("", "\x1b[0m", ""),
	"link keys":     filled(pinnedLink, "&a=b\n", ""),
	"links":         filled("", pinnedLink+" ", ""),
	"svg":           filled("<svg ", `a="b" `, ""),
	"nested JSON":   filled(`{"frames":`, "[", ""),
	"many objects":  filled(`{"frames":[`, `{"a":1},`, "{}]}"),
	"long string":   filled(`{"views":["`, `a\n`, `"]}`),
	"long commands": filled(`{"refereeInput":"seed=1","outputs":{"1":["WAIT"],"0":["MOVE `, "1 ", `"]}}`),
	"large study": filled(`{"scraplineStudy":1,"lines":[{"number":0,"frames":[`,
		`{"changes":[`+strings.Repeat("0,1,", 1000)+`0,1]},`, "{}]}]}"),
	"gzip bomb":      packed(zipped, func(size int) string { return strings.Repeat(" ", 3*size) }),
	"gzip members":   filled("", zipped("1"), ""),
	"game bomb":      packed(gameLink, func(size int) string { return strings.Repeat(" ", 16*size) }),
	"nested game":    packed(gameLink, func(size int) string { return strings.Repeat("[", size/10) }),
	"game far moves": farMoves,
}

// BenchmarkLimits gives each input 3 MB and then 30 MB. B/op is all that is allocated, which the peak is below.
func BenchmarkLimits(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(heavyInputs)) {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/%dx", name, times), func(b *testing.B) {
				data := []byte(heavyInputs[name](times * 3_000_000))
				b.ReportAllocs()
				for b.Loop() {
					_, _ = Read(data)
				}
			})
		}
	}
}

func TestHeavyInputsAreAnsweredOrRefused(t *testing.T) {
	for _, fill := range heavyInputs {
		checkAnyInput(t, []byte(fill(30_000)))
	}
	game := func(frames string) string { return gameLink(`{"version": 1, "frames": [` + frames + `]}`) }
	const first = `{"position": [1, 1, 10, 10, 57, 20, 8, 0, 1, 0]}`
	wantRefusals(t, map[string]refusal{
		"words":   {heavyInputs["numbers"](10_000_000), "textLimit"},
		"lines":   {heavyInputs["escaped lines"](2_000_000), "lineLimit"},
		"margins": {strings.Repeat("- - - - - - - - - - 1\n", 60_000), "marginLimit"},
		"depth":   {heavyInputs["nested JSON"](200), "jsonLimit"},
		"values":  {heavyInputs["many objects"](1_000_000), "jsonLimit"},
		"game bomb": {
			heavyInputs["game bomb"](300_000), "gameLimit the link's game unpacks to more than the limit of 4 MB",
		},
		"nested game": {heavyInputs["nested game"](300_000), "jsonLimit"},
		"long game":   {game(first + strings.Repeat(`,{"changes": []}`, document.MaxTurn)), "longLine"},
		"commands": {
			game(first + `,{"changes": [], "commands": ["` + strings.Repeat("WAIT;", document.MaxCommands+1) +
				`", "WAIT"]}`), "commandsLimit",
		},
		"newer game": {gameLink(`{"version": 2}`), "linkVersion"},
		"no turn":    {game(first) + "&turn=3", "noSuchGameTurn there is no turn 3; the range is 57 to 57"},
	})
	cut := game(first)
	wantOutcomes(t, map[string][]string{outcome(pinnedLink) +
		" ! gameDamaged@0": {cut[:len(cut)-3], pinnedLink + "&game=abc", game(`{"changes": [1]}`)}})
}
