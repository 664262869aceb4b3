package arena

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// record is one game as it was played. Its arrays hold A's and then B's, whichever seats they had.
type record struct {
	index int
	seed  int64
	// err is what kept the game from being played, and ends the match.
	err     error
	answers [2][]string
	// briefs play the same game as the answers, and are saved if those are too long to be read.
	briefs [2][]string
	// logs is each turn's standard error, if the game is to be saved.
	logs [2][]string
	// logSizes is its length in bytes, saved or not.
	logSizes [2][]int
	// lastTurn is the number of the turn that ended the game.
	lastTurn int
	times    [2][]time.Duration
	skips    [2][]game.SkipReason
	blocked  [2]int
	faults   [2]*fault
	scores   [2]int
}

// seat returns player A's (0) or B's (1) side. Given a side, it also returns that side's player.
func (r *record) seat(player int) int { return player ^ r.index&1 }

// play asks the players one after the other, so that a game takes one processor and neither slows the other.
func play(ctx context.Context, index int, settings *Settings, entrants [2]entrant) *record {
	seed := settings.Seed + int64(index/2)
	r := &record{index: index, seed: seed}
	var players [2]player
	for i, start := range entrants {
		if players[i], r.err = start(2*seed + int64(r.seat(i))); r.err != nil {
			return r
		}
		defer players[i].stop()
	}
	for pos := settings.opening(seed); ; {
		var lines [2]string
		for side, view := range [2]game.Position{pos, pos.Swapped()} {
			i, began := r.seat(side), time.Now()
			line, err := players[i].answer(ctx, view)
			if err == nil {
				r.times[i] = append(r.times[i], time.Since(began))
			} else if !errors.As(err, &r.faults[i]) {
				r.err = err
				return r
			}
			// A player at fault has an empty line, which the rules take for a forfeit.
			lines[side], r.answers[i] = line, append(r.answers[i], line)
		}
		var turn game.Turn
		if turn, r.err = core.Step(pos, lines[game.Blue], lines[game.Red]); r.err != nil {
			return r
		}
		r.noteScores(turn, players)
		for side, line := range lines {
			i := r.seat(side)
			r.briefs[i] = append(r.briefs[i], brief(line, game.Side(side), turn))
		}
		r.noteSkips(pos, lines, turn.Skipped)
		// Taken as late as can be, since a bot may log after it has answered.
		r.noteLogs(players, settings.SaveDir != "")
		if r.lastTurn = pos.Turn; turn.Ending != "" {
			return r
		}
		pos = turn.Next
	}
}

func (s *Settings) opening(seed int64) game.Position {
	if s.From != nil {
		return *s.From
	}
	return core.Map(seed, core.Standard)
}

func (r *record) noteLogs(players [2]player, keep bool) {
	for i, p := range players {
		text, size := p.log()
		if r.logSizes[i] = append(r.logSizes[i], size); keep {
			r.logs[i] = append(r.logs[i], text)
		}
	}
}

func (r *record) noteScores(turn game.Turn, players [2]player) {
	for side, forfeit := range turn.Forfeits {
		i := r.seat(side)
		if r.scores[i] = turn.Scores[side]; forfeit != nil && r.faults[i] == nil {
			r.faults[i] = &fault{BadCommand, "printed a bad line: " + forfeit.Error() + players[i].lastWords()}
		}
	}
}

func (r *record) noteSkips(pos game.Position, lines [2]string, skips []game.Skip) {
	for _, skip := range skips {
		i := r.seat(int(skip.Side))
		switch {
		case skip.Reason == game.SkipNoStep && wasBlocked(pos, lines, skip):
			r.blocked[i]++
		case skip.Reason != game.SkipForfeited:
			r.skips[i] = append(r.skips[i], skip.Reason)
		}
	}
}

// wasBlocked reports whether a move would have been made, had the foe not built in its way on the same turn.
func wasBlocked(pos game.Position, lines [2]string, skip game.Skip) bool {
	lines[skip.Side.Other()] = string(game.Wait)
	alone, _ := core.Step(pos, lines[game.Blue], lines[game.Red]) // The position has been played once.
	return !slices.Contains(alone.Skipped, skip)
}
