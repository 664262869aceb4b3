package main

import (
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/review"
)

// standard is how hard a position is looked at, and the chances that an answer needs and a plain turn may have.
type standard struct {
	effort, playOuts int
	wins, fails      float32
}

var (
	// glance only saves time, by passing over most positions.
	glance = standard{effort: 2, wins: .8, fails: .6}
	// page has the page's effort. The page takes any turn from 0.8, which leaves room for one that is nearly as good.
	page     = standard{effort: 8, playOuts: 8, wins: .9, fails: .6}
	thorough = standard{effort: 24, playOuts: 12, wins: .9, fails: .6}
)

// trial holds Blue's turns on one position to a standard.
type trial struct {
	standard
	pos   game.Position
	judge *review.Judge
}

func (s standard) on(pos game.Position) trial { return trial{s, pos, review.NewJudge(pos, s.effort)} }

func (t trial) chance(line string) float32 {
	return t.judge.Value(game.Blue, line, t.playOuts, true).Chance
}

// guess is a chance that takes no play-outs of its own.
func (t trial) guess(line string) float32 {
	return t.judge.Value(game.Blue, line, t.playOuts, false).Chance
}

func (t trial) isWon() bool { return t.judge.Prospects(game.Blue, t.playOuts).Chance >= t.wins }

func (t trial) accepts(line string) bool { return t.chance(line) >= t.wins }

func (t trial) refuses(lines ...string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool { return t.chance(line) > t.fails })
}

var greedy, nearest = botOf("greedy"), botOf("nearest")

func botOf(level string) func(game.Position) string {
	bot := must(core.NewBot(core.BotSettings{Level: level, Effort: 1}))
	return func(pos game.Position) string { return must(bot.Play(pos, game.Blue)).Commands }
}

// plainTurns are those that must fail.
func plainTurns(pos game.Position) []string {
	return []string{greedy(pos), string(game.Wait), nearest(pos)}
}
