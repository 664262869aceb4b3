package main

import (
	"log"
	"math"
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// A game turns on one turn if that takes the loser from hope to despair.
const hope, despair = .45, .17

type validation struct {
	effort, playOuts int
	figures
}

func (v *validation) addGame(file string, doc core.Document) {
	review, err := core.Review(doc, core.ReviewSettings{})
	check(err)
	v.addProofs(doc, review)
	v.addBlunder(doc, review)
	open := slices.IndexFunc(review.Turns, func(t core.TurnReview) bool { return t.Exact })
	if open < 0 {
		open = len(review.Turns)
	}
	for _, index := range []int{open / 3, 2 * open / 3} {
		v.addPosition(file, doc.Positions[index])
	}
	if review.LostOn != nil && review.Result.Ending != game.EndForfeit {
		v.addLostOn(file, doc, review)
	}
}

func (v *validation) addPosition(file string, pos game.Position) {
	want := v.truthOf(pos)
	log.Printf("%s, turn %d: %+v", file, pos.Turn, want)
	judge, err := core.NewJudge(pos, 0)
	check(err)
	for _, stage := range []string{"quick", "firm"} {
		got, err := judge.Judgement(core.Stage{Quick: stage == "quick"})
		check(err)
		v.add(stage+": the margin's error", math.Abs(got.Margin-want.margin))
		v.count(stage+": the margin is within its doubt", math.Abs(got.Margin-want.margin) <= float64(got.Doubt))
		v.add(stage+": the chance's squared error", (got.WinChance-want.chance)*(got.WinChance-want.chance))
	}
}

// addLostOn goes back from the end to the last turn on which strong play-outs leave the loser hope. To save time it
// passes over turns on which the review gives it almost none, unless they follow that one.
func (v *validation) addLostOn(file string, doc core.Document, review core.GameReview) {
	const almostNone = .07
	loser := review.Result.Loser()
	chances := map[int]float64{len(review.Turns): 0}
	chanceAt := func(index int) float64 {
		if _, known := chances[index]; !known {
			chances[index] = v.truthOf(doc.Positions[index]).chanceOf(loser)
		}
		return chances[index]
	}
	index := len(review.Turns) - 1
	said := func(index int) float64 { return truth{chance: review.Turns[index].WinChance}.chanceOf(loser) }
	for index > 0 && (said(index) < almostNone || chanceAt(index) < hope) {
		index--
	}
	for chanceAt(index+1) >= hope {
		index++
	}
	// Of many noisy looks one will pass by luck, so the turn that they find must pass again.
	turned := chanceAt(index) >= hope && chanceAt(index+1) < despair &&
		v.secondOpinion(doc.Positions[index]).chanceOf(loser) >= hope
	if v.count("the game turns on one turn", turned); turned {
		v.count("lostOn is that turn", *review.LostOn == review.Turns[index].Turn)
		log.Printf("%s turns on %d, from %.2f; lostOn is %d", file, review.Turns[index].Turn, chances[index], *review.LostOn)
	}
}

// addBlunder judges a game's blunders again at another effort.
func (v *validation) addBlunder(doc core.Document, review core.GameReview) {
	const otherEffort = 11
	for i, turn := range review.Turns {
		for side := game.Blue; side <= game.Red; side++ {
			if verdict := turn.Verdict(side); verdict != nil && verdict.Grade == "blunder" {
				lines := doc.Turns[i].Commands
				again, err := core.ReviewTurn(doc.Positions[i], lines[game.Blue], lines[game.Red],
					core.ReviewSettings{Effort: otherEffort})
				check(err)
				grade := again.Verdict(side).Grade
				v.count("a blunder is at least a mistake at another effort", grade == "blunder" || grade == "mistake")
			}
		}
	}
}

// addProofs counts how much sooner a result is known than by counting a sealed board.
func (v *validation) addProofs(doc core.Document, review core.GameReview) {
	sealed := slices.IndexFunc(doc.Positions, func(pos game.Position) bool {
		var f front.Front
		f.Reset(rules.Load(pos), game.Blue)
		_, counted := endgame.Sealed(&f)
		return counted
	})
	if sealed < 0 || sealed >= len(review.Turns) {
		return
	}
	exact, proved := sealed, sealed
	for exact > 0 && review.Turns[exact-1].Exact {
		exact--
	}
	for proved > 0 && review.Turns[proved-1].Proved {
		proved--
	}
	v.add("turns by which the margin is exact sooner than by counting", float64(sealed-exact))
	v.add("turns by which the winner is proved sooner", float64(sealed-proved))
}
