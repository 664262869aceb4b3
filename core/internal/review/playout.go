package review

import (
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/search"
)

const (
	// refutedEvery is how often a turn is played out against its refutation.
	refutedEvery = 4
	// longestPlayOut is in turns. A board that is still open by then is read by the model.
	longestPlayOut = 40
)

// end is where a play-out stopped, for Blue.
type end struct {
	score
	owned [2]grid.Set
}

// opening names a turn whose play-outs are kept.
type opening struct {
	side      game.Side
	signature uint64
}

// ends returns a turn's first so many play-outs. Each has the same dice, and the same reply unless that is the
// refutation, as that of any other turn of the side's.
func (j *Judge) ends(side game.Side, d *search.Draft, count int) []end {
	key := opening{side, d.Signature()}
	for n := len(j.played[key]); n < count; n++ {
		c := j.critic(count)
		reply := c.likelyReply(side, n)
		if n%refutedEvery == refutedEvery-1 {
			reply = c.rate(side, d).refutation
		}
		var first [2]*search.Draft
		first[side], first[side.Other()] = d, reply
		j.played[key] = append(j.played[key], j.playOut(first, dice.Dice(2*n+int(side))))
	}
	return j.played[key][:count]
}

// positionEnds returns the position's first so many play-outs, which open with each side's best turn by turns.
func (j *Judge) positionEnds(count int) (ends []end) {
	for n := range count {
		side := game.Side(n % 2)
		best, _ := j.critic(count).best(side)
		ends = append(ends, j.ends(side, best, n/2+1)[n/2])
	}
	return ends
}

// likelyReply picks the foe's nth reply. However many are taken, they spread evenly over what it is expected to play.
func (c *critic) likelyReply(side game.Side, n int) *search.Draft {
	foe := side.Other()
	const steps = 1 << 16
	left := float32(float32(bits.Reverse16(uint16(n-n/refutedEvery+1))) / steps)
	for _, i := range c.ranked[foe] {
		if left -= c.expected[foe][i]; left < 0 {
			return c.drafts[foe][i]
		}
	}
	return c.drafts[foe][c.ranked[foe][0]]
}

// playOut has the bot play both sides until the result can be counted.
func (j *Judge) playOut(drafts [2]*search.Draft, seeds dice.Dice) end {
	s := *j.state
	var f front.Front
	for turn := 1; ; turn++ {
		j.engine.Play(&s, &drafts[game.Blue].Orders, &drafts[game.Red].Orders)
		f.Reset(&s, game.Blue)
		if tiles, counted := endgame.Sealed(&f); counted {
			r := finalReading(float32(tiles[game.Blue] - tiles[game.Red]))
			return end{score{r.margin, r.chance}, claimsOf(&f)}
		}
		if turn == longestPlayOut {
			r := readingOf(&s, j.deep.surveyor.Measure(&s))
			j.deep.surveyor.Reset(j.state)
			return end{score{r.margin, r.chance}, claimsOf(&f)}
		}
		drafts = j.chooser.ChooseBoth(&s, playOutCalls(j.effort), seeds.Next())
		j.calls += j.chooser.Calls()
	}
}

// claimsOf is the lasting land that each side gets to first, from Blue's front, or what it owns if the game is over.
func claimsOf(f *front.Front) [2]grid.Set {
	if f.State.Ending() != "" {
		return f.State.Owned
	}
	return [2]grid.Set{f.Mine.And(f.Forecast.Lasting), f.Theirs.And(f.Forecast.Lasting)}
}

// playOutCalls is the work of each turn. With less than the least, play-outs are worse than none.
func playOutCalls(effort int) int {
	const perEffort, least, most = 32, 100, 3200
	return min(max(perEffort*effort, least), most)
}

// FirmPlayOuts is how many play-outs make a judgement firm.
func FirmPlayOuts(effort int) int { return min(2*effort, 8) }

// CheckingWork is all the Work that a game's review may spend on play-outs.
func CheckingWork(effort int) int {
	const turns = 440
	return turns * FirmPlayOuts(effort) * playOutCalls(effort)
}
