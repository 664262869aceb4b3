package main

import (
	"strings"
	"testing"
	"time"
)

func TestALogGetsALineForEachSlowTenth(t *testing.T) {
	var slow, quick strings.Builder
	advanceSlow, advanceQuick := logProgress(&slow, 40, "games", 0), logProgress(&quick, 40, "games", time.Hour)
	for range 40 {
		advanceSlow("reviewing")
		advanceQuick("reviewing")
	}
	lines := strings.Split(strings.TrimSpace(slow.String()), "\n")
	if len(lines) != 9 || lines[0] != "4 of 40 games: reviewing" || quick.Len() > 0 {
		t.Errorf("slow work logs %q, and quick work %q", lines, quick.String())
	}
}
