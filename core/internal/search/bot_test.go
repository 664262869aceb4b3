package search

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/notation"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/rules"
)

func boardOf(t *testing.T, text string) game.Position {
	t.Helper()
	document, err := notation.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return document.Positions[0]
}

// playOut plays to the end; a nil bot waits.
func playOut(t *testing.T, pos game.Position, blue, red *Bot) game.Turn {
	t.Helper()
	for {
		lines := [2]string{"WAIT", "WAIT"}
		for side, player := range [2]*Bot{blue, red} {
			if player != nil {
				lines[side] = player.Play(pos, game.Side(side)).Commands()
			}
		}
		turn, err := rules.Step(pos, lines[0], lines[1])
		if err != nil {
			t.Fatal(err)
		}
		if pos = turn.Next; turn.Ending != "" {
			return turn
		}
	}
}

func TestEveryLevelGivesLegalExplainedRepeatableOrders(t *testing.T) {
	// The two highest levels are `best` with more work.
	for _, level := range Levels()[:len(Levels())-2] {
		// One bot serves every position, so that anything left over from the last would show against a new one.
		settings := Settings{Level: level, Effort: 1, Seed: 7}
		seasoned := mustNew(t, settings)
		t.Run(level, rapid.MakeCheck(func(t *rapid.T) {
			pos := fixture.Positions(game.MaxWidth, game.MaxHeight).Draw(t, "position")
			pos.Turn = rapid.SampledFrom([]int{2, 1, 150, 199, 200, 201}).Draw(t, "turn")
			pos.Countdown = rapid.SampledFrom([]int{19, 0, 1, 5}).Draw(t, "countdown")
			plan := seasoned.Play(pos, game.Blue)
			turn, err := rules.Step(pos, plan.Commands(), "WAIT")
			if err != nil || len(turn.Skipped) > 0 || turn.Forfeits[game.Blue] != nil {
				t.Fatalf("%v %v %v\n%s", err, turn.Skipped, turn.Forfeits, board.Write(pos))
			}
			for _, order := range plan {
				if order.Reason.Explain() == "" || order.Kind == Move && turn.Next.At(order.To.X(), order.To.Y()).Recycler {
					t.Fatalf("%+v has no reason, or walks into a recycler", order)
				}
			}
			if again := mustNew(t, settings).Play(pos.Swapped(), game.Red); !reflect.DeepEqual(plan, again) {
				t.Fatalf("%s, but a new bot in the other seat plays %s", plan.Commands(), again.Commands())
			}
		}))
	}
}

func TestTheLadderIsBoundedByItsOwnWorkAndEndsAtBest(t *testing.T) {
	pos := boardOf(t, "matter 20 20\nturn 9\n8b 8b 8b1 8r1 8r 8r\n8b 8b 8b 8 8r 8r\n8b 8b 8b2 8r2 8r 8r")
	var plan Plan
	for _, level := range Ladder() {
		plan = mustNew(t, Settings{Level: level, Effort: 1000}).Play(pos, game.Blue)
		if hurried := mustNew(t, Settings{Level: level, Time: 1}).Play(pos, game.Blue); !reflect.DeepEqual(plan, hurried) {
			t.Errorf("%s plays %s, and %s in a hurry", level, plan.Commands(), hurried.Commands())
		}
	}
	if best := mustNew(t, Settings{Effort: 40}).Play(pos, game.Blue); !reflect.DeepEqual(plan, best) {
		t.Errorf("the highest level plays %s, and best %s", plan.Commands(), best.Commands())
	}
}

func TestASecondTurnIsSearchedRepeatablyToTheGamesEnd(t *testing.T) {
	settings := Settings{Effort: Defaults().SecondTurn.LeastCalls / callsPerEffort}
	seasoned := mustNew(t, settings)
	for _, turn := range []string{"30", "199", "200"} {
		pos := boardOf(t, "matter 10 90\nturn "+turn+"\n9 9 9b . . .\n9 9 9b 4b 9r9 9r\n9 9 9b . . .")
		plan := seasoned.Play(pos, game.Blue)
		if again := mustNew(t, settings).Play(pos, game.Blue); !reflect.DeepEqual(plan, again) {
			t.Errorf("turn %s: %s, but a new bot plays %s", turn, plan.Commands(), again.Commands())
		}
		if turn == "30" && !strings.Contains(plan.Commands(), "BUILD 3 1") {
			t.Errorf("%s does not seal the won board", plan.Commands())
		}
	}
}

