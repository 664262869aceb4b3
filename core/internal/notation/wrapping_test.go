package notation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/link"
	"github.com/scrapline/scrapline/core/internal/notation/protocol"
)

// wrappings are what may happen to text of any form on its way.
var wrappings = map[string]func(string) string{
	"quoted":        formatted("> LINE"),
	"tight quote":   formatted(">LINE"),
	"indented":      formatted("\tLINE"),
	"bullets":       formatted("- LINE"),
	"stars":         formatted(" * LINE"),
	"dots":          formatted("• LINE"),
	"hash comment":  formatted("# LINE"),
	"slash comment": formatted("// LINE"),
	"remarks":       formatted("LINE  // remark N of 9"),
	"cat -n":        formatted("     N\tLINE"),
	"editor":        formatted("N LINE"),
	"grep":          formatted("N:LINE"),
	"list":          formatted("N. LINE"),
	"gutter":        formatted("N | LINE"),
	"bracketed":     formatted("[N] LINE"),
	"time":          formatted("[10:04:NN] LINE"),
	"iso time":      formatted("2022-12-25T10:04:NN.123Z LINE"),
	"epoch":         formatted("1671962641 LINE"),
	"go log":        formatted("2022/12/25 10:04:NN main.go:12: LINE"),
	"python log":    formatted("2022-12-25 10:04:NN,123 - bot - DEBUG - LINE"),
	"root logger":   formatted("INFO:root:LINE"),
	"tag":           formatted("[bot 1] LINE"),
	"colours":       formatted("\x1b[32mLINE\x1b[0m"),
	"double-spaced": replaced("\n", "\n\n"),
	"fenced":        between("```text\n", "\n```\n", replaced()),
	"ruled":         between("-----\n", "\n=====\n", replaced()),
	"in a post":     between("Why did I lose this one?\n\n", "\n\nThanks for any ideas.\n", replaced()),
	"entities":      html.EscapeString,
}

func indented(text string) string {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(text), "", "  ")
	return out.String()
}

func writtenGames(t *testing.T) map[string]string {
	return map[string]string{
		"log":       sample(t, "pasted/several-turns.txt"),
		"replay":    indented(sample(t, "replays/local-runner-disqualified.json")),
		"saved":     indented(shortSavedGame),
		"one line":  asJSON(json.RawMessage(shortSavedGame)),
		"study":     indented(smallStudy),
		"game link": sample(t, "stored/game-link-v1.txt"),
		"link":      pinnedLink[:45] + "\n" + pinnedLink[45:],
		"board":     "turn 57\n" + smallBoard,
		"seeds":     "seed=25\nseed=-7\n",
	}
}

func sameGame(a, b document.Document) bool {
	return reflect.DeepEqual([]any{a.Positions, a.Seeds, a.Turns, a.Names, a.Scores, a.Default},
		[]any{b.Positions, b.Seeds, b.Turns, b.Names, b.Scores, b.Default})
}

func TestEveryFormOpensUnderEveryWrapping(t *testing.T) {
	for form, text := range writtenGames(t) {
		want := mustRead(t, text)
		for name, wrap := range wrappings {
			if doc, err := Read([]byte(wrap(text))); (err != nil || !sameGame(doc, want) ||
				len(doc.Warnings) != len(want.Warnings)) && form+name != "linkremarks" {
				t.Errorf("%s, %s: error %v, warnings %v", form, name, err, doc.Warnings)
			}
		}
	}
}

func TestWrappedTextIsNeverReadAsSomethingElse(t *testing.T) {
	games, tries, refused := writtenGames(t), 0, 0
	rapid.Check(t, func(t *rapid.T) {
		pos := midGamePositions().Draw(t, "position")
		// A first column that counts is the hardest to tell from line numbers.
		if start := rapid.IntRange(-3, 3).Draw(t, "first scrap"); start >= 0 {
			for y := range pos.Height {
				*pos.At(0, y) = game.Tile{Scrap: start + y, Owner: game.Nobody}
			}
		}
		written := map[string]func(string) string{
			"board text": func(string) string { return board.Write(pos) },
			"protocol":   func(string) string { return protocol.Write(pos) },
			"its link":   func(string) string { return link.Write(pos, "") },
			"a game":     func(name string) string { return games[name] },
		}
		text := drawFrom(t, "form", written)(rapid.SampledFrom([]string{"log", "replay", "saved", "one line", "study",
			"game link", "seeds"}).Draw(t, "game"))
		want := mustRead(t, text)
		for i := range rapid.IntRange(1, 4).Draw(t, "wrappings") {
			text = drawFrom(t, fmt.Sprint("wrapping ", i), wrappings)(text)
		}
		doc, err := Read([]byte(drawFrom(t, "encoding", encodings)(text)))
		if tries, refused = tries+1, refused+lex.Bit(err != nil); err == nil && !sameGame(doc, want) {
			t.Fatalf("read as another %s, with warnings %v:\n%.1500s", doc.Form, doc.Warnings, text)
		}
	})
	if t.Logf("%d of %d were refused", refused, tries); refused > tries/3 {
		t.Error("too many to show anything")
	}
}

func TestAStudysOwnJSONIsHandedOn(t *testing.T) {
	const name = "「橋」 １ &amp; 👩\u200d🚀 // \\n"
	study := strings.Replace(smallStudy, `"Ann"`, `"`+name+`"`, 1)
	for _, text := range []string{zipped(study), encodings["utf-16"](study),
		wrappings["fenced"](wrappings["quoted"](study)), asJSON(study)} {
		var got, want any
		if err := json.Unmarshal([]byte(mustRead(t, text).Study), &got); err != nil ||
			json.Unmarshal([]byte(study), &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%.40q gives %v: %v", text, got, err)
		}
	}
}
