package notation

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/link"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

func TestSeeds(t *testing.T) {
	for text, want := range map[string][]int64{
		"25":                          {25},
		"0":                           {0},
		" −5\n":                       {-5},
		"seed=-2675635324638569500\n": {-2675635324638569500},
		"-9223372036854775808":        {math.MinInt64},
		`{"seed": "7"}`:               {7},
		"long SEED = 123456789012L;":  {123456789012},
		"I lost on seed 42, turn 7.":  {42},
		`<scrapline-board seed="25" layers="points"></scrapline-board>`: {25},
		"seed=1\nseed=2 # lost\n": {1, 2},
		"1\n2\n3":                 {1, 2, 3},
		"# hard ones\n- 1\n- 2":   {1, 2},
		"seeds: 1, 2, 3":          {1, 2, 3},
		"[1, 2]":                  {1, 2},
		"-5 5713223225368061000":  {-5, 5713223225368061000},
		"https://example.com/index.html?seed=-5#v=1&layers=points": {-5},
		"[map](https://example.com/?lang=ja&seed=9)":               {9},
	} {
		if doc := mustRead(t, text); doc.Form != document.FormSeeds || !slices.Equal(doc.Seeds, want) {
			t.Errorf("%q gives %v of form %s", text, doc.Seeds, doc.Form)
		}
	}
}

func TestPositionPicksASeed(t *testing.T) {
	doc := mustRead(t, "4\n25\n")
	if pos, err := doc.Position(2); err != nil || !reflect.DeepEqual(pos, mapgen.Generate(25, false)) {
		t.Errorf("got another map, or %v", err)
	}
	for _, n := range []int{0, 3} {
		if _, err := doc.Position(n); err == nil || !strings.Contains(err.Error(), "1 to 2") {
			t.Errorf("position %d gives %v", n, err)
		}
	}
}

func TestOtherRefusals(t *testing.T) {
	wantRefusals(t, map[string]refusal{
		"empty":            {" \n\t\n", "empty"},
		"spoilt last row":  {"8b1 8\n8 8x", "badWord line 2: “8x”"},
		"spoilt first row": {"8 8 x y\n8b1 8 8 8", "badWord line 1: “x”"},
		"prose":            {"\nhello there", "unknownForm line 2: “hello there” is not"},
		"console alone":    {"Standard Output Stream:\nMOVE 1 3 2 4 2\n07\n40", "unknownForm line 1"},
		"program":          {"\x7fELF\x02\x01\x01\x00\x00\x03", "notText"},
		"long seed":        {"9223372036854775808", "badSeed line 1"},
		"rounded seed":     {"seed=1\nseed=-2.67564E+18", "badSeed line 2"},
		"large":            {strings.Repeat(" ", maxBytes+1), "fileLimit the file is larger than the limit of 32 MB"},
		"large unpacked":   {zipped(strings.Repeat(" ", maxBytes+1)), "fileLimit"},
		"cut archive":      {zipped(smallBoard)[:20], "badArchive"},
	})
}

func TestShortLinesTakeLittleMemory(t *testing.T) {
	for _, text := range []string{"1\n", ".\n", `1\n`, "8b1\n"} {
		for count, most := range map[int]uint64{maxLines: 200, 1 << 20: 90} {
			data := []byte(strings.Repeat(text, count))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := Read(data)
			runtime.ReadMemStats(&after)
			if used := (after.TotalAlloc - before.TotalAlloc) / megabyte; used > most {
				t.Errorf("%d times %q allocates %d MB", count, text, used)
			}
			if fault, _ := errors.AsType[*problem.Problem](err); (fault != nil &&
				fault.Code == "lineLimit") != (count > maxLines) {
				t.Errorf("%d times %q gives %v", count, text, err)
			}
		}
	}
}

