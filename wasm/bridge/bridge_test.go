package bridge

import (
	"encoding/binary"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

func words(flat []int) (payload []byte) {
	for _, number := range flat {
		payload = binary.LittleEndian.AppendUint32(payload, uint32(number))
	}
	return payload
}

func decode[Result any](t *testing.T, text string) (Result, *core.Problem) {
	t.Helper()
	var got struct {
		Result Result
		Error  *core.Problem
	}
	if err := json.Unmarshal([]byte(text), &got); err != nil {
		t.Fatalf("the reply %q: %v", text, err)
	}
	return got.Result, got.Error
}

func TestReadGivesTheFlatPositionAndWarnings(t *testing.T) {
	got, problem := decode[reading](t, Answer(`{"op":"read"}`, []byte("matter 20 30\nturn 7\n8b2 . 4r* 5*")))
	want := []int{4, 1, 20, 30, 7, 20, 8, 0, 2, 0, 0, -1, 0, 0, 4, 1, 0, 1, 5, -1, 0, 0}
	if problem != nil || !reflect.DeepEqual(got.Position, want) {
		t.Errorf("got %v, %v; want %v", got.Position, problem, want)
	}
	if len(got.Warnings) != 1 || got.Warnings[0].Code != "mendedUnowned" {
		t.Errorf("the warnings are %v", got.Warnings)
	}
}

func TestEveryWrittenFormReadsBack(t *testing.T) {
	flat := flatten(core.Map(60, core.Standard))
	for _, form := range []string{"link", "board", "protocol"} {
		text, _ := decode[string](t, Answer(`{"op":"write","args":{"form":"`+form+`"}}`, words(flat)))
		got, problem := decode[reading](t, Answer(`{"op":"read"}`, []byte(text)))
		if !reflect.DeepEqual(got.Position, flat) {
			t.Errorf("%s: got %v, %v", form, got.Position, problem)
		}
	}
}

func TestAnalyzePassesOnEverySetting(t *testing.T) {
	pos := core.Map(60, core.Standard)
	for args, settings := range map[string]core.AnalyzeSettings{
		`{"side":"blue","to":null}`:                    {},
		`{"side":"red","to":[3,2],"chainGraph":true}`:  {Side: game.Red, To: &core.XY{3, 2}, ChainGraph: true},
		`{"side":"blue","solver":"greedy"}`:            {Solver: "greedy"},
		`{"side":"blue","noChains":true}`:              {NoChains: true},
		`{"side":"red","noSpawns":true,"noLate":true}`: {Side: game.Red, NoSpawns: true, NoLate: true},
	} {
		want, err := core.Analyze(pos, settings)
		if err != nil {
			t.Fatal(err)
		}
		got, problem := decode[core.Analysis](t, Answer(`{"op":"analyze","args":`+args+`}`, words(flatten(pos))))
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the analysis differs from the core's; the error is %v", args, problem)
		}
	}
}

func TestAnalyzeCanAddWhatTheNearestRobotsSecure(t *testing.T) {
	got, problem := decode[struct{ NearestSecures int }](t,
		Answer(`{"op":"analyze","args":{"side":"blue","withNearest":true}}`, boards(t, "seed=25")))
	if got.NearestSecures != 3 {
		t.Errorf("got %+v, %v; want 3", got, problem)
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	const analyzeBlue = `{"op":"analyze","args":{"side":"blue"}}`
	good := words([]int{1, 1, 10, 10, 1, 20, 8, 0, 1, 0})
	for _, c := range []struct {
		request     string
		payload     []byte
		code, cause string
	}{
		{`{"op":`, nil, "refused", "JSON"},
		{`{"op":"dance"}`, nil, "refused", `no operation "dance"`},
		{`{"op":"read"}`, []byte("seed=abc"), "badSeed", "abc"},
		{`{"op":"write","args":{"form":"poem"}}`, good, "refused", "poem"},
		{`{"op":"analyze","args":{"side":"green"}}`, good, "refused", "green"},
		{`{"op":"analyze","args":{"side":"blue","to":[5,5]}}`, good, "refused", "off the 1 × 1 board"},
		{analyzeBlue, good[:len(good)-1], "refused", "39 bytes"},
		{analyzeBlue, words([]int{2, 1, 10, 10, 1, 20, 8, 0, 1, 0}), "refused", "has 2 tiles, not 1"},
		{analyzeBlue, words([]int{1, 1, 10, 10, 1, 20, 0, 0, 1, 0}), "refused", "grass"},
	} {
		_, problem := decode[any](t, Answer(c.request, c.payload))
		if problem == nil || problem.Code != c.code || !strings.Contains(problem.Message, c.cause) {
			t.Errorf("%s: got %+v; want %s with %q", c.request, problem, c.code, c.cause)
		}
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	broken := map[string]operation{"fall": onBytes(func([]byte, noArgs) (int, error) { panic("fell over") })}
	_, problem := decode[any](t, answer(broken, `{"op":"fall"}`, nil))
	if problem == nil || problem.Code != "panic" || problem.Message != "fell over" {
		t.Errorf("got %+v", problem)
	}
}
