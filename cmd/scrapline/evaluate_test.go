package main

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"testing"
)

// field follows a path such as "games.0.turns" into JSON, by its exact names.
func field(t *testing.T, text, path string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	for step := range strings.SplitSeq(path, ".") {
		index, err := strconv.Atoi(step)
		if list, _ := value.([]any); err == nil && index < len(list) {
			value = list[index]
		} else {
			object, _ := value.(map[string]any)
			value = object[step]
		}
	}
	return value
}

func hasFields[T any](t *testing.T, text string, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if value := field(t, text, path); reflect.TypeOf(value) != reflect.TypeFor[T]() {
			t.Errorf("%s is %#v; want a %v", path, value, reflect.TypeFor[T]())
		}
	}
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in\n%s", part, text)
		}
	}
}

func TestEvaluateKeepsItsJSONNamesAndRepeats(t *testing.T) {
	args := []string{"evaluate", sample("replays/site-shape.json"), "--turn", "5", "--effort", "2", "--json"}
	blue, red := succeed(t, "", args...), succeed(t, "", append(args, "--side", "red")...)
	hasFields[float64](t, blue, "margin", "winChance", "ownership.0.0", "candidates.0.margin",
		"recyclers.0.x", "recyclers.0.y", "recyclers.0.matter", "recyclers.0.margin")
	hasFields[string](t, blue, "candidates.0.commands")
	hasFields[[]any](t, blue, "recyclers.0.grass")
	if margin := field(t, blue, "margin").(float64); margin == 0 || field(t, red, "margin") != -margin {
		t.Errorf("the margin is %v for Blue and %v for Red", margin, field(t, red, "margin"))
	}
	if again := succeed(t, "", args...); again != blue {
		t.Errorf("got %s and then %s", blue, again)
	}
}

func TestEvaluateSpeaksToPeople(t *testing.T) {
	const sealed = "8b1 4b 6b 9b . 8r 8r"
	says(t, succeed(t, sealed, "evaluate", "-", "--commands", "BUILD 2 0"),
		"Turn 1: blue wins by 2 tiles. The result is exact.",
		"Your turn gives 50% and 0: a blunder, as a win became a draw.", "reply: ",
		"2,0      -2.0      16  2 of blue's")
	says(t, succeed(t, "8b 8b . 8r", "evaluate", "-", "--side", "red"), "red loses by 1 tile. The result is exact.")
	says(t, succeed(t, "8b . 8r", "evaluate", "-"), "blue draws. The result is exact.")
	open := succeed(t, "", "evaluate", "25", "--effort", "1")
	if says(t, open, "can expect a final margin of", "MOVE"); strings.Contains(open, "exact") {
		t.Errorf("an opening is called exact:\n%s", open)
	}
}

func TestJudgingRefusesBadFlags(t *testing.T) {
	for args, want := range map[string]string{
		"evaluate|25|--effort|0":       "--effort",
		"evaluate|25|--effort|100001":  "100000",
		"evaluate|25|--commands|":      "WAIT is the line that does nothing",
		"evaluate|25|--commands|JUMP":  "JUMP",
		"review|25|--effort|100001":    "100000",
		"review|25":                    "there is no game to review",
		"review|" + t.TempDir() + "/.": "the folder has no files",
	} {
		got := runWith(t.Context(), "", strings.Split(args, "|")...)
		if got.status != exitError || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v; want %q", args, got, want)
		}
	}
}
