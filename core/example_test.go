package core_test

import (
	"errors"
	"fmt"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// typed reads board text.
func typed(text string) game.Position {
	document, err := core.Read([]byte(text))
	if err != nil {
		panic(err)
	}
	return document.Positions[0]
}

// A whole game between two levels.
func Example() {
	var bots [2]*core.Bot
	for side, level := range [2]string{"greedy", "random"} {
		var err error
		if bots[side], err = core.NewBot(core.BotSettings{Level: level, Effort: 1}); err != nil {
			panic(err)
		}
	}
	turn := game.Turn{Next: core.Map(25, core.Standard)}
	for turn.Ending == "" {
		var lines [2]string
		for side, bot := range bots {
			plan, err := bot.Play(turn.Next, game.Side(side))
			if err != nil {
				panic(err)
			}
			lines[side] = plan.Commands
		}
		var err error
		if turn, err = core.Step(turn.Next, lines[game.Blue], lines[game.Red]); err != nil {
			panic(err)
		}
	}
	fmt.Println("greedy wins:", turn.Scores[game.Blue] > turn.Scores[game.Red])
	// Output: greedy wins: true
}

func ExampleMap() {
	standard, wood := core.Map(25, core.Standard), core.Map(25, core.Wood)
	fmt.Println(standard.Width, standard.Height, standard.Owned(game.Blue))
	fmt.Println(wood.Width, wood.Height)
	// Output:
	// 16 8 5
	// 12 6
}

func ExampleStep() {
	turn, err := core.Step(typed("8b1 6 4r"), "MOVE 1 0 0 2 0;SPAWN 2 0 0", "BUILD 2 0")
	if err != nil {
		panic(err)
	}
	for _, event := range turn.Events {
		fmt.Println(event.Kind, event.Side, event.X, event.Y)
	}
	for _, skip := range turn.Skipped {
		fmt.Printf("%v: %s\n", skip.Command, skip.Reason.Explain())
	}
	fmt.Print(core.BoardText(turn.Next))
	// Output:
	// build red 2 0
	// move blue 0 0
	// recycle nobody 1 0
	// recycle nobody 2 0
	// SPAWN 2 0 0: there is not enough matter
	// matter 20 12
	// turn 2
	// countdown 19
	// 8b 5b1 3r*
}

func ExampleAnalyze() {
	analysis, err := core.Analyze(typed("8b1 8 8 8 8r1"), core.AnalyzeSettings{To: &core.XY{1, 0}})
	if err != nil {
		panic(err)
	}
	fmt.Println(analysis.Me, analysis.Foe, analysis.To.Distance)
	for _, point := range analysis.Points {
		fmt.Println(point.X, point.Y, point.Kind)
	}
	fmt.Printf("%d of %d secured\n", analysis.Summary.Secured, analysis.Summary.ToSecure)
	// Output:
	// [[0 1 2 3 4]] [[4 3 2 1 0]] [[1 0 1 2 3]]
	// 1 0 defence
	// 2 0 neutral
	// 3 0 attack
	// 1 of 1 secured
}

// Switching steps off shows what each adds.
func ExampleAnalyzeSettings() {
	for _, settings := range []core.AnalyzeSettings{{Solver: "nearest"}, {NoSpawns: true}, {}} {
		analysis, err := core.Analyze(core.Map(60, core.Standard), settings)
		if err != nil {
			panic(err)
		}
		fmt.Printf("%d of %d\n", analysis.Summary.Secured, analysis.Summary.ToSecure)
	}
	// Output:
	// 2 of 7
	// 4 of 7
	// 7 of 7
}

func ExampleSearch() {
	settings := core.AnalyzeSettings{Solver: "exact", Search: core.Search{Work: 100_000}}
	for _, pos := range []game.Position{typed("8b1 8 8 8 8r1"), core.Map(1, core.Standard)} {
		analysis, err := core.Analyze(pos, settings)
		if err != nil {
			panic(err)
		}
		fmt.Println(pos.Width, "wide, proved best:", analysis.Optimal)
	}
	// Output:
	// 5 wide, proved best: true
	// 22 wide, proved best: false
}

// An assignment of one's own gets the solvers' score.
func ExampleAnalyzeSettings_assign() {
	analysis, err := core.Analyze(typed("8b1 8 8 8 8r1"), core.AnalyzeSettings{Assign: "0,0 1,0 2,0"})
	if err != nil {
		panic(err)
	}
	fmt.Println(analysis.Routes[0].Path, analysis.Commands)
	for _, term := range analysis.Terms {
		if term.Count > 0 {
			fmt.Println(term.Name, term.Count)
		}
	}
	// Output:
	// [[0 0] [1 0] [2 0]] MOVE 1 0 0 1 0
	// secured 1
	// contested 1
	// land 3
}

// A point that an assignment misses comes with its reason.
func ExampleMiss() {
	analysis, err := core.Analyze(core.Map(25, core.Standard), core.AnalyzeSettings{
		Assign: "4,3 6,4 6,7 7,0", WithRival: true,
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(analysis.Summary.Secured, "secured against", analysis.Rival.Summary.Secured)
	for _, miss := range analysis.Missed {
		fmt.Println(miss.X, miss.Y, miss.Reason, miss.Arrival, miss.Foe)
	}
	// Output:
	// 4 secured against 8
	// 7 0 late 14 8
}

func ExampleSolvers() {
	fmt.Println(core.Solvers())
	// Output: [nearest greedy random climb anneal beam exact]
}

func ExampleLevels() {
	fmt.Println(core.Levels()[:6], core.Ladder())
	// Output: [random nearest greedy mcts minimax best] [level1 level2 level3 level4 level5 level6 level7 level8]
}

func ExampleNewBot() {
	for _, level := range []string{"best:no-chains,no-late", "best:no-luck"} {
		_, err := core.NewBot(core.BotSettings{Level: level})
		fmt.Println(err)
	}
	// Output:
	// <nil>
	// there is no option "no-luck"; the options are no-chains, no-spawns, no-late, no-chooser, no-endgame
}

func ExampleBot_Play() {
	bot, err := core.NewBot(core.BotSettings{Effort: 4})
	if err != nil {
		panic(err)
	}
	plan, err := bot.Play(typed(`
		matter 10 90
		turn 30
		9 9 9b .  .   .
		9 9 9b 4b 9r9 9r
		9 9 9b .  .   .`), game.Blue)
	if err != nil {
		panic(err)
	}
	fmt.Println(plan.Commands, plan.Orders[0].Reason)
	// Output: BUILD 3 1 seal
}

// Read works out the form by itself, and passes over what was pasted with it.
func ExampleRead() {
	document, err := core.Read([]byte("Standard Error Stream:\n2 1\n20 10\n8 1 2 0 0 1 1\n6 0 0 1 0 0 1\n"))
	if err != nil {
		panic(err)
	}
	pos, err := document.Position(document.Default)
	if err != nil {
		panic(err)
	}
	fmt.Println(document.Form)
	fmt.Print(core.BoardText(pos))
	// Output:
	// protocol
	// matter 20 10
	// 8b2 6r*
}

func ExampleProblem() {
	_, err := core.Read([]byte("8b1 8\n8 8x"))
	if problem, ok := errors.AsType[*core.Problem](err); ok {
		fmt.Println(problem.Code, problem.Line, problem.Args)
	}
	// Output: badWord 2 map[text:8x]
}

func ExampleDocument() {
	replay := `{"uinput": ["seed=25"], "outputs": {"0": ["MOVE 1 4 3 5 3;MESSAGE hello"], "1": ["WAIT"]}}`
	document, err := core.Read([]byte(replay))
	if err != nil {
		panic(err)
	}
	fmt.Println(document.Form, document.Seeds, document.Len(), document.Turns[0].Messages[game.Blue])
	fmt.Println(document.Warnings[0].Message)
	// Output:
	// replay [25] 2 hello
	// the replay stops after turn 1, before the game is over
}

func ExampleBoardText() {
	fmt.Print(core.BoardText(typed("8,8b,0\n10,4r*,6r2")))
	// Output:
	// matter 10 10
	// 8  8b  .
	// 10 4r* 6r2
}

func ExampleProtocolText() {
	pos := typed("matter 20 10\n8b2 6r*")
	fmt.Print(core.ProtocolText(pos), core.ProtocolText(pos.Swapped()))
	// Output:
	// 2 1
	// 20 10
	// 8 1 2 0 0 1 1
	// 6 0 0 1 0 0 1
	// 2 1
	// 10 20
	// 8 0 2 0 0 0 1
	// 6 1 0 1 0 0 1
}

func ExampleShareLink() {
	fmt.Println(core.ShareLink(typed("matter 20 10\n8b2 6r*"), "https://example.com/"))
	// Output: https://example.com/#v=1&board=cbukbuNcEaBV
}