func TestEachLevelBeatsAWeakerOne(t *testing.T) {
	for _, pair := range [][2]string{
		{"nearest", "random"}, {"greedy", "nearest"}, {"mcts", "greedy"}, {"minimax", "greedy"}, {"best", "greedy"},
	} {
		stronger, weaker := mustNew(t, Settings{Level: pair[0], Effort: 2}), mustNew(t, Settings{Level: pair[1], Effort: 2})
		wins := 0
		for seed := range int64(10) {
			scores := playOut(t, mapgen.Generate(seed+1, false), stronger, weaker).Scores
			if scores[game.Blue] > scores[game.Red] {
				wins++
			}
		}
		if wins < 7 {
			t.Errorf("%s wins %d of 10 against %s", pair[0], wins, pair[1])
		}
	}
}

func TestFillsEveryTileThatItCan(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		tiles int
	}{
		"robots that could take each other's tiles": {"8b 8b1 8b1 . 8r\n. 8b 8 . .\n8 8b 8b . .", 8},
		"islands without robots":                    {"8b 8 . 8 8b . 8r\n8 8 . 8 8 . .", 8},
		"a bridge that is being eaten":              {"8b1 8b 4 8 8 . 8r\n. . 9b* . . . .", 4},
	} {
		if got := playOut(t, boardOf(t, c.text), mustNew(t, Settings{Effort: 2}), nil).Scores[game.Blue]; got != c.tiles {
			t.Errorf("%s: ends with %d tiles, want %d", name, got, c.tiles)
		}
	}
}

func TestSealsAWonBoardAgainstALargerArmy(t *testing.T) {
	pos := boardOf(t, "matter 10 90\nturn 30\n9 9 9b . . .\n9 9 9b 4b 9r9 9r\n9 9 9b . . .")
	plan := mustNew(t, Settings{Effort: 4}).Play(pos, game.Blue)
	if plan.Commands() != "BUILD 3 1" || plan[0].Reason != seal {
		t.Errorf("plays %+v", plan)
	}
}

func TestKeepsTheFrontOpenWhenSealingWouldLose(t *testing.T) {
	pos := boardOf(t, "matter 60 0\nturn 30\n. . . 9r 9r 9r\n9b 4b 9r 9r 9r 9r\n. . . 9r 9r 9r")
	commands := mustNew(t, Settings{Effort: 4}).Play(pos, game.Blue).Commands()
	if !strings.Contains(commands, "SPAWN") || strings.Contains(commands, "BUILD") {
		t.Errorf("plays %s", commands)
	}
}

