package arena

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// padded is a level whose answers are made longer.
type padded struct {
	player
	padding func(turn int) string
}

func (p padded) answer(ctx context.Context, pos game.Position) (string, error) {
	line, err := p.player.answer(ctx, pos)
	return line + p.padding(pos.Turn), err
}

func paddedLevel(level string, padding func(turn int) string) entrant {
	return func(seed int64) (player, error) {
		bot, err := core.NewBot(core.BotSettings{Level: level, Effort: 1, Seed: seed})
		return padded{builtIn{bot}, padding}, err
	}
}

func TestAGameWithVeryLongAnswersOpens(t *testing.T) {
	late := core.Map(25, core.Standard)
	late.Turn = 185
	waits := strings.Repeat(";WAIT", 10_000)
	for name, padding := range map[string]func(int) string{
		"commands": func(int) string { return waits },
		"moves":    func(int) string { return strings.Repeat(";MOVE 1 3 3 9 0", 1500) },
		"message":  func(int) string { return ";MESSAGE é" + strings.Repeat("\x01", 200_000) + "!" },
		"forfeit": func(turn int) string {
			if turn == 199 {
				return waits + ";MOVE 1 1 1 1 1" + strings.Repeat("0", 100)
			}
			return waits
		},
	} {
		t.Run(name, func(t *testing.T) {
			settings := &Settings{Players: [2]string{"greedy", "random"}, From: &late, SaveDir: t.TempDir()}
			r := play(t.Context(), 0, settings, [2]entrant{paddedLevel("greedy", padding), paddedLevel("random", padding)})
			checkOpens(t, r, settings)
		})
	}
}

func checkOpens(t *testing.T, r *record, settings *Settings) {
	whole, _ := r.encodeWith(r.answers, settings)
	if _, err := core.Read(whole); err == nil {
		t.Fatal("the answers are not long enough to show anything")
	}
	data, err := r.encode(settings)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := core.Read(data)
	if err != nil || len(doc.Warnings) > 0 || len(doc.Turns) != len(r.answers[0]) || *doc.Scores != r.scores {
		t.Fatalf("got %d turns of %d, with %v and %v", len(doc.Turns), len(r.answers[0]), err, doc.Warnings)
	}
	for i := range doc.Turns {
		turn, _ := core.Step(doc.Positions[i], r.answers[0][i], r.answers[1][i])
		if !reflect.DeepEqual(turn.Next, doc.Positions[i+1]) {
			t.Fatalf("turn %d is not the one that was played", i+1)
		}
	}
}
