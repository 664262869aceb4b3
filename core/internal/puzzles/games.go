package main

import (
	"image"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// widest is in tiles. On a phone each is then large enough for a finger.
const widest = 10

// players are the levels that make mistakes, and so leave each other something to find.
var players = core.Ladder()[1:4]

// playGame returns a game's positions while the sides can still meet, each as both sides see it: as Blue.
func playGame(seed int64) (positions []game.Position) {
	const lastTurn = 30
	var bots [2]*core.Bot
	for side := range bots {
		level := players[(int(seed)+side)%len(players)]
		bots[side] = must(core.NewBot(core.BotSettings{Level: level, Seed: seed}))
	}
	for pos := smallMap(seed); pos.Turn <= lastTurn && frontOf(pos).CanMeet(); {
		positions = append(positions, pos, pos.Swapped())
		blue, red := must(bots[game.Blue].Play(pos, game.Blue)), must(bots[game.Red].Play(pos, game.Red))
		turn := must(core.Step(pos, blue.Commands, red.Commands))
		if turn.Ending != "" {
			break
		}
		pos = turn.Next
	}
	return positions
}

// smallMap is the middle of a Wood map: of the seed's first that has both armies there.
func smallMap(seed int64) game.Position {
	const mapsPerSeed = 1000
	for n := seed * mapsPerSeed; ; n++ {
		whole := core.Map(n, core.Wood)
		margin := (whole.Width - widest + 1) / 2
		middle := cropped(whole, image.Rect(margin, 0, whole.Width-margin, whole.Height))
		if middle.Owned(game.Blue) == whole.Owned(game.Blue) {
			return middle
		}
	}
}
