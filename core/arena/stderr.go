package arena

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"os"
	"sync"

	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// Of a turn's standard error, so many bytes are saved from its start, and from its end, where a crash is reported.
const keptHead, keptTail = 12 << 10, 4 << 10

// stderrPipe reads a player's standard error. That is another pipe than its answers', and may lag behind them. So
// the arena writes a marker into it too: once that comes out, so has all that the player wrote before.
type stderrPipe struct {
	readEnd, writeEnd *os.File
	marker            []byte
	errors            errorLog
	// marked hears of each marker that comes out.
	marked chan struct{}
	mutex  sync.Mutex
	// turn is what has been read since the last call of take.
	turn excerpt
}

func newStderrPipe() (*stderrPipe, error) {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	s := &stderrPipe{readEnd: readEnd, writeEnd: writeEnd, marker: []byte(rand.Text()), marked: make(chan struct{})}
	go s.listen()
	return s, nil
}

func (s *stderrPipe) listen() {
	defer close(s.marked)
	buffer, held := make([]byte, 32<<10), 0
	for {
		n, err := s.readEnd.Read(buffer[held:])
		if err != nil {
			return
		}
		text := buffer[:held+n]
		if before, after, marked := bytes.Cut(text, s.marker); marked {
			s.keep(before)
			s.marked <- struct{}{}
			text = after
		}
		// The end may be the start of a marker.
		sure := max(len(text)-len(s.marker), 0)
		s.keep(text[:sure])
		held = copy(buffer, text[sure:])
	}
}

func (s *stderrPipe) keep(text []byte) {
	_, _ = s.errors.Write(text) // It cannot fail.
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.turn.add(text)
}

// catchUp waits for all that the player has written so far.
func (s *stderrPipe) catchUp() {
	if _, err := s.writeEnd.Write(s.marker); err == nil {
		<-s.marked
	}
}

// take returns what the player has written since the last call, and its whole length.
func (s *stderrPipe) take() (string, int) {
	s.catchUp()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	text, size := s.turn.String(), len(s.turn.head)+s.turn.leftOut+len(s.turn.tail)
	s.turn = excerpt{}
	return text, size
}

func (s *stderrPipe) lastWords() string {
	s.catchUp()
	return s.errors.lastWords()
}

func (s *stderrPipe) close() {
	s.writeEnd.Close()
	s.readEnd.Close()
}

// excerpt is the two ends of a text of any length.
type excerpt struct {
	head, tail []byte
	leftOut    int
}

func (e *excerpt) add(text []byte) {
	room := min(keptHead-len(e.head), len(text))
	e.head, e.tail = append(e.head, text[:room]...), append(e.tail, text[room:]...)
	if excess := len(e.tail) - keptTail; excess > 0 {
		e.leftOut, e.tail = e.leftOut+excess, e.tail[:copy(e.tail, e.tail[excess:])]
	}
}

func (e *excerpt) String() string {
	if e.leftOut == 0 {
		return text.TidyLog(string(e.head) + string(e.tail))
	}
	// Half of a line that draws could draw something else.
	head, tail := e.head, e.tail
	if end := bytes.LastIndexByte(head, '\n'); end >= 0 {
		head = head[:end]
	}
	if _, whole, _ := bytes.Cut(tail, []byte{'\n'}); len(whole) > 0 {
		tail = whole
	}
	leftOut := e.leftOut + len(e.head) - len(head) + len(e.tail) - len(tail)
	return text.TidyLog(fmt.Sprintf("%s\n[%d bytes are left out]\n%s", head, leftOut, tail))
}
