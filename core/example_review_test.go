package core_test

import (
	"fmt"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

func ExampleEvaluate() {
	evaluation, err := core.Evaluate(typed("8b1 4b 6 9 . 8r 8"), core.EvaluateSettings{Side: game.Blue})
	if err != nil {
		panic(err)
	}
	fmt.Println(evaluation.Margin, evaluation.WinChance, evaluation.Exact)
	for _, site := range evaluation.Recyclers {
		fmt.Printf("a recycler on %d,%d brings %d matter and turns %v to grass\n", site.X, site.Y, site.Matter, site.Grass)
	}
	// Output:
	// 2 1 true
	// a recycler on 1,0 brings 12 matter and turns [[1 0]] to grass
}

// Read makes such a document of a replay.
func ExampleReview() {
	doc := core.Document{
		Positions: []game.Position{typed("8b1 4b 6b 6b . 8r")},
		Turns:     []core.Answers{{Commands: [2]string{"BUILD 2 0", "WAIT"}}},
	}
	review, err := core.Review(doc, core.ReviewSettings{})
	if err != nil {
		panic(err)
	}
	verdict := review.Turns[0].Blue
	fmt.Println(review.Costliest.Blue, verdict.Cost, verdict.Why[0].Text)
	// Output: [1] 3 the recycler on 2,0 turns 3 of your tiles to grass
}