// checkAnyInput holds for every input: a Problem in full English, or valid positions that survive being written.
func checkAnyInput(t reporter, data []byte) {
	doc, err := Read(data)
	if err != nil {
		if fault, ok := errors.AsType[*problem.Problem](err); !ok || fault.Code == "" || fault.Line < 0 ||
			fault.Message == "" {
			t.Fatalf("got error %#v", err)
		}
		return
	}
	pos, err := doc.Position(doc.Default)
	if err := errors.Join(err, pos.Validate()); err != nil {
		t.Fatalf("%v", err)
	}
	wantPositions(t, board.Write(pos), document.FormBoard, pos)
	wantPositions(t, link.Write(pos, ""), document.FormLink, pos)
	for _, pos := range doc.Positions {
		if err := pos.Validate(); err != nil {
			t.Fatalf("%v", err)
		}
	}
}

func examples(t testing.TB) []string {
	return []string{
		"seed=25\n-4", smallBoard, pinnedLink, "2 1\n10 20\n8 1 2 0 0 1 1\n6 0 0 1 0 0 1\n", "1 1 10 10 8 1 0 0 1 1 0",
		sample(t, "pasted/ide-console.txt"), sample(t, "pasted/powershell-utf16.txt"), shortSavedGame,
		svgWith(pinnedLink), pngWith("tEXt", pngKeyword+pinnedLink), zipped(smallBoard), smallStudy,
		sample(t, "replays/local-runner-move-into-new-recycler.json"),
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range examples(f) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyInput(t, data) })
}

// FuzzView reaches the graphics of a replay, which FuzzRead would mostly spoil as JSON first.
func FuzzView(f *testing.F) {
	f.Add(tinyOpening, tinyTurn)
	f.Fuzz(func(t *testing.T, opening, turn string) { checkAnyInput(t, []byte(viewsOnly(opening, turn))) })
}

func TestSplicedInputNeverBreaksTheReader(t *testing.T) {
	texts := rapid.SampledFrom(examples(t))
	pieces := rapid.SampledFrom([]string{"", "\n", " ", ";", "-1", "0", "99", "9999999999999999999999", `"`, "null",
		"b", "*"})
	rapid.Check(t, func(t *rapid.T) {
		text := texts.Draw(t, "text")
		for range rapid.IntRange(1, 4).Draw(t, "edits") {
			from := rapid.IntRange(0, len(text)).Draw(t, "from")
			to := min(from+rapid.IntRange(0, 20).Draw(t, "lost"), len(text))
			text = text[:from] + rapid.OneOf(pieces, texts).Draw(t, "piece") + text[to:]
		}
		checkAnyInput(t, []byte(text))
	})
}

func TestEveryCodeIsDocumentedAndHasJapanese(t *testing.T) {
	root := filepath.Join("..", "..", "..")
	source, sourceErr := os.ReadFile(filepath.Join("problem", "wordings.go"))
	docs, docsErr := os.ReadFile(filepath.Join(root, "docs", "formats.md"))
	japanese, japaneseErr := os.ReadFile(filepath.Join(root, "site", "src", "text", "problems.ja.ts"))
	if err := errors.Join(sourceErr, docsErr, japaneseErr); err != nil {
		t.Fatal(err)
	}
	arguments := func(text []byte) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`{\w+}`).FindAllString(string(text), -1)))
	}
	declarations := regexp.MustCompile(`(?s)Wording{"(\w+)",\s+"(.*?)"}`).FindAllSubmatch(source, -1)
	if len(declarations) != strings.Count(string(source), "Wording{") {
		t.Fatalf("only %d wordings were found", len(declarations))
	}
	for _, declaration := range declarations {
		code, english := string(declaration[1]), declaration[2]
		if !strings.Contains(string(docs), "`"+code+"`") {
			t.Errorf("docs/formats.md lacks %s", code)
		}
		if entry := regexp.MustCompile(` ` + code + `:\s+".+"`).Find(japanese); entry == nil ||
			!slices.Equal(arguments(entry), arguments(english)) {
			t.Errorf("the Japanese of %s is %q, and should name %v", code, entry, arguments(english))
		}
	}
}

func BenchmarkReadLog(b *testing.B) {
	text := sample(b, "referee/checkerboard.txt")
	data := []byte(text + strings.Repeat(withoutFirstLine(text), 199))
	for b.Loop() {
		if doc, err := Read(data); err != nil || doc.Len() != 200 {
			b.Fatal(doc.Len(), err)
		}
	}
}
