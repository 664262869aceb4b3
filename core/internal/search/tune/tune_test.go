package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryKnobStartsInItsRange(t *testing.T) {
	for _, k := range knobs {
		if k.within(k.present()) != k.present() {
			t.Errorf("%+v is at %v", k, k.present())
		}
	}
}

func TestARunGoesOnFromItsFile(t *testing.T) {
	s := settings{rounds: 1, effort: 1, file: filepath.Join(t.TempDir(), "bin", "tuning.json")}
	var first, again strings.Builder
	if err := run(s, &first); err != nil {
		t.Fatal(err)
	}
	done, err := resume(s.file)
	if k := knobs[0]; err != nil || done.Rounds != 1 || done.Values[k.name] == k.present() {
		t.Fatalf("it kept %+v, %v", done, err)
	}
	if err := run(s, &again); err != nil || again.String() != first.String() {
		t.Errorf("it printed\n%s\nand then\n%s\n%v", &first, &again, err)
	}
}
