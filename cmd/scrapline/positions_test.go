package main

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
)

func TestABoardAnswersToItsOwnTurn(t *testing.T) {
	const board = "matter 10 10\nturn 57\n8b 8r\n"
	for _, input := range []string{board, succeed(t, board, "convert", "-", "--format", "link")} {
		for _, turn := range []string{"57", "1"} {
			if got := succeed(t, input, "convert", "-", "--turn", turn, "--format", "board"); got != board {
				t.Errorf("turn %s of %q is %q", turn, input, got)
			}
		}
		got := runWith(t.Context(), input, "convert", "-", "--turn", "56")
		if !strings.Contains(got.err, "no turn 56; the range is 57 to 57") {
			t.Errorf("%+v", got)
		}
	}
}

func TestALinksGameIsReadWhole(t *testing.T) {
	link, saved := sample("stored/game-link-v1.txt"), sample("stored/study-v1.json")
	for _, args := range [][]string{
		{"convert"}, {"convert", "--turn", "1"}, {"convert", "--turn", "2"}, {"step", "--turn", "2"},
	} {
		got := succeed(t, "", append(args, link, "--format", "board")...)
		if want := runWith(t.Context(), "", append(args, saved, "--format", "board")...).out; got != want {
			t.Errorf("%v gives\n%swhere the game's study gives\n%s", args, got, want)
		}
	}
}

func TestAGzippedStudyOpens(t *testing.T) {
	var packed bytes.Buffer
	archive := gzip.NewWriter(&packed)
	_, _ = archive.Write([]byte(study))
	_ = archive.Close()
	got := succeed(t, packed.String(), "convert", "-", "--turn", "7", "--format", "board")
	if got != "matter 10 10\nturn 7\n8b1 6r\n" {
		t.Errorf("got %q", got)
	}
}

func TestStepPrintsNothingThatCannotBeRead(t *testing.T) {
	for board, cause := range map[string]string{
		"matter 999999 0\n8b 8r": "the matter is 1000009; the limit is 0 to 999999",
		"matter 10 0\n8b9999 8r": "10000 robots",
		"turn 999\n8b 8r":        "the turn is 1000",
	} {
		for _, format := range []string{"board", "link"} {
			blue := map[bool]string{true: "SPAWN 1 0 0", false: "WAIT"}[strings.Contains(cause, "robots")]
			got := runWith(t.Context(), board, "step", "-", "--blue", blue, "--format", format)
			if got.status != exitError || got.out != "" || !strings.Contains(got.err, cause) {
				t.Errorf("%q as %s: %+v", board, format, got)
			}
		}
	}
}

func TestAGameOpensWhosePlayerHadAnOptionThatIsGone(t *testing.T) {
	report := succeed(t, "", "review", sample("stored/arena-game-v2.no-opening.json"), "--effort", "1")
	says(t, report, "best:no-opening (blue) against greedy (red)")
}
