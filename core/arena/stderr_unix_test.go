//go:build unix

package arena

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

func mustOpen(t *testing.T, path ...string) core.Document {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	doc, err := core.Read(data)
	if err != nil || len(doc.Warnings) > 0 {
		t.Fatal(err, doc.Warnings)
	}
	return doc
}

// logsOf plays a command as Red, and returns what its saved game has of its standard error.
func logsOf(t *testing.T, command string) (logs []string) {
	t.Helper()
	settings := patient(command)
	settings.Games, settings.SaveDir = 1, t.TempDir()
	mustRun(t, settings)
	for _, pair := range mustOpen(t, settings.SaveDir, "seed25-blue.json").Stderr {
		if logs = append(logs, pair[game.Red]); pair[game.Blue] != "" {
			t.Errorf("Blue logs nothing, but has %q", pair[game.Blue])
		}
	}
	return logs
}

func TestEachTurnKeepsItsOwnStderr(t *testing.T) {
	logs := logsOf(t, "echo hello >&2; "+
		answering(`n=$((n+1)); printf 'turn %d' $n >&2; [ $n = 19 ] && echo ' fails' >&2 && exit 1; echo WAIT`))
	want := []string{"hello\nturn 1"}
	for turn := 2; turn <= 18; turn++ {
		want = append(want, fmt.Sprint("turn ", turn))
	}
	if want = append(want, "turn 19 fails\n"); !slices.Equal(logs, want) {
		t.Errorf("got %q", logs)
	}
}

func TestALongStderrKeepsWholeLinesOfBothEnds(t *testing.T) {
	for _, log := range logsOf(t, answering(`seq 100000 199999 >&2; echo WAIT`)) {
		head, rest, _ := strings.Cut(log, "\n[")
		count, tail, _ := strings.Cut(rest, " bytes are left out]\n")
		leftOut, _ := strconv.Atoi(count)
		if !strings.HasPrefix(head, "100000\n") || !strings.HasSuffix(tail, "\n199999\n") || len(head)%7 != 6 ||
			len(tail)%7 != 0 ||
			len(head) > keptHead || len(tail) > keptTail || len(head)+leftOut+len(tail) != 700000 {
			t.Fatalf("%d bytes, %q left out, and %d more", len(head), count, len(tail))
		}
	}
}

func TestStderrIsOnlyEverText(t *testing.T) {
	const lookalikes = `<svg data-scrapline="x"> {"scraplineStudy": 1, "frames": []} #v=9&board=abc // 日本語`
	logs := logsOf(t, answering(`printf '\033[1;31mred\033[0m\0\377\r\n%s' '`+lookalikes+`' >&2; echo WAIT`))
	if logs[0] != "red\ufffd\n"+lookalikes {
		t.Errorf("got %q", logs[0])
	}
}

func TestGamesStartFromAPosition(t *testing.T) {
	doc, err := core.Read([]byte("matter 0 30\nturn 195\ncountdown 9\n8b1 8b 8b . 8r1"))
	if err != nil {
		t.Fatal(err)
	}
	settings := patient(answering("echo WAIT"))
	settings.From, settings.SaveDir = &doc.Positions[0], t.TempDir()
	result := mustRun(t, settings)
	want := (Start{Turn: 195, AsBlue: [3]int{1, 0, 0}, AsRed: [3]int{0, 0, 1}})
	if *result.From != want || result.WorstLosses[0].Turns != 200 {
		t.Errorf("got %+v from %+v", result, result.From)
	}
	saved := mustOpen(t, settings.SaveDir, "seed25-red-from195.json")
	if !reflect.DeepEqual(saved.Positions[0], *settings.From) || len(saved.Turns) != 6 || *saved.Scores != [2]int{3, 1} ||
		saved.Stderr != nil {
		t.Errorf("got %+v", saved)
	}
}

func TestTheExampleBotsBeatRandomAndDrawTrueDistances(t *testing.T) {
	for _, bot := range []string{"node ../../examples/bot.js", "python3 ../../examples/bot.py"} {
		if _, err := exec.LookPath(strings.Fields(bot)[0]); err != nil {
			t.Skip(err)
		}
		settings := Settings{
			Players: [2]string{bot, "random"}, Games: 2, Seed: 25, Timeout: time.Minute, SaveDir: t.TempDir(),
		}
		if result := mustRun(t, settings); result.Wins != 2 || result.Forfeits != [2]int{} || len(result.Skipped[0]) > 0 {
			t.Fatalf("%s: %+v", bot, result)
		}
		doc := mustOpen(t, settings.SaveDir, "seed25-red.json")
		if log := doc.Stderr[0][game.Red]; !strings.Contains(log, "\n@arrow 11,4 ") || !strings.Contains(log, "\n@label ") {
			t.Errorf("%s draws %s", bot, log)
		}
		for turn, logs := range doc.Stderr {
			analysis, err := core.Analyze(doc.Positions[turn], core.AnalyzeSettings{Side: game.Red, Solver: "nearest"})
			want := fmt.Sprintf("@grid me %v\n@grid foe %v\n", analysis.Me, analysis.Foe)
			want = strings.NewReplacer("[", "", "]", "", "-1", "-").Replace(want)
			if err != nil || !strings.HasPrefix(logs[game.Red], want) {
				t.Fatalf("%s on turn %d draws\n%swant\n%s%v", bot, turn+1, logs[game.Red], want, err)
			}
		}
	}
}
