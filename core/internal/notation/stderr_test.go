package notation

import (
	"slices"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core/internal/notation/replay"
)

func TestStoredGamesKeepTheirStderrAndTheirStart(t *testing.T) {
	crashed := mustRead(t, sample(t, "stored/arena-game-v1.stderr.json"))
	if want := [][2]string{{"thinking\n", ""}, {"KeyError: 7\n", ""}}; !slices.Equal(crashed.Stderr, want) {
		t.Errorf("got %q", crashed.Stderr)
	}
	late := mustRead(t, sample(t, "stored/arena-game-v2.json"))
	if start := late.Positions[0]; start.Turn != 195 || start.Width != 7 || late.Ending != "lastTurn" ||
		len(late.Warnings) > 0 ||
		len(late.Stderr) != 6 || !strings.HasPrefix(late.Stderr[0][0], "@grid me 0 1 2 3 4 5 6 0 1 -") {
		t.Errorf("got %+v", late)
	}
	damaged := strings.Replace(sample(t, "stored/arena-game-v2.json"), "8b1", "8q1", 1)
	if _, fault := read([]byte(damaged)); fault == nil || fault.Args["field"] != "start" {
		t.Errorf("a damaged start gives %v", fault)
	}
}

func TestStderrIsReadFromEveryShapeOfReplay(t *testing.T) {
	long := strings.Repeat("é", replay.MaxStderr)
	want := [][2]string{{"", "one"}, {long[:replay.MaxStderr] + "\n[the rest is left out]", ""}}
	for shape, text := range map[string]string{
		"site": `{"refereeInput": "seed=25", "frames": [{"agentId": -1}, {"agentId": 0, "stdout": "WAIT\n", "stderr": 5},
			{"agentId": 1, "stdout": "WAIT\n", "stderr": "\u001b[32mone"}, {"agentId": 0, "stdout": "WAIT\n", "stderr": "` +
			long + `"},
			{"agentId": 1, "stdout": "WAIT\n"}]}`,
		"local runner": `{"uinput": ["seed=25"], "errors": {"0": [null, null, null, "` + long +
			`"], "1": [null, null, "one", null, null]},
			"outputs": {"0": [null, "WAIT\n", null, "WAIT\n", null], "1": [null, null, "WAIT\n", null, "WAIT\n"]}}`,
	} {
		if got := mustRead(t, text).Stderr; !slices.Equal(got, want) {
			t.Errorf("%s: got %.40q", shape, got)
		}
	}
}
