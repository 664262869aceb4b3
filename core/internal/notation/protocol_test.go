package notation

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/protocol"
)

func TestPastedSamples(t *testing.T) {
	clean := sample(t, "pasted/clean.txt")
	paths, _ := filepath.Glob(filepath.Join(fixture.Path("pasted"), "*.txt"))
	if len(paths) < 12 {
		t.Fatalf("found only %d samples", len(paths))
	}
	for _, path := range paths {
		if name := filepath.Base(path); name != "cut-short.txt" && name != "bad-owner.txt" {
			doc := mustRead(t, sample(t, "pasted/"+name))
			if pos, _ := doc.Position(doc.Default); protocol.Write(pos) != clean || len(doc.Warnings) > 0 {
				t.Errorf("%s is not the clean position, or has warnings %v", name, doc.Warnings)
			}
		}
	}
}

func TestPlayersFiles(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(fixture.Path("players"), "*_*.txt"))
	if len(paths) == 0 {
		t.Skip("players' files are not part of the project")
	}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		doc, words := mustRead(t, string(data)), strings.Fields(string(data))
		if doc.Form == document.FormSeeds {
			if last := fmt.Sprint("seed=", doc.Seeds[doc.Len()-1]); doc.Len() != len(words) || last != words[len(words)-1] {
				t.Errorf("%s gives %v", path, doc.Seeds)
			}
			continue
		}
		got, changed := strings.Fields(protocol.Write(doc.Positions[0])), 0
		for at := 4; at < len(words); at += lex.TileLength {
			changed += lex.Bit(!slices.Equal(got[at:at+4], words[at:at+4]))
		}
		if !slices.Equal(got[:4], words[:4]) || changed != len(doc.Warnings) {
			t.Errorf("%s: %d tiles changed, with warnings %v", path, changed, doc.Warnings)
		}
	}
}

