package main

import (
	"strings"
	"testing"
)

func TestAnalyzeScoresAnAssignmentBesideTheSolvers(t *testing.T) {
	for want, flags := range map[string][]string{
		"route 1: (7, 0) is too late: it arrives on turn 14; Red is there on 8": {"--assign", "4,3 6,4 6,7 7,0"},
		"secured         10      4   40.00      8   80.00      -40.00":          {"--assign", "4,3 6,4 6,7"},
		"by the beam solver around the pinned routes":                           {"--assign", "4,3 7,3", "--solver", "beam"},
		"3. (7, 3) no free robot is in time\n\nScore":                           {"--order", "7,0 7,1", "--served", "3"},
	} {
		if got := succeed(t, "", append([]string{"analyze", "25"}, flags...)...); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q:\n%s", flags, want, got)
		}
	}
}

func TestAnalyzeRefusesAnAssignmentThatCannotBeMeant(t *testing.T) {
	for flag, want := range map[string]string{
		"--assign=3,3 7,3":  "in “3,3 7,3”, (3, 3) has no robot of blue's",
		"--assign=4,3 70,3": "(70, 3) is off the 16 × 8 board",
		"--assign=4,3 7":    "“7” is not a tile",
		"--order=7,30":      "--order: (7, 30) is off",
		"--served=-1":       "points served is -1",
	} {
		got := runWith(t.Context(), "", "analyze", "25", flag)
		if got.status != exitError || !strings.Contains(got.err, want) {
			t.Errorf("%s gives %+v, want %q", flag, got, want)
		}
	}
}
