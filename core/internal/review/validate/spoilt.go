package main

import (
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

var spoilings = []string{"a pass", "a random turn", "nothing spent"}

// addSpoiltGame has the bot play itself, but for one of Blue's turns. The game counts if it was even before that turn,
// and lost after it and in the end.
func (v *validation) addSpoiltGame(n int) {
	const firstSeed, effort = 730001, 4
	seed, spoiling, index := int64(firstSeed+n), spoilings[n%len(spoilings)], 3+n%7
	doc := core.Document{Form: core.FormReplay, Positions: []game.Position{core.Map(seed, core.Standard)}}
	for doc.Ending == "" {
		pos := doc.Positions[len(doc.Turns)]
		lines := [2]string{lineOf("best", effort, seed, pos, game.Blue), lineOf("best", effort, seed, pos, game.Red)}
		if len(doc.Turns) == index {
			lines[game.Blue] = spoil(spoiling, lines[game.Blue], seed, pos)
		}
		turn, err := core.Step(pos, lines[game.Blue], lines[game.Red])
		check(err)
		doc.Positions, doc.Turns = append(doc.Positions, turn.Next), append(doc.Turns, core.Answers{Commands: lines})
		doc.Ending, doc.Scores = turn.Ending, &turn.Scores
	}
	const leastEven, mostEven = .35, .75
	if doc.Scores[game.Blue] >= doc.Scores[game.Red] || len(doc.Turns) <= index ||
		v.truthOf(doc.Positions[index+1]).chance >= despair {
		return
	}
	if before := v.truthOf(doc.Positions[index]).chance; before < leastEven || before > mostEven {
		return
	}
	review, err := core.Review(doc, core.ReviewSettings{})
	check(err)
	first := review.Costliest.Blue[0] == index+1
	v.count("a spoilt turn is ranked first", first)
	v.count("a spoilt turn is ranked first: "+spoiling, first)
}

func spoil(spoiling, line string, seed int64, pos game.Position) string {
	switch spoiling {
	case "a pass":
		return string(game.Wait)
	case "a random turn":
		return lineOf("random", 1, seed, pos, game.Blue)
	default:
		commands, err := game.ParseCommands(line)
		check(err)
		return game.FormatCommands(slices.DeleteFunc(commands, func(c game.Command) bool { return c.Verb != game.Move }))
	}
}

func lineOf(level string, effort int, seed int64, pos game.Position, side game.Side) string {
	bot, err := core.NewBot(core.BotSettings{Level: level, Effort: effort, Seed: seed})
	check(err)
	plan, err := bot.Play(pos, side)
	check(err)
	return plan.Commands
}