func replaced(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func formatted(format string) func(string) string {
	return func(text string) string {
		return eachLine(text, func(n int, line string) string {
			return strings.NewReplacer("LINE", line, "CSV", strings.ReplaceAll(line, " ", ", "),
				"NN", fmt.Sprintf("%02d", n%60), "N", strconv.Itoa(n)).Replace(format)
		})
	}
}

func between(before, after string, inner func(string) string) func(string) string {
	return func(text string) string { return before + strings.TrimSuffix(inner(text), "\n") + after }
}

func wrapped(perLine int) func(string) string {
	return func(text string) (out string) {
		for chunk := range slices.Chunk(strings.Fields(text), perLine) {
			out += strings.Join(chunk, " ") + "\n"
		}
		return out
	}
}

// beforeMatter puts noise before every pair but the size.
func beforeMatter(noise string) func(string) string {
	return func(text string) string {
		return eachLine(text, func(n int, line string) string {
			if n > 2 && strings.Count(line, " ") == 1 {
				return noise + line
			}
			return line
		})
	}
}

// dressings are the ways in which people pass protocol text on.
var dressings = map[string]func(string) string{
	"as it is":        replaced(),
	"tabs":            replaced(" ", "\t"),
	"commas":          replaced(" ", ","),
	"semicolon cells": replaced(" ", ";"),
	"quoted cells":    between(`"`, "", replaced(" ", `","`, "\n", "\"\n\"")),
	"colons":          replaced(" ", ":"),
	"paths":           replaced(" ", "/"),
	"html table": between("<table><tr><td>", "</td></tr></table>",
		replaced(" ", "</td><td>", "\n", "</td></tr>\n<tr><td>")),
	"html console":    between("<div>", "</div>", replaced("\n", `</div><div class="line 2">`)),
	"hex escapes":     replaced("\n", `\x0a`),
	"tight comment":   formatted("#LINE"),
	"epoch":           formatted("1671962641 LINE"),
	"decimal cells":   replaced(" ", ".0,", "\n", ".0\n"),
	"table":           between("| a | b |\n|---|---|\n| ", "", replaced(" ", " | ", "\n", " |\n| ")),
	"typeset":         replaced(" ", "\u00a0", "-", "−"),
	"full width":      replaced(" ", "　", "-", "－", "0", "０", "1", "１"),
	"blank lines":     replaced("\n", "  \n\n"),
	"one line":        replaced("\n", " "),
	"bars":            replaced("\n", "|"),
	"slashes":         replaced("\n", " / "),
	"commas for ends": replaced("\n", ","),
	"a number a line": replaced(" ", "\n"),
	"wrapped":         wrapped(32),
	"escaped":         between(`input = "`, `";`, replaced("\n", `\r\n`)),
	"html":            between("<pre>", "</pre>", replaced("\n", "<br>")),
	"nested lists":    between("[[", "]]", replaced(" ", ", ", "\n", "], [")),
	"listed strings":  between(`lines = ["`, `"]`, replaced("\n", `", "`)),
	"raw string":      between("const input = `", "`", replaced()),
	"triple quotes":   between(`data = """`, `"""`, replaced()),
	"java strings":    formatted(`    "LINE\n" +`),
	"calls":           formatted(`input.add("LINE"); // N`),
	"indexed":         formatted(`lines[N] = 'LINE';`),
	"lists":           formatted(`[CSV],`),
	"quotation":       formatted("> LINE"),
	"bullets":         formatted("- LINE"),
	"comment":         formatted("// LINE"),
	"numbered":        formatted("   N\tLINE"),
	"numbered, colon": formatted("N: LINE"),
	"grep":            formatted("N:LINE"),
	"bracketed":       formatted("[N] LINE"),
	"logger":          formatted("2022-12-25 10:04:NN,123 [bot1] debug: LINE"),
	"minutes":         formatted("12:30 LINE"),
	"go log":          formatted("2022/12/25 10:04:NN LINE"),
	"label":           formatted("dbg:LINE"),
	"colours":         formatted("\x1b[1;31mLINE\x1b[0m"),
	"console": between("Standard Error Stream:\n", "\nStandard Output Stream:\nBUILD 3 4\n07\n40\n",
		beforeMatter("Standard Output Stream:\nMOVE 1 3 2 4 2;BUILD 1 1\nGame Summary:\n$0 built at (1, 1)\n06\n40\n"+
			"Standard Error Stream:\n")),
	"french console":   between("Sortie d'erreur :\n", "\nSortie standard :\nWAIT\n", replaced()),
	"japanese heading": between("７ターン目、標準エラー出力：\n", "\n以上です。", replaced()),
	"one-line console": between("Standard Error Stream:\n", "\nStandard Output Stream:\nWAIT\n07\n40\n",
		replaced("\n", " ")),
	"debugging": between("seed=25 v=3 board=big\nbest 3 4\n", "\npath: 1 2 3 4 5 6 7\ntook 3.5 ms",
		beforeMatter("score 3 4\ndistances 5 6 7\n--- turn 3 ---\n")),
}

func wide(order binary.AppendByteOrder, mark string) func(string) string {
	return func(text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(mark + text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
}

func zipped(text string) string {
	var data bytes.Buffer
	archive := gzip.NewWriter(&data)
	_, _ = archive.Write([]byte(text))
	_ = archive.Close()
	return data.String()
}

var encodings = map[string]func(string) string{
	"utf-8":            replaced(),
	"windows":          func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\x1a" },
	"old mac":          replaced("\n", "\r"),
	"utf-16":           wide(binary.LittleEndian, "\ufeff"),
	"utf-16, big":      wide(binary.BigEndian, "\ufeff"),
	"utf-16, unmarked": wide(binary.LittleEndian, "\n"),
	"shift-jis title":  func(text string) string { return "\x95\x5c\x8e\xa6\n" + text },
	"gzip":             zipped,
	"utf-32": func(text string) string {
		var data []byte
		for _, r := range "\ufeff" + text {
			data = binary.LittleEndian.AppendUint32(data, uint32(r))
		}
		return string(data)
	},
}

func TestDressingChangesNothing(t *testing.T) {
	log := sample(t, "pasted/several-turns.txt")
	texts := map[string]string{"turn": sample(t, "pasted/clean.txt"), "log": log,
		"log with no size": withoutFirstLine(log)}
	for kind, text := range texts {
		want := mustRead(t, text).Positions
		for name, dress := range dressings {
			t.Run(kind+"/"+name, func(t *testing.T) { wantPositions(t, dress(text), document.FormProtocol, want...) })
		}
		for name, encode := range encodings {
			t.Run(kind+"/"+name, func(t *testing.T) { wantPositions(t, encode(text), document.FormProtocol, want...) })
		}
	}
}

func drawFrom(t *rapid.T, label string, choices map[string]func(string) string) func(string) string {
	return choices[rapid.SampledFrom(slices.Sorted(maps.Keys(choices))).Draw(t, label)]
}

func TestProtocolTextRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := fixture.Positions(game.MaxWidth, game.MaxHeight).Draw(t, "position")
		wantPositions(t, protocol.Write(pos), document.FormProtocol, pos)
		text := drawFrom(t, "encoding", encodings)(drawFrom(t, "dressing", dressings)(protocol.Write(pos)))
		// Noise can outweigh a board of a few tiles. Then an error is right, and another position never is.
		// So it is for UTF-16 that has no mark and is not ASCII, since encodings are not guessed.
		unmarked := strings.HasPrefix(text, "\n\x00") && strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
		if _, err := Read([]byte(text)); err == nil || len(pos.Tiles) >= 6 && !unmarked {
			wantPositions(t, text, document.FormProtocol, pos)
		}
	})
}

