package bot

import "time"

// callsPerEffort makes a unit of effort about a millisecond of native time.
const callsPerEffort = 250

// budget bounds a search by the judge's calls, or else by the clock.
type budget struct {
	// calls is the limit, or under a clock only a guess, by which to size the search's parts.
	calls int
	// allowed is 0 unless the clock rules.
	start     time.Time
	allowed   time.Duration
	nextCheck int
}

func newBudget(settings Settings, start time.Time) budget {
	if settings.Effort > 0 {
		return budget{calls: settings.Effort * callsPerEffort}
	}
	// A quarter is held back for writing the answer, and because even an idle virtual machine stalls now and then.
	allowed := settings.Time - settings.Time/4
	return budget{calls: int(settings.Time / (time.Millisecond / callsPerEffort)), start: start, allowed: allowed + 1}
}

// part returns a fraction of the budget, counted from the same start.
func (b *budget) part(numerator, denominator int) budget {
	allowed := b.allowed * time.Duration(numerator) / time.Duration(denominator)
	return budget{calls: b.calls * numerator / denominator, start: b.start, allowed: allowed}
}

// atMost cuts the budget down to so many calls.
func (b *budget) atMost(calls int) {
	if calls < b.calls {
		*b = budget{calls: calls}
	}
}

func (b *budget) spent(calls int) bool {
	if b.allowed == 0 {
		return calls >= b.calls
	}
	// Reading the clock is slow in a browser.
	const callsPerCheck = 16
	if calls < b.nextCheck {
		return false
	}
	if time.Since(b.start) > b.allowed {
		return true
	}
	b.nextCheck = calls + callsPerCheck
	return false
}