func TestPaintsItsLandBeforeAClockEndsAStandOff(t *testing.T) {
	for _, clock := range []string{"turn 60\ncountdown 7", "turn 188"} {
		pos := boardOf(t, clock+"\n9 9 9 . . .\n9 9 9b 9b30 9r30 9r\n9 9 9 . . 9r")
		holder := mustNew(t, Settings{Effort: 2})
		scores := playOut(t, pos, holder, mustNew(t, Settings{Level: "greedy"})).Scores
		if scores[game.Blue] <= scores[game.Red] {
			t.Errorf("%q ends %v", clock, scores)
		}
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	for want, settings := range map[string]Settings{
		`no level "bset"`:     {Level: "bset"},
		`no option "no-luck"`: {Level: "best:no-chains,no-luck"},
		"the time is -1s":     {Time: -time.Second},
		"the effort is -1":    {Effort: -1},
	} {
		if _, err := NewBot(settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDashesForLandThatGrassIsCuttingOff(t *testing.T) {
	pos := boardOf(t, `matter 38 17
turn 25
. 8  8  .  8  .  8   3   10 .   .  8  .  8  .
8 8  10 8  10 .  4   .   2b 8b  8b .  .  2b 9
8 10 .  8  .  6  .   2b  1b .   9b 1b 4b 1b .
8 .  1r 6r 6r 2r 2r* .   .  .   6b 6b 1b .  8
. 1r 4r 1r 9r .  3r3 1b* .  6b1 .  8  .  10 8
9 2  .  .  8r 8r 2r  .   4  .   10 8  10 8  8
. 8  .  8  .  .  10  3   8  .   8  .  8  8  .`)
	for seed := range int64(8) {
		best := mustNew(t, Settings{Effort: 1 + int(seed), Seed: seed})
		if scores := playOut(t, pos, best, best).Scores; scores != [2]int{32, 31} {
			t.Errorf("seed %d ends %v", seed, scores)
		}
	}
}

func TestReachesEveryResultThatCountingProves(t *testing.T) {
	best := mustNew(t, Settings{Effort: 1})
	random := rand.New(rand.NewPCG(1, 0))
	for checked := 0; checked < 1000; {
		pos := walledBoard(random)
		var f front.Front
		f.Reset(rules.Load(pos), game.Blue)
		tiles, proved := endgame.Sealed(&f)
		if !proved || f.State.Ending() != "" {
			continue
		}
		checked++
		if scores := playOut(t, pos, best, best).Scores; scores != tiles {
			t.Errorf("ends %v, not %v, from\n%s", scores, tiles, board.Write(pos))
		}
	}
}

// walledBoard has Blue amid recyclers and crumbling land, and Red alone behind a wall. Time may be short.
func walledBoard(random *rand.Rand) game.Position {
	pos, _ := game.NewPosition(8, 4) // The size is valid.
	pos.Turn = []int{30, 180, 190}[random.IntN(3)]
	pos.Matter[game.Blue] = 10 * random.IntN(3)
	for i := range pos.Tiles {
		tile := game.Tile{Scrap: []int{0, 0, 1, 2, 2, 3, 4, 8}[random.IntN(8)], Owner: game.Nobody}
		switch x := i % pos.Width; {
		case x == 6:
			tile.Scrap = 0
		case x == 7:
			tile.Scrap, tile.Owner = 30, game.Red
		case tile.Scrap > 0 && random.IntN(5) < 2:
			content := random.IntN(5)
			tile.Owner, tile.Recycler, tile.Robots = game.Blue, content < 2, content/4
		}
		pos.Tiles[i] = tile
	}
	return pos
}

func TestAKnownOutlookIsOfThePresentPosition(t *testing.T) {
	j, waiting := judge{model: eval.Trained(), params: new(Defaults())}, &Draft{}
	for _, text := range []string{"8b1 8 8 8 8r1", "8b1 8b 8b3 8 8r1"} {
		j.reset(rules.Load(boardOf(t, text)))
		first, again, want := j.outlook(waiting, waiting), j.outlook(waiting, waiting), j.play(waiting, waiting)
		if first != want || again != want {
			t.Errorf("%s: got %v and %v, want %v", text, first, again, want)
		}
	}
}

func TestALongSearchIsLegalAndRepeats(t *testing.T) {
	pos := boardOf(t, "matter 20 20\nturn 9\n8b 8b 8b1 8r1 8r 8r\n8b 8b 8b 8 8r 8r\n8b 8b 8b2 8r2 8r 8r")
	settings := Settings{Effort: Defaults().SecondTurn.LeastCalls / callsPerEffort}
	commands := mustNew(t, settings).Play(pos, game.Blue).Commands()
	turn, err := rules.Step(pos, commands, "WAIT")
	again := mustNew(t, settings).Play(pos.Swapped(), game.Red).Commands()
	if err != nil || len(turn.Skipped) > 0 || again != commands {
		t.Errorf("%s, then %s: %v %v", commands, again, err, turn.Skipped)
	}
}

func TestKeepsEveryLeadThatAWallProves(t *testing.T) {
	best, checked := mustNew(t, Settings{Effort: 1}), 0
	for seed := range int64(12) {
		pos := mapgen.Generate(seed+1, true)
		for range 40 {
			var f front.Front
			f.Reset(rules.Load(pos), game.Blue)
			if proof := endgame.Prove(&f); f.CanMeet() && proof.WallToPlay(game.Blue) != nil {
				checked++
				for _, level := range []string{"random", "greedy", "best"} {
					scores := playOut(t, pos, best, mustNew(t, Settings{Level: level, Effort: 1})).Scores
					if scores[game.Blue]-scores[game.Red] < proof.Leads[game.Blue] {
						t.Errorf("ends %v against %s, not %d ahead, from\n%s", scores, level, proof.Leads[0], board.Write(pos))
					}
				}
				break
			}
			turn, _ := rules.Step(pos, best.Play(pos, game.Blue).Commands(), best.Play(pos, game.Red).Commands())
			pos = turn.Next
		}
	}
	if checked < 3 {
		t.Errorf("only %d games had a wall", checked)
	}
}
