package search

import "time"

const (
	defaultTime = 40 * time.Millisecond
	// callsPerEffort makes a unit of effort about a millisecond of native time.
	callsPerEffort = 250

	// timePerCall is about what one takes in a long search.
	timePerCall = 4800 * time.Nanosecond

	// What other work counts for.
	callsPerPlan       = 10
	solverWorkPerCall  = 400
	pairsSolvedPerCall = 16
	changesPerCall     = 12
)

// Limit bounds the search of a turn, by Effort if that is above 0 and otherwise by Time. Seed varies its choices.
type Limit struct {
	Time   time.Duration
	Effort int
	Seed   int64
}

// budget bounds a search by the judge's calls, or else by the clock.
type budget struct {
	// calls is the limit. Under a clock it is only a guess, by which to size the search's parts, unless it binds.
	calls int
	binds bool
	// allowed is 0 unless the clock rules.
	start     time.Time
	allowed   time.Duration
	nextCheck int
}

func newBudget(limit Limit) budget {
	if limit.Effort > 0 {
		return budget{calls: limit.Effort * callsPerEffort}
	}
	if limit.Time == 0 {
		limit.Time = defaultTime
	}
	// A quarter is held back for writing the answer, and because even an idle virtual machine stalls now and then.
	allowed := limit.Time - limit.Time/4
	return budget{calls: int(allowed / timePerCall), start: time.Now(), allowed: allowed + 1}
}

// part returns a fraction of the budget, counted from the same start.
func (b *budget) part(numerator, denominator int) budget {
	allowed := b.allowed * time.Duration(numerator) / time.Duration(denominator)
	return budget{calls: b.calls * numerator / denominator, start: b.start, allowed: allowed}
}

// ofCalls returns a fraction of the calls, with all of the time, so that a slow machine still makes them.
func (b *budget) ofCalls(numerator, denominator int) budget {
	return budget{calls: b.calls * numerator / denominator, binds: true, start: b.start, allowed: b.allowed}
}

// atMost cuts the budget down to so many calls.
func (b *budget) atMost(calls int) {
	if calls < b.calls {
		*b = budget{calls: calls}
	}
}

func (b *budget) spent(calls int) bool {
	if b.allowed == 0 || b.binds && calls >= b.calls {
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
