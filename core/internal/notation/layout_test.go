package notation

import (
	"strings"
	"testing"
)

func TestBoardsSideBySideAreRefused(t *testing.T) {
	wantOutcomes(t, map[string][]string{
		"twoBoards@1": {
			"8b1 8 8      8 8b1 8\n8 8 8r1      8 8r1 8",
			"8b1 8 8     8   8b1 8\n8   8 8r1   8r1 8   8",
			"8b1 8 8  8 8b1 8\n8 8 8r1  8 8r1 8",
			"8b1 8 8\t8 8b1 8\n8 8 8r1\t8 8r1 8",
			"8b1,8,8   8,8b1\n8,8,8r1   8,8r1",
			"8 6 4    4 6 8\n9 9 9    9 9 9",
			"8b 8r    8 8b    8r 8\n8  8     8 8r    8b 8",
			"8b 8 8r    8 8b 8r",
		},
	})
}

func TestOneBoardMayBeSpacedInAnyWay(t *testing.T) {
	wantOutcomes(t, map[string][]string{
		outcome("8b12 8 8 8r\n8r 8 6 8b"): {
			"8b12 8    8    8r\n8r   8    6    8b",
			"8b12    8    8   8r\n  8r    8    6   8b",
			"8b12\t8\t8\t8r\n8r\t8\t6\t8b",
			"8b12  8  8  8r\n8r    8  6  8b",
			"| 8b12 | 8   | 8   | 8r  |\n| 8r   | 8   | 6   | 8b  |",
			"8b12 8 (8) 8r\n8r 8 6 8b",
			"[8b12] 8 8 8r\n[8r] 8 6 8b",
			"[8b12] [8] [8] [8r]\n8r 8 6 8b",
		},
	})
}

func TestNumbersInBracketsAreNoColumn(t *testing.T) {
	for _, form := range []string{"ROW (N)", "ROW [N]", "ROW {N}", "ROW <N>", "ROW（N）", "ROW ( N )", "ROW (N, 4)",
		"(N) ROW"} {
		line := func(row, n string) string { return strings.NewReplacer("ROW", row, "N", n).Replace(form) + "\n" }
		if got := outcome(line("8b1 8 8", "7") + line("8 8 8r1", "3")); got != "bracketedNumber@1" {
			t.Errorf("%s gives %s", form, got)
		}
	}
}

func TestAnUnreadableByteHidesNoRowAndNoSign(t *testing.T) {
	wantOutcomes(t, map[string][]string{
		"unreadableByte@1": {"\xff8b 8\n8 8r", "\x81|5", "seed=\x81|5"},
		"unreadableByte@2": {"8b 8\n\x968r 8"},
	})
}
