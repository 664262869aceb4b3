package notation

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/protocol"
	"github.com/scrapline/scrapline/core/internal/rules"
)

const (
	tinyOpening = "3;1;8 0;8 -1;8 1;1;0 0 1;1;2 0 1"
	tinyTurn    = "20 0 hi;20 0 ;2;0;1;0 0;1 0;1;0;500;0;;1 0;;9;500;800"
	// shortSavedGame is as the arena saves a game. Such files must always open.
	shortSavedGame = `{"scraplineGame": 1, "uinput": ["seed=25"], "agents": [{"index": 0, "name": "a"}, ` +
		`{"index": 1, "name": "b"}],
		"scores": {"0": 6, "1": -1}, "forfeits": {"1": "timed out"}, "outputs": {"0": ["WAIT", "MOVE 1 4 3 5 3"], ` +
		`"1": ["WAIT", ""]}}`
)

func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func viewsOnly(opening string, turns ...string) string {
	views := []string{"KEY_FRAME 0\n" + `{"global":{"graphics":` + asJSON(opening) + "}}"}
	for _, turn := range turns {
		views = append(views, "INTERMEDIATE_FRAME\n", "KEY_FRAME\n"+`{"graphics":`+asJSON(turn)+"}")
	}
	return asJSON(map[string]any{"views": views})
}

// edited returns a sample replay after a change to its JSON.
func edited(t *testing.T, name string, edit func(file map[string]any)) string {
	t.Helper()
	var file map[string]any
	if err := json.Unmarshal([]byte(sample(t, "replays/"+name+".json")), &file); err != nil {
		t.Fatal(err)
	}
	edit(file)
	return asJSON(file)
}

func without(keys ...string) func(map[string]any) {
	return func(file map[string]any) {
		maps.DeleteFunc(file, func(key string, _ any) bool { return slices.Contains(keys, key) })
	}
}

// wantPlayable checks that each turn's commands lead to the next position.
func wantPlayable(t *testing.T, doc document.Document) {
	t.Helper()
	for i, answers := range doc.Turns {
		turn, err := rules.Step(doc.Positions[i], answers.Commands[game.Blue], answers.Commands[game.Red])
		if err != nil || !reflect.DeepEqual(turn.Next, doc.Positions[i+1]) {
			t.Fatalf("the commands of turn %d do not play it: %v", i+1, err)
		}
	}
}

func TestReplaysGiveTheRecordedInput(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(fixture.Path("replays"), "*.stdin.txt.gz"))
	if len(paths) < 3 {
		t.Fatalf("found only %d recordings", len(paths))
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".stdin.txt.gz")
		recorded, _ := unpack([]byte(sample(t, "replays/"+filepath.Base(path))))
		want := string(recorded)
		doc := mustRead(t, sample(t, "replays/"+name+".json"))
		got := protocol.Write(doc.Positions[0])
		for _, pos := range doc.Positions[1:len(doc.Turns)] {
			got += withoutFirstLine(protocol.Write(pos))
		}
		if got != want || len(doc.Warnings) > 0 || doc.Scores == nil || doc.Default != 1 {
			t.Errorf("%s: the input differs, or the warnings are %v and the scores %v", name, doc.Warnings, doc.Scores)
		}
		wantPositions(t, want, document.FormProtocol, doc.Positions[:len(doc.Turns)]...)
		wantPlayable(t, doc)
	}
}