func TestTextCutAnywhereIsRefused(t *testing.T) {
	for _, name := range []string{"clean", "one-line", "semicolons"} {
		text := strings.TrimSpace(sample(t, "pasted/"+name+".txt"))
		for end := len("12 6"); end < len(text); end++ {
			_ = problemOf(t, text[:end])
		}
	}
}

func TestALostOrSpoiltLineIsRefused(t *testing.T) {
	clean := sample(t, "pasted/clean.txt")
	for number := 2; number <= strings.Count(clean, "\n"); number++ {
		_ = problemOf(t, withLine(clean, number, ""))
		for _, spoilt := range []string{"8 1 0 0 1 1", "8 1 0 0 1 1 0 0", "8 x 0 0 1 1 0", "8 2 0 0 1 1 0",
			"8.5 1 0 0 1 1 0"} {
			if fault := problemOf(t, withLine(clean, number, spoilt)); number > 2 && fault.Line != number {
				t.Errorf("%q on line %d gives: %v", spoilt, number, fault)
			}
		}
	}
}

func TestUnmarkedUTF16WithATitleInAnotherScript(t *testing.T) {
	clean := sample(t, "pasted/clean.txt")
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		wantPositions(t, wide(order, "標準エラー出力\n")(clean), document.FormProtocol, mustRead(t, clean).Positions...)
	}
}

func TestOtherLayouts(t *testing.T) {
	want := mustRead(t, "2 1\n10 20\n8 1 2 0 0 1 1\n6 0 0 1 0 0 1\n").Positions
	if got := board.Write(want[0]); got != "matter 10 20\n8b2 6r*\n" {
		t.Fatalf("got %q", got)
	}
	for name, text := range map[string]string{
		"wrong flags": "2 1\n10 20\n8 1 2 0 1 0 0\n6 0 0 1 1 1 0\n",
		"named pairs": "size: 2 1\nmatter: 10 20\n8 1 2 0 0 1 1\n6 0 0 1 0 0 1\n",
		"labels": "width=2 height=1\nmy_matter: 10, opp_matter: 20\n" +
			"Tile{scrapAmount=8, owner=1, units=2, recycler=false, canBuild=false, canSpawn=true, inRangeOfRecycler=true}\n" +
			`{"scrap": 6, "owner": 0, "robots": 0, "recycler": 1, "can_build": 0, "can_spawn": 0, "in_range": 1}`,
		"one heading line":   "2 1 10 20\n8 1 2 0 0 1 1\n6 0 0 1 0 0 1\n",
		"a row to a line":    "2 1\n10 20\n8 1 2 0 0 1 1  6 0 0 1 0 0 1\n",
		"truth values":       "2 1\n10 20\n8 1 2 False False True True\n6 0 0 true false false true\n",
		"coordinates":        "2 1\n10 20\n(0, 0) 8 1 2 0 0 1 1\n(1, 0) 6 0 0 1 0 0 1\n",
		"noise among tiles":  "2 1\n10 20\n8 1 2 0 0 1 1 <- here\nmine at 0 0\n6 0 0 1 0 0 1\n",
		"padded spreadsheet": "2,1,,,,,\n10,20,,,,,\n8,1,2,0,0,1,1\n6,0,0,1,0,0,1\n",
	} {
		t.Run(name, func(t *testing.T) { wantPositions(t, text, document.FormProtocol, want...) })
	}
}

