package replay

import (
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/jsontext"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// MaxStderr bounds what is read of one side's standard error on one turn, so that a study of the game still opens.
const MaxStderr = 32 << 10

// addStderr adds to the turn that a seat is about to answer, which it may never do. A log that is not text is as good
// as none: the game does without it.
func (r *recording) addStderr(seat int, value any) {
	turn, more := len(r.lines[seat]), jsontext.Text(value)
	if more == "" {
		return
	}
	for len(r.stderr) <= turn {
		r.stderr = append(r.stderr, [2]string{})
	}
	log := r.stderr[turn][seat]
	if isCut := len(log) > MaxStderr; isCut {
		return
	}
	log += more
	if len(log) > MaxStderr {
		log = strings.ToValidUTF8(log[:MaxStderr], "") + "\n[the rest is left out]"
	}
	r.stderr[turn][seat] = log
}

// stderrOf returns the log of each of so many turns, or nil if there is none at all.
func (r *recording) stderrOf(turns int) [][2]string {
	if r.stderr == nil {
		return nil
	}
	logs := make([][2]string, turns)
	for turn, pair := range r.stderr[:min(turns, len(r.stderr))] {
		logs[turn] = [2]string{text.TidyLog(pair[0]), text.TidyLog(pair[1])}
	}
	return logs
}
