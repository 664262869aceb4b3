package arena

import (
	"slices"
	"time"
)

// The contest's time for a turn.
const (
	firstTurnLimit = time.Second
	laterTurnLimit = 50 * time.Millisecond
)

const (
	// longestLine is how much of an answer the official runner reads, its line break included.
	longestLine = 10000
	// logRead is how much standard error it reads on a turn. The rest waits, and a bot blocks once logRoom is taken:
	// a Linux pipe, and what the runner's own buffer has read ahead.
	logRead, logRoom = 4096, 64<<10 + 4096
)

func isTooLong(answer string) bool { return len(answer)+1 > longestLine }

// fillsPipe reports whether a bot that logs so many bytes on each turn would block under the official runner.
func fillsPipe(logSizes []int) bool {
	waiting := 0
	for _, size := range logSizes {
		if waiting += size; waiting > logRoom {
			return true
		}
		waiting = max(waiting-logRead, 0)
	}
	return false
}

// breaksLimits reports whether the contest's limits would have forfeited a player's game.
func (r *record) breaksLimits(player int, settings *Settings) bool {
	limit, timeout := firstTurnLimit, settings.FirstTimeout
	for _, took := range r.times[player] {
		if took > limit {
			return true
		}
		limit, timeout = laterTurnLimit, settings.Timeout
	}
	f := r.faults[player]
	return f != nil && f.cause == Timeout && timeout >= limit ||
		slices.ContainsFunc(r.answers[player], isTooLong) || fillsPipe(r.logSizes[player])
}