func TestReplayDetails(t *testing.T) {
	for name, want := range map[string]string{
		"site-shape": "[2784839311871604678] [Bot A Bot B] 64 &[67 72] countdown [P0 | M86 | O86 🦊]",
		"site-shape-no-views": "[4206230106354119567] [Bot A Bot B] 84 &[142 17] countdown [🦊 P0 | " +
			"M107 | O107]",
		"local-runner-disqualified":           `[-8049619562529677000] [A B] 6 &[19 -1] forfeit [turn 1 "a|b" turn 1 "a|b"]`,
		"local-runner-move-into-new-recycler": "[1567014237252874200] [A B] 2 &[-1 -1] forfeit [ ]",
	} {
		doc := mustRead(t, sample(t, "replays/"+name+".json"))
		got := fmt.Sprintf("%v %v %d %v %s %v", doc.Seeds, doc.Names, len(doc.Turns), doc.Scores, doc.Ending,
			doc.Turns[0].Messages)
		if got != want || len(doc.Warnings) > 0 {
			t.Errorf("%s:\ngot  %s %v\nwant %s", name, got, doc.Warnings, want)
		}
	}
	doc := mustRead(t, sample(t, "replays/local-runner-disqualified.json"))
	if got := doc.Turns[5].Commands[game.Red]; got != "WAIT;;WAIT" {
		t.Errorf("Red's last line is %q", got)
	}
}

func TestTheRefereesDemo(t *testing.T) {
	data, err := os.ReadFile(fixture.Path("players/referee_demo_replay.json"))
	if err != nil {
		t.Skip("players' files are not part of the project")
	}
	doc := mustRead(t, string(data))
	if doc.Scores == nil || *doc.Scores != [2]int{14, 26} || len(doc.Warnings) > 0 {
		t.Errorf("got %v with warnings %v", doc.Scores, doc.Warnings)
	}
	wantPlayable(t, doc)
}

func TestAReplayNeedsOnlyItsViewsOrItsSeedAndCommands(t *testing.T) {
	for _, name := range []string{"local-runner-small", "local-runner-disqualified",
		"local-runner-move-into-new-recycler"} {
		whole := sample(t, "replays/"+name+".json")
		want := mustRead(t, whole)
		for variant, text := range map[string]string{
			"views":     edited(t, name, without("outputs", "uinput", "scores", "agents")),
			"commands":  edited(t, name, without("views")),
			"no scores": edited(t, name, without("views", "scores")),
			"parameters": edited(t, name, func(file map[string]any) {
				without("views", "uinput")(file)
				file["gameParameters"] = map[string]any{"seed": want.Seeds[0]}
			}),
			"wrapped":      `{"success": {"gameResult": ` + whole + `}}`,
			"beside true":  `{"success": true, "gameResult": ` + whole + `}`,
			"in a post":    "My {worst} game:\n```json\n" + whole + "\n```\n",
			"quoted":       asJSON(whole),
			"utf-16":       encodings["utf-16"](whole),
			"text indexes": replaced(`"index":0`, `"index":"0"`, `"index":1`, `"index":1.0`)(edited(t, name, without())),
		} {
			t.Run(name+"/"+variant, func(t *testing.T) {
				wantPositions(t, text, document.FormReplay, want.Positions...)
				doc := mustRead(t, text)
				if *doc.Scores != *want.Scores || doc.Ending != want.Ending {
					t.Errorf("it ends %v by %s", doc.Scores, doc.Ending)
				}
				wantPlayable(t, doc)
			})
		}
	}
}

func TestATimeoutEndsAReplay(t *testing.T) {
	for text, want := range map[string][2]int{
		shortSavedGame: {6, -1},
		replaced(`"0": 6`, `"0": -1`, `"MOVE 1 4 3 5 3"`, "null")(shortSavedGame): {-1, -1},
		replaced(`""]`, `"MOVE 1 11 4 10 4"]`)(shortSavedGame):                    {6, -1},
	} {
		doc := mustRead(t, text)
		if len(doc.Turns) != 2 || doc.Ending != game.EndForfeit || *doc.Scores != want ||
			doc.Turns[1].Commands[game.Red] != "" {
			t.Errorf("got %v, ending %v by %s, from %s", doc.Turns, doc.Scores, doc.Ending, text)
		}
	}
}

