package main

import (
	"strings"
	"testing"
)

func TestFlagsTakeWhatFilesTake(t *testing.T) {
	output := func(line string) string {
		var out, complaints strings.Builder
		if run(strings.Fields(line), console{t.Context(), strings.NewReader(""), &out, &complaints}) != 0 {
			t.Errorf("%s: %s", line, &complaints)
		}
		result, _, _ := strings.Cut(out.String(), "\n\n") // Times come later.
		return result
	}
	for typed, plain := range map[string]string{
		"map --seed ２５":                "map --seed 25",
		"map --seed −5":                "map --seed -5",
		"map --seed seed:25L":          "map --seed 25",
		"convert ２５":                   "convert 25",
		"convert -５ --turn １":          "convert -5",
		"analyze 25 --distance-to ３、４": "analyze 25 --distance-to 3,4",
		"analyze 25 --work ０１０":        "analyze 25 --work 10",

		"analyze 25 --solver anneal --temperature ０．５": "analyze 25 --solver anneal --temperature 0.5",
		"bot --time ５ｍｓ":                               "bot --time 5ms",
	} {
		if output(typed) != output(plain) {
			t.Errorf("%s differs from %s", typed, plain)
		}
	}
}
