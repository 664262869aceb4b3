package bridge

import (
	"os"
	"reflect"
	"testing"

	"github.com/scrapline/scrapline/core"
)

// boards is the payload of some positions in board text.
func boards(t testing.TB, texts ...string) (payload []byte) {
	t.Helper()
	for _, text := range texts {
		doc, err := core.Read([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		pos, err := doc.Position(doc.Default)
		if err != nil {
			t.Fatal(err)
		}
		payload = append(payload, words(flatten(pos))...)
	}
	return payload
}

func ask[Result any](t *testing.T, request string, payload []byte) Result {
	t.Helper()
	result, problem := decode[Result](t, Answer(request, payload))
	if problem != nil {
		t.Fatal(problem)
	}
	return result
}

func TestOpenPutsEachTurnOnTheFrameThatItLedTo(t *testing.T) {
	replay, err := os.ReadFile("../../testdata/replays/site-shape-no-views.json")
	if err != nil {
		t.Fatal(err)
	}
	got := ask[document](t, `{"op":"open"}`, replay)
	if got.Names != (bySide[string]{"Bot A", "Bot B"}) || !reflect.DeepEqual(got.Seeds, []string{"4206230106354119567"}) {
		t.Errorf("the names are %v and the seeds %v", got.Names, got.Seeds)
	}
	if first, second := got.Frames[0], got.Frames[1]; first.Commands != nil || second.Messages.Blue != "🦊" {
		t.Errorf("the first frames have %v and %v", first.Commands, second.Messages)
	}
	if end := got.Frames[len(got.Frames)-1].Outcome; end.Scores != (bySide[int]{142, 17}) {
		t.Errorf("it ends in %v", end)
	}
}

func TestStepTellsWhatWasDoneSkippedAndLeft(t *testing.T) {
	request := `{"op":"step","args":{"blue":"SPAWN 1 0 0;MOVE 1 0 0 2 0;BUILD 1 0","red":"WAIT"}}`
	got := ask[playedTurn](t, request, boards(t, "matter 35 10\n8b1 8 8 8r1"))
	events := []turnEvent{
		{"spawn", "blue", 1, core.XY{0, 0}, core.XY{0, 0}}, {"move", "blue", 1, core.XY{0, 0}, core.XY{1, 0}},
	}
	if !reflect.DeepEqual(got.Events, events) {
		t.Errorf("the events are %v", got.Events)
	}
	if !reflect.DeepEqual(got.Skipped, []skippedCommand{{"blue", "BUILD 1 0", "notOwned"}}) {
		t.Errorf("it skipped %v", got.Skipped)
	}
	if got.Left != (bySide[purse]{purse{25, 2}, purse{10, 1}}) {
		t.Errorf("there is %v left", got.Left)
	}
}

func TestStepNamesThePieceThatWouldForfeit(t *testing.T) {
	got := ask[playedTurn](t, `{"op":"step","args":{"blue":"WAIT","red":"WAIT;MOVE 1"}}`, boards(t, "8b1 8r1"))
	if len(got.Bad) != 1 || got.Bad[0].Side != "red" || got.Bad[0].Piece != "MOVE 1" {
		t.Errorf("got %v", got.Bad)
	}
}

func TestStandingsCountEachPosition(t *testing.T) {
	got := ask[[]standing](t, `{"op":"standings"}`, boards(t, "matter 20 30\n8b2 8b1 8 8 . 8r4", "8b1 . 8 8r1"))
	want := []standing{
		{Tiles: bySide[int]{2, 1}, Predicted: bySide[int]{4, 1}, Robots: bySide[int]{3, 4}, Matter: bySide[int]{20, 30}},
		{Tiles: bySide[int]{1, 1}, Predicted: bySide[int]{1, 2}, Robots: bySide[int]{1, 1}, Matter: bySide[int]{10, 10}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestCompareGivesTheJudgementsAndTheTilesThatDiffer(t *testing.T) {
	got := ask[comparison](t, `{"op":"compare","args":{"playOuts":4}}`, boards(t, "8b . 8r 8r", "8b 8b . 8r"))
	want := []fate{
		{At: core.XY{1, 0}, Owned: [2]bySide[float64]{{0, 0}, {1, 0}}, Gainer: "blue"},
		{At: core.XY{2, 0}, Owned: [2]bySide[float64]{{0, 1}, {0, 0}}, Gainer: "blue"},
	}
	if !reflect.DeepEqual(got.Fates, want) || got.Gain.Red != (estimate{-2, -2, -2}) ||
		got.Lines[1].WinRate.Blue != (estimate{1, 1, 1}) {
		t.Errorf("got %+v", got)
	}
	const open = "8b 8b 8b1 8 8r1 8r\n8b 8b 8 8 8r2 8r"
	line := ask[comparison](t, `{"op":"compare","args":{"playOuts":8}}`, boards(t, open, open)).Lines[0]
	firm := ask[core.Judgement](t, `{"op":"judge"}`, boards(t, open))
	if rate := line.WinRate.Blue; line.Judgement != firm || rate.Mean != firm.WinChance || rate.High-rate.Low < .3 ||
		line.Margin.Red.Mean != -firm.Margin {
		t.Errorf("got %+v; want %+v", line, firm)
	}
}
