package main

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/arena"
	"github.com/scrapline/scrapline/core/game"
)

type outcome struct {
	status   int
	out, err string
}

func runWith(ctx context.Context, input string, args ...string) outcome {
	var out, err strings.Builder
	status := run(args, console{ctx, strings.NewReader(input), &out, &err})
	return outcome{status, out.String(), err.String()}
}

// succeed returns what a command prints, which must be without a warning.
func succeed(t *testing.T, input string, args ...string) string {
	t.Helper()
	got := runWith(t.Context(), input, args...)
	if got.status != 0 || got.err != "" {
		t.Fatalf("%q: %+v", args, got)
	}
	return got.out
}

func sample(name string) string { return filepath.Join("..", "..", "testdata", name) }

// study starts on turn 7. Its turn 8 was played, and its turn 9 came from a log.
const study = `{"scraplineStudy": 1, "index": 1, "lines": [{"number": 0, "frames": [
	{"position": [2, 1, 10, 10, 7, 20, 8, 0, 1, 0, 6, 1, 0, 0]},
	{"changes": [3, 20, 0, 8, 0, 19, 2, 2], "commands": ["SPAWN 1 0 0", "WAIT"]}, {"changes": [4, 9]}]}]}`

func TestPrintedPositions(t *testing.T) {
	minusFive, replay := core.ProtocolText(core.Map(-5, core.Standard)), sample("replays/site-shape.json")
	link := strings.TrimSpace(succeed(t, "8b1 6 4r*", "convert", "-", "--format", "link", "--base",
		"https://example.com/"))
	for _, c := range []struct {
		input string
		args  []string
		want  string
	}{
		{"", []string{"map", "--seed", "-5"}, minusFive},
		{"", []string{"map", "--seed=-5"}, minusFive},
		{"", []string{"map", "--seed", "seed=-5"}, minusFive},
		{"", []string{"map", "--seed", "010", "--league", "wood"}, core.ProtocolText(core.Map(10, core.Wood))},
		{"", []string{"convert", "seed=-5"}, minusFive},
		{"", []string{"convert", "-5"}, minusFive},
		{"", []string{"convert", "--format", "protocol", "-5"}, minusFive},
		{"3\n-5\n", []string{"convert", "-", "--turn", "2", "--format", "protocol"}, minusFive},
		{"", []string{"convert", link, "--format", "board", "--side", "red"}, "matter 10 10\n8r1 6 4b*\n"},
		{"", []string{"convert", sample("pasted/several-turns.txt")}, succeed(t, "", "convert", sample("pasted/clean.txt"))},
		{"", []string{"convert", replay}, succeed(t, "", "convert", replay, "--turn", "1")},
		{"", []string{"step", replay, "--turn", "2"}, succeed(t, "", "convert", replay, "--turn", "3")},
		{study, []string{"convert", "-", "--format", "board"}, "matter 10 20\nturn 8\ncountdown 19\n8b2 6r\n"},
		{study, []string{"step", "-", "--turn", "7", "--format", "board"}, "matter 10 20\nturn 8\ncountdown 19\n8b2 6r\n"},
		{study, []string{"step", "-", "--format", "board"}, "matter 20 30\nturn 9\ncountdown 18\n8b2 6r\n"},
		{"8b1 6 4r", []string{"step", "-", "--blue", "MOVE 1 0 0 2 0", "--red", "BUILD 2 0", "--format", "board"},
			"matter 20 12\nturn 2\ncountdown 19\n8b 5b1 3r*\n"},
	} {
		if got := succeed(t, c.input, c.args...); got != c.want {
			t.Errorf("%q prints\n%s\nwant\n%s", c.args, got, c.want)
		}
	}
}

