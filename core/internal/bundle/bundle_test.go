package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

func mustLoad(t *testing.T, command string) *program {
	t.Helper()
	p, err := load(command)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

// build compiles one file, with no other module in reach, in the contest's language version. CONTEST_GO may name
// the go command of that very version.
func build(t *testing.T, source string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"main.go": source, "go.mod": fmt.Sprintf("module contest\n\ngo 1.%d\n", contestMinor),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command(cmp.Or(os.Getenv("CONTEST_GO"), "go"), "build", "-o", "bundle.exe", ".")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOROOT=", "GOFLAGS=", "GOWORK=off")
	output(t, cmd)
	return filepath.Join(dir, "bundle.exe")
}

func TestBundleBehavesAsItsPackagesDo(t *testing.T) {
	want := output(t, exec.Command("go", "run", "./testdata/sample"))
	p := mustLoad(t, "./testdata/sample")
	limit := contestLimit
	for level := shortenNothing; level <= shortenAll; level++ {
		source, shortened, err := p.bundle(limit)
		if err != nil || shortened != level {
			t.Fatalf("under %d characters: got %v, %v; want %v", limit, shortened, err, level)
		}
		if got := output(t, exec.Command(build(t, source))); got != want {
			t.Errorf("with %v it prints\n%s\nwant\n%s", level, got, want)
		}
		for _, dropped := range []string{"unused", "comment"} {
			if strings.Contains(source, dropped) {
				t.Errorf("with %v it keeps %q", level, dropped)
			}
		}
		limit = len(source)
	}
	if _, _, err := p.bundle(limit); err == nil || !strings.Contains(err.Error(), "must be under") {
		t.Errorf("a file that cannot fit gives %v", err)
	}
}

func TestNewerSyntaxIsRefused(t *testing.T) {
	_, _, err := mustLoad(t, "./testdata/newsyntax").bundle(contestLimit)
	if err == nil || !strings.Contains(err.Error(), "go1.22") || !strings.Contains(err.Error(), "range 3") {
		t.Errorf("got %v", err)
	}
}

func TestNewerLibraryIsRefused(t *testing.T) {
	p := mustLoad(t, "./testdata/newlibrary")
	if _, err := os.Stat(filepath.Join(p.goroot, "api")); err != nil {
		t.Skip("this Go came without its lists of what each version added")
	}
	_, _, err := p.bundle(contestLimit)
	got := fmt.Sprint(err)
	if !strings.Contains(got, "strings.CutPrefix needs Go 1.20") ||
		!strings.Contains(got, "time.Time.Compare needs Go 1.20") ||
		strings.Contains(got, "Seed") {
		t.Errorf("got %v", err)
	}
}

// playedGame returns all that Blue reads in a game of the bot against itself.
func playedGame(t *testing.T, seed int64, league core.League) (input string, turns int) {
	t.Helper()
	bot, err := core.NewBot(core.BotSettings{Effort: 1})
	if err != nil {
		t.Fatal(err)
	}
	for turn := (game.Turn{Next: core.Map(seed, league)}); turn.Ending == ""; turns++ {
		text := core.ProtocolText(turn.Next)
		if turns > 0 {
			_, text, _ = strings.Cut(text, "\n")
		}
		input += text
		blue, blueErr := bot.Play(turn.Next, game.Blue)
		red, redErr := bot.Play(turn.Next, game.Red)
		turn, err = core.Step(turn.Next, blue.Commands, red.Commands)
		if err := cmp.Or(blueErr, redErr, err); err != nil {
			t.Fatal(err)
		}
	}
	return input, turns
}

func TestSubmissionPlaysAsTheBotCommandDoes(t *testing.T) {
	const effort = "3"
	dir := t.TempDir()
	path, scrapline := filepath.Join(dir, "dist", "submission.go"), filepath.Join(dir, "scrapline.exe")
	if err := write(path); err != nil {
		t.Fatal(err)
	}
	written, err := os.ReadFile(path)
	if err != nil || len(written) >= 100000 {
		t.Fatalf("%d bytes, %v", len(written), err)
	}
	output(t, exec.Command("go", "build", "-o", scrapline, "github.com/scrapline/scrapline/cmd/scrapline"))
	// The shortest form is tried too, so that it is known to work before the bot grows into it.
	p := mustLoad(t, entry)
	submissions := []string{build(t, string(written)), build(t, p.emit(p.reachable(), shortenAll))}
	for seed, league := range map[int64]core.League{25: core.Standard, -5: core.Wood} {
		input, turns := playedGame(t, seed, league)
		answers := func(cmd *exec.Cmd) []string {
			cmd.Stdin, cmd.Env = strings.NewReader(input), append(os.Environ(), "SCRAPLINE_EFFORT="+effort)
			return strings.Split(strings.TrimSpace(output(t, cmd)), "\n")
		}
		want := answers(exec.Command(scrapline, "bot", "--effort", effort))
		for _, submission := range submissions {
			got := answers(exec.Command(submission))
			if len(got) != turns || len(want) != turns {
				t.Fatalf("seed %d: %d and %d answers to %d turns", seed, len(got), len(want), turns)
			}
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("seed %d, turn %d: the submission plays\n%s\nand the bot\n%s", seed, i+1, got[i], want[i])
				}
			}
		}
	}
}
