package arena_test

import (
	"context"
	"fmt"
	"time"

	"github.com/scrapline/scrapline/core/arena"
)

// Each seed is played from both seats, so a level that meets itself at a fixed effort scores exactly half.
func ExampleRun() {
	result, err := arena.Run(context.Background(), arena.Settings{
		Players: [2]string{"greedy", "greedy"}, Games: 4, Seed: 25, Effort: 1,
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Games, result.Score, result.Forfeits)
	// Output: 4 0.5 [0 0]
}

func ExampleHypotheses() {
	result, err := arena.Run(context.Background(), arena.Settings{
		Players: [2]string{"greedy", "random"}, Games: 1000, Effort: 1, Sequential: &arena.Hypotheses{Low: 0.5, High: 0.6},
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Sequential.Verdict, result.Games < 50)
	// Output: high true
}

func ExampleFault() {
	result, err := arena.Run(context.Background(), arena.Settings{
		Players: [2]string{"random", "exit 3"}, Games: 1, Timeout: time.Minute,
	})
	if err != nil {
		panic(err)
	}
	fault := result.Faults[0]
	fmt.Println(fault.Player, fault.Cause, fault.Detail)
	// Output: B crash crashed (exit status 3)
}
