package game_test

import (
	"errors"
	"fmt"

	"github.com/scrapline/scrapline/core/game"
)

func ExampleNewPosition() {
	pos, err := game.NewPosition(2, 1)
	if err != nil {
		panic(err)
	}
	*pos.At(0, 0) = game.Tile{Scrap: 8, Owner: game.Blue, Robots: 2}
	*pos.At(1, 0) = game.Tile{Scrap: 6, Owner: game.Nobody}
	fmt.Println(pos.Owned(game.Blue), pos.Swapped().Owned(game.Blue), pos.Validate())
	// Output: 1 0 <nil>
}

func ExamplePosition_Validate() {
	pos, _ := game.NewPosition(2, 1)
	*pos.At(1, 0) = game.Tile{Scrap: 6, Owner: game.Nobody, Recycler: true}
	fmt.Println(pos.Validate())
	// Output: tile (1, 0) has robots or a recycler but no owner
}

func ExamplePosition_Clone() {
	pos, _ := game.NewPosition(1, 1)
	copied, cloned := pos, pos.Clone()
	pos.At(0, 0).Scrap = 8
	fmt.Println(copied.At(0, 0).Scrap, cloned.At(0, 0).Scrap)
	// Output: 8 0
}

// A bot's input has neither the turn nor the countdown, so a bot counts them.
func ExamplePosition_Follow() {
	first, _ := game.NewPosition(2, 1)
	second := first.Clone()
	second.Follow(first)
	fmt.Println(second.Turn, second.Countdown)
	// Output: 2 19
}

func ExampleSide_Other() {
	fmt.Println(game.Blue.Other())
	// Output: red
}

func ExampleParseCommands() {
	commands, err := game.ParseCommands("WARP 2 0 0 5 1; BUILD 3 1; SPAWN 1")
	fmt.Println(commands)
	if bad, ok := errors.AsType[*game.SyntaxError](err); ok {
		fmt.Printf("%s should be %s\n", bad.Piece, bad.Expected)
	}
	// Output:
	// [MOVE 2 0 0 5 1 BUILD 3 1]
	// SPAWN 1 should be SPAWN n x y
}

func ExampleFormatCommands() {
	fmt.Println(game.FormatCommands([]game.Command{
		{Verb: game.Build, X: 3, Y: 1}, {Verb: game.Spawn, Count: 2, X: 4, Y: 1},
	}))
	fmt.Println(game.FormatCommands(nil))
	// Output:
	// BUILD 3 1;SPAWN 2 4 1
	// WAIT
}

func ExampleSkipReason_Explain() {
	fmt.Println(game.SkipNoMatter.Explain())
	// Output: there is not enough matter
}