func TestWarningsAndErrors(t *testing.T) {
	for _, c := range []struct {
		input, args string
		status      int
		want        string
	}{
		{"8b 8r", "evaluate|-|--commands|BUILD 1 0", 0, "warning: blue's BUILD 1 0 is skipped: the tile is not that side's"},
		{"8b 8r", "step|-|--blue|SPAWN 2 0 0", 0, "warning: blue's SPAWN 2 0 0 was skipped: there is not enough matter"},
		{"8b 8r", "step|-|--red|", 0, "warning: red forfeits"},
		{"8* 8r", "convert|-", 0, "warning: line 1: tile (0, 0) has no owner"},
		{"1\n2", "convert|-", 0, "warning: using the first of 2 seeds"},
		{"", "convert|" + sample("pasted/bad-owner.txt"), exitError, "bad-owner.txt: line 12: tile (9, 0) has owner 2"},
		{"", "convert|missing.txt", exitError, "missing.txt"},
		{"8b", "convert|-|--turn|0", exitError, "there is no turn 0"},
		{study, "convert|-|--turn|1", exitError, "there is no turn 1; the range is 7 to 9"},
		{"8b", "convert|-|--format|svg", exitUsage, "--format"},
		{"", "map", exitUsage, "--seed"},
		{"", "map|--seed|1e5", exitUsage, `"1e5" is not a seed`},
		{"8b", "analyze|-|--distance-to|3", exitError, "X,Y"},
		{"8b", "analyze|-|--distance-to|-1,0", exitError, "off the 1 × 1 board"},
		{"8b", "analyze|-|--solver|magic", exitError, "magic"},
		{"8b", "analyze|-|--work|-1", exitError, "the work is -1"},
		{"8b", "analyze|-|--solver|beam|--temperature|2", 0, "--temperature does nothing with the beam solver"},
		{"", "analyze|25|--solver|exact|--work|100|--json", 0, "exact ran out of work"},
		{"", "bot|--level|magic", exitError, "magic"},
		{"", "bot|--time|5ms|--effort|5", exitUsage, "--time and --effort"},
		{"", "bot|--effort|0", exitError, "--effort"},
		{"2 1\n10 10\n", "bot", exitError, "line 3: expected a tile's scrap"},
		{"", "arena|random|random|--games|0", exitError, "at least 1 game"},
		{"", "arena|random|random|--seeds|5..1", exitError, "--seeds"},
		{"", "arena|random|random|--seeds|1..2|--games|2", exitUsage, "--seeds"},
		{"", "arena|random|random|--sequential|0.5,0.55", exitError, "percent"},
	} {
		got := runWith(t.Context(), c.input, strings.Split(c.args, "|")...)
		if got.status != c.status || !strings.Contains(got.err, c.want) || (got.out == "") != (c.status != 0) {
			t.Errorf("%s: got %+v, want status %d and %q", c.args, got, c.status, c.want)
		}
	}
}

func TestHelp(t *testing.T) {
	for args, want := range map[string]string{
		"": "arena <a> <b>", "bot --help": "random", "help": "arena <a> <b>", "help arena": "--sequential",
	} {
		if got := succeed(t, "", strings.Fields(args)...); !strings.Contains(got, want) {
			t.Errorf("%q prints %s", args, got)
		}
	}
}