func TestAWoodReplayFindsItsMap(t *testing.T) {
	const seed = 2784839311871604678
	wood := mapgen.Generate(seed, true)
	at := slices.IndexFunc(wood.Tiles, func(tile game.Tile) bool { return tile.Owner == game.Red })
	text := fmt.Sprintf(`{"refereeInput": "seed=%d", "frames": [{"agentId": 71, "stdout": "WAIT"}, {"agentId": `+
		`70, "stdout": "SPAWN 1 %d %d"}],
		"agents": [{"index": 1, "agentId": 70, "arenaboss": {"nickname": "Boss"}}, {"index": 0, "agentId": 71}]}`, seed,
		at%wood.Width, at/wood.Width)
	doc := mustRead(t, text)
	if !reflect.DeepEqual(doc.Positions[0], wood) || doc.Names[game.Red] != "Boss" ||
		codes(doc.Warnings) != "replayUnfinished@0" {
		t.Errorf("got a map %d wide, names %q and warnings %v", doc.Positions[0].Width, doc.Names, doc.Warnings)
	}
}

func TestViewsOutrankCommands(t *testing.T) {
	text := strings.Replace(viewsOnly(tinyOpening, tinyTurn), "{", `{"outputs": {"0": ["WAIT"], "1": ["WAIT"]},`, 1)
	doc := mustRead(t, text)
	want := document.Answers{Commands: [2]string{"MOVE 1 0 0 1 0", "WAIT"}, Messages: [2]string{"hi", ""}}
	if doc.Turns[0] != want || codes(doc.Warnings) != "commandsDiffer@0 replayUnfinished@0" || doc.Scores != nil {
		t.Errorf("got %v with warnings %v", doc.Turns, doc.Warnings)
	}
}

func TestReplayRefusals(t *testing.T) {
	small := sample(t, "replays/local-runner-small.json")
	wantRefusals(t, map[string]refusal{
		"cut short":  {"\n" + small[:len(small)/2], "replayCutShort line 2"},
		"cut early":  {small[:30], "replayCutShort line 1"},
		"bad JSON":   {"{\"views\": [\n\"a\" \"b\"]}", "badJSON line 2"},
		"wrong kind": {`{"views": 3}`, "replayField the replay's “views”"},
		"nothing":    {`{"frames": [], "refereeInput": "seed=1"}`, "replayEmpty"},
		"newer":      {strings.Replace(shortSavedGame, `Game": 1`, `Game": 3`, 1), "replayVersion"},
		"other game": {`{"views": ["0\n{\"global\": {\"entitymodule\": {}}}"]}`, "otherGame"},
		"wide":       {viewsOnly("2000000;2000000"), "sizeLimit"},
		"robots":     {viewsOnly(strings.Replace(tinyOpening, "2 0 1", "2 0 10000", 1)), "robotsLimit"},
		"bad view":   {viewsOnly(tinyOpening, tinyTurn[:30]), "badView the view of turn 1"},
		"off board":  {viewsOnly(tinyOpening, strings.Replace(tinyTurn, ";;1 0", ";;7 0", 1)), "badView"},
		"lost frame": {edited(t, "local-runner-small", func(file map[string]any) {
			file["views"] = slices.Delete(file["views"].([]any), 5, 7)
		}), "replayDiffers turn 3"},
		"one side": {edited(t, "local-runner-small", func(file map[string]any) {
			delete(file, "views")
			delete(file["outputs"].(map[string]any), "1")
		}), "replayNoLine"},
		"rounded seed": {
			strings.Replace(sample(t, "replays/site-shape-no-views.json"), "119567", "119700", 1), "replayOverruns",
		},
		"other score": {
			strings.Replace(shortSavedGame, `"0": 6`, `"0": 9`, 1),
			"scoresDiffer the replay states a score of 9 to -1, but its turns give 6 to -1",
		},
	})
}

