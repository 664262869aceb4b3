//go:build unix

package arena

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const contestBot = "../../testdata/bots/contest-bot-in-arena.js"

func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(err)
	}
}

func TestContestFilesPlayAsTheyAre(t *testing.T) {
	python := filepath.Join(t.TempDir(), "my bot.py")
	source := "w, h = map(int, input().split())\nwhile True:\n  for _ in range(w * h + 1): input()\n  print('WAIT')\n"
	if err := os.WriteFile(python, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	for program, file := range map[string]string{"node": contestBot, "python3": python} {
		t.Run(program, func(t *testing.T) {
			need(t, program)
			if result := mustRun(t, patient(file)); result.Draws != 2 || result.Forfeits != [2]int{} {
				t.Errorf("got %+v", result)
			}
		})
	}
}

func TestACommandThatLacksReadlineIsToldSo(t *testing.T) {
	need(t, "node")
	result := mustRun(t, patient("node "+contestBot))
	if len(result.Faults) != 2 || !strings.Contains(result.Faults[0].Detail, "give the arena the .js file alone") {
		t.Errorf("got %+v", result.Faults)
	}
}

func TestALogOf8kBATurnFillsThePipeOnTurn17(t *testing.T) {
	turns := slices.Repeat([]int{8192}, 17)
	if fillsPipe(turns[:16]) || !fillsPipe(turns) || fillsPipe(slices.Repeat([]int{logRead}, 200)) {
		t.Error("the pipe fills on another turn")
	}
}

func TestGamesOverTheContestsLimitsAreCounted(t *testing.T) {
	for command, longLogs := range map[string]int{
		"head -c 8192 /dev/zero >&2; echo WAIT": 2,
		"sleep 0.06; echo WAIT":                 0,
	} {
		result := mustRun(t, patient(answering(command)))
		if result.OverLimits[1] != 2 || result.LongLogs != [2]int{0, longLogs} || result.Forfeits != [2]int{} {
			t.Errorf("%s gives %+v", command, result)
		}
	}
}