func TestAnalyze(t *testing.T) {
	const board = "8b1 8 8 8 8r1"
	var fields map[string]json.RawMessage
	err := json.Unmarshal([]byte(succeed(t, board, "analyze", "-", "--json", "--side", "red", "--distance-to", "1,0")),
		&fields)
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintf("%s %s", fields["me"], fields["to"])
	if got != `[[4,3,2,1,0]] {"x":1,"y":0,"distance":[[1,0,1,2,3]]}` {
		t.Errorf("got %s", got)
	}
	if got := succeed(t, ".", "analyze", "-", "--json"); strings.Contains(got, "null") || strings.Contains(got, `"to"`) {
		t.Errorf("an empty board gives %s", got)
	}
	text := succeed(t, board, "analyze", "-", "--distance-to", "(1, 0)")
	for _, want := range []string{
		" 0 | 8b1 [8](8)<8> 8r1\n", " 0 | 1  0  1  2  3\n", "1 [defence], 1 (neutral), 1 <attack>",
		"Commands: MOVE 1 0 0 1 0",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestAnalyzeSaysWhatItIsFor(t *testing.T) {
	printed := strings.TrimSpace(strings.TrimPrefix(succeed(t, "", "--version"), "scrapline "))
	for flags, want := range map[string]string{
		"":                       `"side":"blue","steps":{"chains":true,"spawns":true,"late":true}`,
		"--side red --no-spawns": `"side":"red","steps":{"chains":true,"spawns":false,"late":true}`,
		"--solver nearest":       `"side":"blue","steps":{"chains":false,"spawns":false,"late":false}`,
	} {
		want = fmt.Sprintf(`{"version":%q,%s,"width":16,`, printed, want)
		got := succeed(t, "", strings.Fields("analyze 25 --json "+flags)...)
		if printed == "" || !strings.HasPrefix(got, want) {
			t.Errorf("%q prints %.200s, want %s", flags, got, want)
		}
	}
}

func TestAnalyzeNamesTheBlocksThatItScores(t *testing.T) {
	if got := succeed(t, "8b 8b 8r3", "analyze", "-"); !strings.Contains(got, "not among the commands: (1, 0)\n") {
		t.Error(got)
	}
}

func TestArenaWarnsOfLinesTooLongForTheOfficialRunner(t *testing.T) {
	got := runWith(t.Context(), "", "arena", "random", "echo MESSAGE "+strings.Repeat("x", 10000), "--games", "1",
		"--timeout", "1m")
	if !strings.Contains(got.err, "warning: 1 of B's answers ran to over 10,000 bytes") {
		t.Errorf("got %+v", got)
	}
}

func TestAnalyzePassesItsFlagsOn(t *testing.T) {
	cases := map[string]core.AnalyzeSettings{
		"--no-chains":                  {NoChains: true},
		"--no-spawns --no-late":        {NoSpawns: true, NoLate: true},
		"--solver beam --beam-width 3": {Solver: "beam", Search: core.Search{Width: 3}},
		"--solver anneal --work 9000 --seed -4 --noise 3 --temperature 20.5": {
			Solver: "anneal", Search: core.Search{Work: 9000, Seed: -4, Noise: 3, Temperature: 20.5},
		},
	}
	for _, solver := range core.Solvers() {
		cases["--solver "+solver] = core.AnalyzeSettings{Solver: solver}
	}
	for flags, settings := range cases {
		settings.ChainGraph = true
		analysis, err := core.Analyze(core.Map(60, core.Wood), settings)
		if err != nil {
			t.Fatal(err)
		}
		want, _ := json.Marshal(analysis)
		got := runWith(t.Context(), core.BoardText(core.Map(60, core.Wood)), strings.Fields("analyze - --json "+flags)...)
		if !strings.HasSuffix(got.out, "},"+string(want[1:])+"\n") {
			t.Errorf("%s gives another analysis than %+v; %s", flags, settings, got.err)
		}
	}
}

func TestBotAnswersEachTurnAndRepeats(t *testing.T) {
	size, turn, _ := strings.Cut(core.ProtocolText(core.Map(25, core.Standard)), "\n")
	input := size + "\n" + turn + turn + turn
	got := succeed(t, input, "bot", "--effort", "1", "--seed", "-3")
	if strings.Count(got, "\n") != 3 || got != succeed(t, input, "bot", "--effort", "1", "--seed", "-3") {
		t.Fatalf("got %q", got)
	}
	for line := range strings.Lines(got) {
		if _, err := game.ParseCommands(line); err != nil {
			t.Error(err)
		}
	}
}

func TestArena(t *testing.T) {
	var result arena.Result
	dir := t.TempDir()
	err := json.Unmarshal([]byte(succeed(t, "", "arena", "random", "random", "--seeds", "-2..1", "--save", dir, "--json")),
		&result)
	if err != nil {
		t.Fatal(err)
	}
	if result.Games != 8 || result.Score != .5 {
		t.Errorf("got %+v", result)
	}
	got := succeed(t, "", "convert", filepath.Join(dir, "seed-2-red.json"))
	if got != succeed(t, "", "map", "--seed", "-2") {
		t.Errorf("the saved game opens with\n%s", got)
	}
	text := succeed(t, "", "arena", "exit 3", "random", "--games", "7", "--seed", "-1", "--timeout", "1m", "--sequential",
		"49,51")
	for _, want := range []string{
		"A won 0, drew 0, lost 7", "Forfeits: A 7, B 0", "seed -1, A as red, turn 1: A crashed (exit status 3)",
		"and 2 more", "undecided",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestAnInterruptedArenaPrintsItsResult(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	got := runWith(ctx, "", "arena", "random", "random")
	if got.status != exitInterrupted || !strings.Contains(got.out, "result so far") {
		t.Errorf("got %+v", got)
	}
}