// longestReplay plays 200 turns on the largest board, in which both sides spawn and every stack moves.
func longestReplay(b *testing.B) []byte {
	pos := mustRead(b, strings.Repeat("8b2 8b2"+strings.Repeat(" 8", 20)+" 8r2 8r2\n", game.MaxHeight)).Positions[0]
	opening, robots := "24;12", [2]string{}
	for i := range pos.Tiles {
		x, y := i/pos.Height, i%pos.Height
		opening += fmt.Sprintf(";%d %d", pos.At(x, y).Scrap, int(pos.At(x, y).Owner))
		if tile := pos.At(x, y); tile.Robots > 0 {
			robots[tile.Owner] += fmt.Sprintf(";%d %d %d", x, y, tile.Robots)
		}
	}
	var views []string
	outputs := map[string][]string{}
	for pos.Turn <= game.LastTurn {
		lines := [2]string{"WAIT", "WAIT"}
		for i, tile := range pos.Tiles {
			if x, y := i%pos.Width, i/pos.Width; tile.Robots > 0 {
				lines[tile.Owner] += fmt.Sprintf(";SPAWN 1 %d %d;MOVE 1 %[1]d %d %d %d", x, y, (i*7+pos.Turn*5)%pos.Width,
					(i+pos.Turn)%pos.Height)
			}
		}
		turn, err := rules.Step(pos, lines[0], lines[1])
		if err != nil {
			b.Fatal(err)
		}
		view := fmt.Sprintf("%d 0 ;%d 0 ;%d", turn.Next.Matter[0], turn.Next.Matter[1], len(turn.Events))
		for _, e := range turn.Events {
			kind := map[game.EventKind]int{game.Spawned: eventSpawn, game.Moved: eventMove, game.Fought: 4}[e.Kind]
			view += fmt.Sprintf(";%d;%d;%d %d;%d %d;%d;600;1100", int(e.Side), e.Count, e.X, e.Y, e.ToX, e.ToY, kind)
		}
		for side, line := range lines {
			outputs[strconv.Itoa(side)] = append(outputs[strconv.Itoa(side)], line)
		}
		views, pos = append(views, view), turn.Next
	}
	text := viewsOnly(opening+";24"+robots[0]+";24"+robots[1], views...)
	return []byte(`{"outputs":` + asJSON(outputs) + "," + text[1:])
}

func BenchmarkReadReplay(b *testing.B) {
	data := longestReplay(b)
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if doc, err := Read(data); err != nil || len(doc.Turns) != game.LastTurn || len(doc.Warnings) > 0 {
			b.Fatal(len(doc.Turns), doc.Warnings, err)
		}
	}
}

// BenchmarkReadSavedGame has no views, so every move takes a search for its path.
func BenchmarkReadSavedGame(b *testing.B) {
	data := []byte(sample(b, "replays/site-shape-no-views.json"))
	for b.Loop() {
		if _, err := Read(data); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAReplaysAddressIsAnsweredWithTheBookmarklet(t *testing.T) {
	const want = "replayAddress this is the address of CodinGame's replay 690123456,"
	wantRefusals(t, map[string]refusal{
		"whole":      {"https://www.codingame.com/replay/690123456", want},
		"bare":       {"codingame.com/replay/690123456\n", want},
		"shared":     {"https://www.codingame.com/share-replay/690123456?f=12", want},
		"in prose":   {"I lost 25 to 21, see www.CodinGame.com/replay/690123456.\nWhy, on turn 10?", want},
		"numbered":   {"1. https://www.codingame.com/replay/690123456", want},
		"a comment":  {"# https://www.codingame.com/replay/690123456", want},
		"Markdown":   {"[my game](https://www.codingame.com/replay/690123456)", want},
		"a web page": {`<a href="https://www.codingame.com/replay/690123456">my game</a>`, want},
	})
	if doc := mustRead(t, "From codingame.com/replay/690123456\n8b1 8 8r1"); doc.Form != document.FormBoard {
		t.Errorf("a board under an address is read as %s", doc.Form)
	}
}
