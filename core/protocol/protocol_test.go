package protocol_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/protocol"
)

const oneTurn = "20 10\n8 1 2 0 0 1 1\n6 0 0 1 0 0 1\n"

func sayTurn(pos game.Position) (string, error) { return fmt.Sprint("MESSAGE turn ", pos.Turn), nil }

func ExampleServe() {
	input := strings.NewReader("1 1\n10 10\n8 1 1 0 0 1 0\n20 20\n8 1 1 0 0 1 0\n")
	err := protocol.Serve(input, os.Stdout, func(pos game.Position) (string, error) {
		return fmt.Sprintf("MESSAGE turn %d, matter %d", pos.Turn, pos.Matter[game.Blue]), nil
	})
	if err != nil {
		panic(err)
	}
	// Output:
	// MESSAGE turn 1, matter 10
	// MESSAGE turn 2, matter 20
}

func TestServeSeesWhatTheReaderDoes(t *testing.T) {
	for _, name := range []string{"several-turns.txt", "windows-bom-crlf.txt", "one-line.txt"} {
		data, err := os.ReadFile(fixture.Path("pasted/" + name))
		if err != nil {
			t.Fatal(err)
		}
		var seen []game.Position
		err = protocol.Serve(strings.NewReader(string(data)), io.Discard, func(pos game.Position) (string, error) {
			seen = append(seen, pos.Clone())
			pos.Tiles[0].Scrap++ // An answer may scribble on its position.
			return "WAIT", nil
		})
		want, readErr := core.Read(data)
		if err := errors.Join(err, readErr); err != nil || !reflect.DeepEqual(seen, want.Positions) {
			t.Errorf("%s: the positions differ, or %v", name, err)
		}
	}
}

func TestServeAnswersBeforeMoreInputComes(t *testing.T) {
	in, referee := io.Pipe()
	answers, out := io.Pipe()
	done := make(chan error)
	go func() { done <- protocol.Serve(in, out, sayTurn) }()
	lines := bufio.NewScanner(answers)
	for i, input := range []string{"2 1\n" + oneTurn, oneTurn} {
		_, err := io.WriteString(referee, input)
		if err != nil || !lines.Scan() || lines.Text() != fmt.Sprint("MESSAGE turn ", i+1) {
			t.Fatalf("turn %d: got %q, %v", i+1, lines.Text(), err)
		}
	}
	if err := errors.Join(referee.Close(), <-done); err != nil {
		t.Error(err)
	}
}

func TestServeNamesBadInput(t *testing.T) {
	for input, want := range map[string]string{
		"":                            "<nil>",
		"2 1\n":                       "<nil>",
		"hello":                       `line 1: expected the width, but found "hello"`,
		"25 12\n":                     "line 1: the board is 25 × 12; the range is 1 × 1 to 24 × 12",
		"2 1\n" + oneTurn + "10 10\n": "line 6: expected a tile's scrap, but found the end of the input",
		"1 1\n10 10\n8 2 0 0 0 0 0\n": "line 3: expected an owner (1, 0 or -1), but found 2",
		"1 1\n10 10\n8 1 0 5 0 0 0\n": "line 3: expected a recycler (0 or 1), but found 5",
		"1 1\n10 10\n0 1 0 0 0 0 0\n": "turn 1, which ends on line 3: tile (0, 0) has an owner but is grass",
		strings.Repeat("9", 1000):     `line 1: expected the width, but found "99999999999999999999"`,
	} {
		if got := fmt.Sprint(protocol.Serve(strings.NewReader(input), io.Discard, sayTurn)); got != want {
			t.Errorf("%.40q gives %s, want %s", input, got, want)
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add("2 1\n" + oneTurn + oneTurn)
	f.Fuzz(func(t *testing.T, input string) {
		// Any error will do, but no position that is not valid.
		_ = protocol.Serve(strings.NewReader(input), io.Discard, func(pos game.Position) (string, error) {
			if err := pos.Validate(); err != nil {
				t.Error(err)
			}
			return "WAIT", nil
		})
	})
}

func BenchmarkServeTurn(b *testing.B) {
	data, err := os.ReadFile(fixture.Path("referee/checkerboard.txt"))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if err := protocol.Serve(strings.NewReader(string(data)), io.Discard, sayTurn); err != nil {
			b.Fatal(err)
		}
	}
}
