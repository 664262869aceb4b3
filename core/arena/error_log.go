package arena

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
)

const (
	// Of the standard error, the end of tailSize bytes is quoted, and of a line that names a failure, lineSize.
	tailSize, lineSize = 200, 300
	// mostCauses leaves room for a wrapped exception, and for words that only sound like a failure.
	mostCauses = 3
)

// errorLog keeps the end of a player's standard error, and the last lines of it that name a failure, so that a player
// may log as much as it likes. The end alone is not enough: most languages print the stack after the exception.
type errorLog struct {
	mutex sync.Mutex
	tail  []byte
	// line is the start of the line being written, or of its part that names a failure.
	line   []byte
	causes []string
	// continued is whether the next line is the message of the last cause.
	continued bool
	// inTraceback is whether Python is listing frames. The line that ends them is its exception, whatever its name.
	inTraceback bool
}

func (l *errorLog) Write(data []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.tail = append(l.tail, data[max(len(data)-tailSize, 0):]...)
	l.tail = l.tail[max(len(l.tail)-tailSize, 0):]
	for piece := range bytes.Lines(data) {
		l.extend(piece)
		if bytes.HasSuffix(piece, []byte{'\n'}) {
			l.endLine()
		}
	}
	return len(data), nil
}

// extend adds to the line. A crash may come in the middle of a long one, so its start gives way
// until a failure is named.
func (l *errorLog) extend(piece []byte) {
	const before = 100
	if len(l.line) >= 2*lineSize {
		return
	}
	l.line = append(l.line, piece...)
	if len(l.line) <= lineSize {
		return
	}
	start := failureAt(string(l.line)) - before
	if l.continued || l.inTraceback {
		start = 0
	} else if start < -before {
		start = len(l.line) - 2*before
	}
	l.line = slices.Clone(l.line[max(start, 0):min(len(l.line), max(start, 0)+2*lineSize)])
}

func (l *errorLog) endLine() {
	line := strings.TrimSpace(string(l.line[:min(len(l.line), lineSize)]))
	indented := bytes.HasPrefix(l.line, []byte{' '})
	l.line = l.line[:0]
	switch {
	case line == "" || l.inTraceback && indented:
	case strings.HasSuffix(line, "Traceback (most recent call last):"):
		l.inTraceback, l.continued = true, false
	case l.continued && !isFrame(line):
		l.causes[len(l.causes)-1] += " " + line
		l.continued = false
	case l.inTraceback || failureAt(line) >= 0 && !isFrame(line):
		l.inTraceback = false
		l.causes = append(slices.DeleteFunc(l.causes, func(cause string) bool { return cause == line }), line)
		l.causes = l.causes[max(len(l.causes)-mostCauses, 0):]
		// Rust and C++ put the message on the next line.
		l.continued = strings.HasSuffix(line, ":") || strings.Contains(line, "terminate called after")
	default:
		l.continued = false
	}
}

// failureWords are how the runtimes of the contest's languages begin to report a crash.
var failureWords = []string{
	"Exception", "exception", "Error", "error:", "panic:", "panicked", "Assertion", "terminate called", "Sanitizer",
	"overflowed its stack",
}

// failureAt returns where a line first names a failure, or -1.
func failureAt(line string) int {
	first := -1
	for _, word := range failureWords {
		if at := strings.Index(line, word); at >= 0 && (first < 0 || at < first) {
			first = at
		}
	}
	return first
}

// isFrame knows the lines of a stack trace, which may mention an exception without being one.
func isFrame(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	return slices.Contains([]string{"at", "from", "throw"}, word)
}

// lastWords continues a sentence with what the log shows of a failure.
func (l *errorLog) lastWords() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.endLine()
	end := strings.TrimSpace(strings.ToValidUTF8(string(l.tail), ""))
	if end == "" && len(l.causes) == 0 {
		return ""
	}
	inOneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	var earlier []string
	for _, cause := range l.causes {
		if cause = strings.ToValidUTF8(cause, ""); !strings.Contains(inOneLine(end), inOneLine(cause)) {
			earlier = append(earlier, fmt.Sprintf("%q", cause))
		}
	}
	if len(earlier) == 0 {
		return fmt.Sprintf("; its standard error ends %q", end)
	}
	return fmt.Sprintf("; its standard error says %s, and ends %q", strings.Join(earlier, ", "), end)
}
