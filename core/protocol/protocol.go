// Package protocol is the bot's end of CodinGame's protocol. It needs only Go 1.18 and its standard library,
// since the contest submission is built from it too.
package protocol

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/scrapline/scrapline/core/game"
)

// Serve reads turns from in, and writes answer's line to out for each, until in ends. The reader is Blue. The
// protocol carries neither the turn nor the countdown, so Serve counts them. Input that breaks off inside a turn,
// or that is no position, is an error that gives the line.
func Serve(in io.Reader, out io.Writer, answer func(game.Position) (string, error)) error {
	if in == nil || out == nil || answer == nil {
		return errors.New("serving needs an input, an output and an answer, and one is nil")
	}
	s := scanner{in: bufio.NewReaderSize(in, 1<<13), line: 1}
	if !s.more() {
		return s.err
	}
	width, height := s.number("the width"), s.number("the height")
	if s.err != nil {
		return s.err
	}
	previous, err := game.NewPosition(width, height)
	if err != nil {
		return fmt.Errorf("line %d: %w", s.line, err)
	}
	for first := true; s.more(); first = false {
		pos := previous.Clone()
		if s.readTurn(&pos); s.err != nil {
			return s.err
		}
		if !first {
			pos.Follow(previous)
		}
		if err := pos.Validate(); err != nil {
			return fmt.Errorf("turn %d, which ends on line %d: %w", pos.Turn, s.line, err)
		}
		previous = pos.Clone()
		line, err := answer(pos)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(out, line+"\n"); err != nil {
			return err
		}
	}
	return s.err
}

// scanner reads numbers, and keeps the first error. It never reads past the space that ends a number, because
// the referee sends nothing more until it has its answer.
type scanner struct {
	in   *bufio.Reader
	line int
	word []byte
	err  error
}

func (s *scanner) readTurn(pos *game.Position) {
	pos.Matter = [2]int{s.number("my matter"), s.number("the foe's matter")}
	for i := range pos.Tiles {
		pos.Tiles[i] = game.Tile{
			Scrap:    s.number("a tile's scrap"),
			Owner:    [...]game.Side{game.Nobody, game.Red, game.Blue}[s.choice("an owner (1, 0 or -1)", -1)+1],
			Robots:   s.number("a tile's robots"),
			Recycler: s.choice("a recycler (0 or 1)", 0) == 1,
		}
		for flag := 0; flag < 3; flag++ {
			s.number("a tile's flag")
		}
	}
}

// more skips space, and the byte order mark of a file saved on Windows, and reports whether a word follows.
func (s *scanner) more() bool {
	for s.err == nil {
		r, _, err := s.in.ReadRune()
		switch {
		case errors.Is(err, io.EOF):
			return false
		case err != nil:
			s.err = err
		case r == '\n':
			s.line++
		case r != ' ' && r != '\t' && r != '\r' && r != '\ufeff':
			return s.in.UnreadRune() == nil
		}
	}
	return false
}

func (s *scanner) number(what string) int {
	const longest = 20
	if !s.more() {
		s.fail(what, "the end of the input")
		return 0
	}
	for s.word = s.word[:0]; len(s.word) < longest; {
		c, err := s.in.ReadByte()
		if err != nil || c <= ' ' && len(s.word) > 0 && s.in.UnreadByte() == nil {
			break
		}
		s.word = append(s.word, c)
	}
	value, err := strconv.Atoi(string(s.word))
	if err != nil {
		s.fail(what, strconv.Quote(string(s.word)))
		return 0
	}
	return value
}

// choice reads a number from least to 1.
func (s *scanner) choice(what string, least int) int {
	value := s.number(what)
	if value < least || value > 1 {
		s.fail(what, strconv.Itoa(value))
		return 0
	}
	return value
}

func (s *scanner) fail(what, found string) {
	if s.err == nil {
		s.err = fmt.Errorf("line %d: expected %s, but found %s", s.line, what, found)
	}
}
