package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestArenaStartsFromATurnAndSavesGamesThatOpen(t *testing.T) {
	dir, from := t.TempDir(), sample("stored/arena-game-v2.json")
	match := runWith(t.Context(), "", "arena", "nearest", "random", "--from", from, "--turn", "197", "--games", "2",
		"--save", dir)
	if match.status != 0 || !strings.Contains(match.out, "From:     turn 197 (as blue A won") {
		t.Fatalf("%+v", match)
	}
	want := succeed(t, "", "convert", from, "--turn", "197", "--format", "board")
	if got := succeed(t, "", "convert", filepath.Join(dir, "seed1-red-from197.json"), "--format", "board"); got != want {
		t.Errorf("the saved game starts from\n%swant\n%s", got, want)
	}
	for want, flags := range map[string][]string{
		"--from FILE, which is missing": {"--turn", "3"},
		"the range is 195 to 201":       {"--from", from, "--turn", "3"},
		"the game is over by turn 201":  {"--from", from, "--turn", "201"},
		"turn 300, and the last is 200": {"--from", "-"},
	} {
		got := runWith(t.Context(), "turn 300\n8b1 8r1", append([]string{"arena", "nearest", "random"}, flags...)...)
		if got.status != exitError || !strings.Contains(got.err, want) {
			t.Errorf("%q gives %+v, want %q", flags, got, want)
		}
	}
}
