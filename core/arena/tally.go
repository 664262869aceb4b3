package arena

import (
	"cmp"
	"slices"
	"time"

	"github.com/scrapline/scrapline/core/game"
)

const worstKept = 5

// tally adds games up.
type tally struct {
	settings Settings
	games    int
	// outcomes counts A's losses, draws and wins: its half points are the index.
	outcomes, asBlue [3]int
	sample           sample
	// unpaired holds the half points of the games whose other seat has not been counted, by seed.
	unpaired             map[int64]int
	marginSum, played    int
	forfeits, longLines  [2]int
	overLimits, longLogs [2]int
	faults               []Fault
	skipped              [2]map[game.SkipReason]int
	blocked              [2]int
	first, later         [2][]time.Duration
	worst                []Game
	verdict              string
}

func newTally(settings Settings) *tally {
	return &tally{
		settings: settings, unpaired: map[int64]int{}, faults: []Fault{}, worst: []Game{},
		skipped: [2]map[game.SkipReason]int{{}, {}},
	}
}

// add counts a game and saves it. A game that cannot be saved still counts.
func (t *tally) add(r *record) (err error) {
	if r.err != nil {
		return r.err
	}
	g := Game{Seed: r.seed, Side: game.Side(r.seat(0)).String(), Turns: r.lastTurn, Scores: r.scores}
	if t.settings.SaveDir != "" {
		g.File, err = r.save(&t.settings)
	}
	t.addOutcome(g)
	for i, f := range r.faults {
		if f != nil {
			t.forfeits[i]++
			t.faults = append(t.faults, Fault{g, "AB"[i : i+1], f.cause, f.detail})
		}
		for _, line := range r.answers[i] {
			if isTooLong(line) {
				t.longLines[i]++
			}
		}
		if r.breaksLimits(i, &t.settings) {
			t.overLimits[i]++
		}
		if slices.Max(r.logSizes[i]) > logRead {
			t.longLogs[i]++
		}
		t.blocked[i] += r.blocked[i]
		for _, reason := range r.skips[i] {
			t.skipped[i][reason]++
		}
		if times := r.times[i]; len(times) > 0 {
			t.first[i], t.later[i] = append(t.first[i], times[0]), append(t.later[i], times[1:]...)
		}
	}
	if t.settings.Progress != nil {
		t.settings.Progress(t.outcomes[2], t.outcomes[1], t.outcomes[0])
	}
	return err
}

func (t *tally) addOutcome(g Game) {
	halves := 1 + cmp.Compare(g.Scores[0], g.Scores[1])
	t.games++
	t.outcomes[halves]++
	if g.Side == game.Blue.String() {
		t.asBlue[halves]++
	}
	if min(g.Scores[0], g.Scores[1]) >= 0 {
		t.marginSum, t.played = t.marginSum+g.Scores[0]-g.Scores[1], t.played+1
	}
	if halves == 0 {
		t.worst = append(t.worst, g)
		slices.SortStableFunc(t.worst, func(a, b Game) int {
			return cmp.Or(min(a.Scores[0], 0)-min(b.Scores[0], 0), a.Scores[0]-a.Scores[1]-(b.Scores[0]-b.Scores[1]))
		})
		t.worst = t.worst[:min(len(t.worst), worstKept)]
	}
	other, paired := t.unpaired[g.Seed]
	if !paired {
		t.unpaired[g.Seed] = halves
		t.sample.singles[halves]++
		return
	}
	delete(t.unpaired, g.Seed)
	t.sample.singles[other]--
	t.sample.pairs[other+halves]++
	if h := t.settings.Sequential; h != nil {
		if test := t.sample.test(*h); test.Verdict != undecided {
			t.verdict = test.Verdict
		}
	}
}

func (t *tally) result() Result {
	result := Result{
		Players: t.settings.Players, Games: t.games, Wins: t.outcomes[2], Draws: t.outcomes[1], Losses: t.outcomes[0],
		Pairs: t.sample.pairs, Margin: float64(t.marginSum) / float64(max(t.played, 1)),
		Forfeits: t.forfeits, Faults: t.faults, Skipped: t.skipped, Blocked: t.blocked,
		LongLines: t.longLines, LongLogs: t.longLogs, OverLimits: t.overLimits, WorstLosses: t.worst,
	}
	if from := t.settings.From; from != nil {
		result.From = &Start{Turn: from.Turn}
		for halves, count := range t.outcomes {
			result.From.AsBlue[2-halves], result.From.AsRed[2-halves] = t.asBlue[halves], count-t.asBlue[halves]
		}
	}
	result.Score, result.Interval = t.sample.score()
	for i := range 2 {
		result.FirstTurn[i], result.LaterTurns[i] = timingOf(t.first[i], firstTurnLimit), timingOf(t.later[i], laterTurnLimit)
	}
	if h := t.settings.Sequential; h != nil {
		result.Sequential = new(t.sample.test(*h))
	}
	return result
}
