//go:build unix

package arena

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// answering is a bot in shell that runs a command on each turn.
func answering(command string) string {
	return `read w h; while read matter; do i=0; while [ $i -lt $((w*h)) ]; do read tile; i=$((i+1)); done; ` +
		command + `; done`
}

// patient gives players that should answer all the time that a busy machine needs.
func patient(b string) Settings {
	return Settings{Players: [2]string{answering("echo WAIT"), b}, Games: 2, Seed: 25, Timeout: time.Minute}
}

func TestCommandsPlayWholeGames(t *testing.T) {
	program := filepath.Join(t.TempDir(), "my bot")
	script := "#!/bin/sh\n" + answering(`head -c 100000 /dev/zero >&2; printf 'BUILD 99 99;WAIT\r\n'`)
	if err := os.WriteFile(program, []byte(script), 0o777); err != nil {
		t.Fatal(err)
	}
	result := mustRun(t, patient(program))
	if result.Draws != 2 || result.Forfeits != [2]int{} || result.LaterTurns[1].Turns != 2*19 ||
		result.Skipped[1]["offBoard"] != 2*20 {
		t.Errorf("got %+v", result)
	}
}

func TestAFailingCommandForfeits(t *testing.T) {
	for _, c := range []struct {
		command string
		cause   Cause
		detail  string
	}{
		{"echo oh no >&2; exit 3", Crash, `crashed (exit status 3); its standard error ends "oh no"`},
		{"kill -SEGV $$", Crash, "segmentation fault"},
		{answering("echo WAIT; exit"), Crash, "exited before the game was over"},
		{"sleep 60 & exit 1", Crash, "exit status 1"},
		{"exec >&-; sleep 60", Crash, "closed its output"},
		{"printf 'MOVE 1 2'; echo 'KeyError: 7' >&2; exit 1", Crash,
			`(exit status 1) in the middle of the line "MOVE 1 2"; its standard error ends "KeyError: 7"`},
		{"printf WAIT; exit 2", Crash, `(exit status 2) in the middle of the line "WAIT"`},
		{"echo MOVE 1; echo 'KeyError: 8' >&2; exit 1", BadCommand,
			`, and crashed (exit status 1); its standard error ends "KeyError: 8"`},
		{"printf WAIT; sleep 60", Timeout, "no whole line within 100ms"},
		{"yes WAIT | cat", Flood, "lines that no turn asked for"},
		{"cat /dev/zero", Flood, "more than 1 MB"},
		{answering("echo move 1 2 3 4 5"), BadCommand, `"move 1 2 3 4 5" is not a command`},
		{answering("echo"), BadCommand, `"" is not a command`},
	} {
		t.Run(c.detail, func(t *testing.T) {
			settings := patient(c.command)
			settings.Players[0], settings.SaveDir = "random", t.TempDir()
			if c.cause == Timeout {
				settings.FirstTimeout = 100 * time.Millisecond
			}
			result := mustRun(t, settings)
			if result.Wins != 2 || result.Forfeits != [2]int{0, 2} {
				t.Fatalf("got %+v", result)
			}
			for _, f := range result.Faults {
				if f.Player != "B" || f.Cause != c.cause || !strings.Contains(f.Detail, c.detail) {
					t.Errorf("got %+v", f)
				}
				wantSaved(t, f.Game, settings.Players)
			}
		})
	}
}

func TestAJavaCrashNamesItsException(t *testing.T) {
	if _, err := exec.LookPath("javac"); err != nil {
		t.Skip("running Java's source needs a JDK")
	}
	settings := Settings{
		Players: [2]string{"java ../../testdata/faults/JavaCrashLosesItsCause.java", "nearest"}, Games: 1,
		Timeout: time.Minute,
	}
	faults := mustRun(t, settings).Faults
	if len(faults) != 1 ||
		!strings.Contains(faults[0].Detail, "ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 2") {
		t.Errorf("got %+v", faults)
	}
}

func TestLinesTooLongForTheOfficialRunnerAreCounted(t *testing.T) {
	message := func(bytes int) string {
		return answering("echo MESSAGE " + strings.Repeat("x", bytes-len("MESSAGE \n")))
	}
	result := mustRun(t, Settings{
		Players: [2]string{message(10000), message(10001)}, Games: 1, Seed: 25, Timeout: time.Minute,
	})
	if result.LongLines != [2]int{0, 20} || result.Forfeits != [2]int{} {
		t.Errorf("got %+v", result)
	}
}

// TestAFailedSaveLeavesNoFile runs itself again with files limited to 512 bytes, which acts as a full disk does.
func TestAFailedSaveLeavesNoFile(t *testing.T) {
	if dir := os.Getenv("SCRAPLINE_TEST_SAVE"); dir != "" {
		result, err := Run(t.Context(), Settings{Players: [2]string{"nearest", "random"}, Games: 1, SaveDir: dir})
		fmt.Println(result.Games, err)
		return
	}
	dir := t.TempDir()
	again := exec.CommandContext(t.Context(), "/bin/sh", "-c", `ulimit -f 1; exec "$0" -test.run "^$1$"`, os.Args[0],
		t.Name())
	again.Env = append(os.Environ(), "SCRAPLINE_TEST_SAVE="+dir)
	out, _ := again.CombinedOutput()
	left, err := os.ReadDir(dir)
	if err != nil || len(left) > 0 || !strings.Contains(string(out), "1 cannot save a game") {
		t.Errorf("left %v, %v, and said %s", left, err, out)
	}
}

func TestBothCanForfeit(t *testing.T) {
	settings := Settings{Players: [2]string{"exit 1", "exit 2"}, Games: 1, SaveDir: t.TempDir(), Timeout: time.Minute}
	result := mustRun(t, settings)
	if result.Draws != 1 || result.Forfeits != [2]int{1, 1} {
		t.Fatalf("got %+v", result)
	}
	wantSaved(t, result.Faults[0].Game, settings.Players)
}

// TestNoProcessIsLeftBehind has a player start a child that holds a pipe open for as long as it lives.
func TestNoProcessIsLeftBehind(t *testing.T) {
	cases := map[string]string{"at the end": answering("echo WAIT"), "after a crash": "exit 1", "when interrupted": "wait"}
	if runtime.GOOS == "linux" {
		cases["in a group of its own"] = "timeout 60 sleep 60 & " + answering("echo WAIT")
	}
	for name, then := range cases {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "alive")
			if err := syscall.Mkfifo(path, 0o666); err != nil {
				t.Fatal(err)
			}
			settings := patient(`trap '' INT TERM HUP; exec 3>'` + path + `'; sleep 60 & ` + then)
			settings.Games = 1
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			done := make(chan error, 1)
			go func() {
				_, err := Run(ctx, settings)
				done <- err
			}()
			alive, err := os.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			defer alive.Close()
			if then == "wait" {
				interrupt()
			}
			if err := <-done; err != nil {
				t.Fatal(err)
			}
			closed := make(chan struct{})
			go func() {
				_, _ = io.ReadAll(alive)
				close(closed)
			}()
			select {
			case <-closed:
			case <-time.After(30 * time.Second):
				t.Error("the child still runs")
			}
		})
	}
}
