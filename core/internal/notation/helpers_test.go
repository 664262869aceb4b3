package notation

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// The limits and the file formats, as the tests expect them.
const (
	megabyte     = 1 << 20
	maxBytes     = 32 * megabyte
	maxLines     = 500_000
	maxLineWords = 1_000_000
	maxWarnings  = 20

	alphabet              = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	pngMagic, pngKeyword  = "\x89PNG\r\n\x1a\n", "Scrapline\x00"
	eventMove, eventSpawn = 1, 3
)

var unpack = text.Unpack

// reporter is what testing and rapid have in common.
type reporter interface {
	Helper()
	Fatalf(format string, values ...any)
}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(fixture.Path(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustRead(t reporter, text string) document.Document {
	t.Helper()
	doc, err := Read([]byte(text))
	if err != nil {
		t.Fatalf("%v, in %.200q", err, text)
	}
	return doc
}

// wantPositions also asks that nothing was mended.
func wantPositions(t reporter, text string, form document.Form, want ...game.Position) {
	t.Helper()
	doc := mustRead(t, text)
	if doc.Form != form || len(doc.Warnings) > 0 || !reflect.DeepEqual(doc.Positions, want) {
		t.Fatalf("got %d of form %s with warnings %v, want %d of form %s, or they differ, in %.200q",
			len(doc.Positions), doc.Form, doc.Warnings, len(want), form, text)
	}
}

func problemOf(t reporter, text string) *problem.Problem {
	t.Helper()
	doc, err := Read([]byte(text))
	fault, ok := errors.AsType[*problem.Problem](err)
	if !ok {
		t.Fatalf("got a document of form %s and error %v, in %.200q", doc.Form, err, text)
	}
	return fault
}

// refusal is a text, and how the error that it must get starts: its code, a space and its English.
type refusal struct{ text, want string }

func wantRefusals(t *testing.T, refusals map[string]refusal) {
	t.Helper()
	for name, r := range refusals {
		t.Run(name, func(t *testing.T) {
			fault := problemOf(t, r.text)
			if got := fault.Code + " " + fault.Error(); !strings.HasPrefix(got, r.want) {
				t.Errorf("got  %s\nwant %s", got, r.want)
			}
		})
	}
}

func codes(warnings []problem.Problem) string {
	var list []string
	for _, w := range warnings {
		list = append(list, fmt.Sprintf("%s@%d", w.Code, w.Line))
	}
	return strings.Join(list, " ")
}

// eachLine rewrites every line, which it numbers from 1.
func eachLine(text string, rewrite func(number int, line string) string) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = rewrite(i+1, line)
	}
	return strings.Join(lines, "\n") + "\n"
}

func withLine(text string, number int, replacement string) string {
	return eachLine(text, func(n int, line string) string {
		if n == number {
			return replacement
		}
		return line
	})
}

func withoutFirstLine(text string) string {
	_, rest, _ := strings.Cut(text, "\n")
	return rest
}
