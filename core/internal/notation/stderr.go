package notation

import (
	"strings"
	"unicode"
)

// maxStderr bounds what is read of one side's standard error on one turn, so that a study of the game still opens.
const maxStderr = 32 << 10

// TidyStderr makes a bot's log plain text: valid UTF-8, with no terminal colours and no control character but line
// breaks and tabs.
func TidyStderr(text string) string {
	var plain strings.Builder
	for text != "" {
		var before string
		before, text, _ = strings.Cut(text, "\x1b[")
		plain.WriteString(before)
		text = text[min(span(text, func(c byte) bool { return c >= '0' && c <= '?' })+1, len(text)):]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, strings.ToValidUTF8(plain.String(), "\ufffd"))
}

// addStderr adds to the turn that a seat is about to answer, which it may never do. A log that is not text is as good
// as none: the game does without it.
func (r *recording) addStderr(seat int, value any) {
	turn, text := len(r.lines[seat]), textOf(value)
	if text == "" {
		return
	}
	for len(r.stderr) <= turn {
		r.stderr = append(r.stderr, [2]string{})
	}
	if kept := &r.stderr[turn][seat]; len(*kept) <= maxStderr {
		if *kept += text; len(*kept) > maxStderr {
			*kept = strings.ToValidUTF8((*kept)[:maxStderr], "") + "\n[the rest is left out]"
		}
	}
}

// stderrOf returns the log of each of so many turns, or nil if there is none at all.
func (r recording) stderrOf(turns int) [][2]string {
	if r.stderr == nil {
		return nil
	}
	logs := make([][2]string, turns)
	for turn, pair := range r.stderr[:min(turns, len(r.stderr))] {
		logs[turn] = [2]string{TidyStderr(pair[0]), TidyStderr(pair[1])}
	}
	return logs
}