func TestALogCountsItsTurns(t *testing.T) {
	still, eaten := "10 10\n8 1 0 0 1 1 0\n", "10 10\n7 1 0 0 1 1 0\n"
	for _, log := range []string{"1 1\n" + still + still + eaten + eaten,
		"1 1\n" + still + "1 1\n" + still + "1 1\n" + eaten + "1 1\n" + eaten} {
		doc := mustRead(t, log)
		var got []int
		for _, pos := range doc.Positions {
			got = append(got, pos.Turn, pos.Countdown)
		}
		if !slices.Equal(got, []int{1, 20, 2, 19, 3, 19, 4, 18}) || doc.Default != 4 {
			t.Errorf("turns and countdowns are %v, and the default is %d", got, doc.Default)
		}
	}
	if got := codes(mustRead(t, "1 1\n"+eaten+still+"20 20\n").Warnings); got != "turnsApart@4 danglingMatter@6" {
		t.Errorf("got warnings %s", got)
	}
}

func TestImpossibleTilesAreMended(t *testing.T) {
	doc := mustRead(t, "4 1\n10 10\n0 1 2 0 0 0 0\n5 -1 0 1 0 0 0\n5 -1 3 0 0 0 0\n5 0 3 1 0 0 0\n")
	if got := board.Write(doc.Positions[0]); got != "matter 10 10\n. 5 5 5r*\n" {
		t.Errorf("got %q", got)
	}
	if got := codes(doc.Warnings); got != "mendedGrass@3 mendedUnowned@4 mendedUnowned@5 mendedCrowded@6" {
		t.Errorf("got warnings %s", got)
	}
	many := mustRead(t, "24 12\n10 10\n"+strings.Repeat("0 1 0 0 0 0 0\n", 288)).Warnings
	if len(many) != maxWarnings+1 || many[maxWarnings].Code != "moreWarnings" {
		t.Errorf("got warnings %s", codes(many))
	}
}

func TestProtocolRefusals(t *testing.T) {
	clean, log := sample(t, "pasted/clean.txt"), sample(t, "pasted/several-turns.txt")
	oneLine := replaced("\n", " ")
	wantRefusals(t, map[string]refusal{
		"cut short": {
			sample(t, "pasted/cut-short.txt"), "cutShort line 65: turn 1 is cut short: it has 63 of 72 tiles, so 9 are missing",
		},
		"cut short, one line": {
			oneLine(sample(t, "pasted/cut-short.txt")), "cutShort line 1: turn 1 is cut short: it has 63 of 72",
		},
		"cut short, no size":  {withoutFirstLine(sample(t, "pasted/cut-short.txt")), "noSize line 64"},
		"hole in a log":       {withLine(log, 100, "..."), "cutShort line 147: turn 2 is cut short: it has 71 of 72"},
		"bad owner":           {sample(t, "pasted/bad-owner.txt"), "badOwner line 12: tile (9, 0) has owner 2"},
		"bad owner, one line": {oneLine(sample(t, "pasted/bad-owner.txt")), "badOwner line 1: tile (9, 0) has owner 2"},
		"bad recycler":        {withLine(clean, 3, "6 1 0 2 0 0 0"), "badRecycler line 3"},
		"extra tile":          {clean + "6 1 0 0 0 0 0\n", "extraTiles line 75"},
		"tiles alone":         {withoutFirstLine(withoutFirstLine(clean)), "noMatter line 1"},
		"no matter":           {withLine(clean, 2, ""), "noMatter line 3"},
		"wide": {
			withLine(clean, 1, "25 12"), "sizeLimit line 1: the board is 25 × 12; the limit is 1 × 1 to 24 × 12",
		},
		"vast":           {withLine(clean, 1, "99999999999 99999999999999999999"), "sizeLimit line 1"},
		"wide, one line": {oneLine(withLine(clean, 1, "36 2")), "sizeLimit line 1"},
		"scrap": {
			withLine(clean, 4, "100 1 0 0 0 0 0"), "scrapLimit line 4: tile (1, 0) has 100 scrap; the limit is 0 to 99",
		},
		"robots":          {withLine(clean, 4, "1 1 10000 0 0 0 0"), "robotsLimit line 4"},
		"negative robots": {withLine(clean, 4, "1 1 -1 0 0 0 0"), "robotsLimit line 4"},
		"matter":          {withLine(clean, 2, "10 1000000"), "matterLimit line 2"},
		"endless line":    {strings.Repeat("8 ", maxLineWords+1), "wordLimit line 1"},
		"many games":      {strings.Repeat("8 1 0 0 1 1 0\n", 120000), "noMatter"},
		"endless":         {"1 1\n" + strings.Repeat("10 10\n8 1 0 0 1 1 0\n", 202), "turnsLimit line 404"},
	})
}
