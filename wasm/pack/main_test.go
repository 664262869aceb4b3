package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	otherSection = "\x05\x03\x01\x00\x01"
	// "z" at 6, then "ab" at 2.
	split = header + otherSection + "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x01z" + "\x00\x41\x02\x0b\x02ab"
)

func TestSegmentsBecomeOneWithTheSameMemory(t *testing.T) {
	want := header + otherSection + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00\x00ab\x00\x00z"
	if got, err := packTested([]byte(split)); string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

const (
	dispatch     = getEntry + "\x0e"
	goRound      = setEntry + "\x0c"
	firstToThird = "\x41\x02" + goRound + "\x02"
)

func withBody(body string) string {
	return string(appendSized([]byte(header+"\x0a"), appendSized([]byte{1}, []byte("\x00"+body+"\x0b"))))
}

// withCode is a module with one function, whose table has three basic blocks.
func withCode(first, second, third string) string {
	return withBody(openLoop + openBlock + openBlock + openBlock + dispatch + "\x02\x00\x01\x02" +
		"\x0b" + first + "\x0b" + second + "\x0b" + third + "\x0b\x00")
}

func TestALoopLaidOutBackwardsBecomesAPlainLoop(t *testing.T) {
	const (
		// A float whose bytes spell a jump, and is dropped.
		lookalike  = "\x44" + firstToThird + "\x00\x00" + "\x1a"
		step, test = "\x01", "\x20\x01"
		ifToSecond = test + openIf + "\x41\x01" + goRound + "\x01" + "\x0b"
		leave      = "\x0f"
	)
	input := withCode(lookalike+firstToThird, step, ifToSecond+leave)
	want := withBody(lookalike + openLoop + openBlock + test + "\x0d\x00" + leave + "\x0b" + step + "\x0c\x00" + "\x0b" + "\x00")
	if got, err := packTested([]byte(input)); string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAPackedProgramStillSleepsGrowsAndRecovers(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("running wasm needs Node")
	}
	run := func(command ...string) string {
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", command, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	file := filepath.Join(t.TempDir(), "winding.wasm")
	run("go", "build", "-o", file, "./testdata/winding")
	plain, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	module, err := pack(plain)
	if version := run("go", "env", "GOVERSION"); slices.Contains(testedVersions, version) == slices.Equal(module, plain) {
		t.Errorf("%d bytes from %s become %d", len(plain), version, len(module))
	}
	if err == nil {
		err = os.WriteFile(file, module, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	got := run("node", filepath.Join(run("go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js"), file)
	if want := "111 8 3003 -4 -5 -6 33"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestOnlyTestedVersionsAreRewritten(t *testing.T) {
	from := func(version string) string {
		return string(appendSized([]byte{customSection}, appendSized([]byte("\x09producers\x01\x08language\x01\x02Go"), []byte(version))))
	}
	if got, err := pack([]byte(split + from(testedVersions[0]))); string(got) == split+from(testedVersions[0]) || err != nil {
		t.Errorf("a tested version gave %q, %v", got, err)
	}
	newInstruction := withCode("\xfd\x0b", "", "")
	for _, input := range []string{split, split + from("go1.99.0"), split + from(testedVersions[0]+"1"), newInstruction + from("devel go1.27")} {
		if got, err := pack([]byte(input)); string(got) != input || err != nil {
			t.Errorf("%q gave %q, %v", input, got, err)
		}
	}
	if _, err := pack([]byte("<html></html>")); !errors.Is(err, errForeign) {
		t.Errorf("a page gave %v", err)
	}
}

func TestCodeOfAnotherFormIsLeftAlone(t *testing.T) {
	for name, input := range map[string]string{
		"a read of the entry":           withCode(firstToThird, "", "\x20\x00\x1a"),
		"a read after a doubtful write": withCode(firstToThird, "", "\x20\x01\x04\x40\x20\x01\x21\x00\x0b\x20\x00\x1a"),
		"a trip round with no entry":    withCode(firstToThird, "", "\x0c\x00"),
		"a conditional trip round":      withCode(firstToThird, "\x20\x01\x0d\x01", ""),
		"a second table":                withCode(firstToThird, "\x20\x01\x0e\x00\x00", ""),
		"a negative entry":              withCode("\x41\x7f"+goRound+"\x02", "", ""),
		"an entry past the table":       withCode("\x41\x09"+goRound+"\x02", "", ""),
		"a branch to another block":     withCode("\x41\x02"+goRound+"\x00", "", ""),
	} {
		if got, err := packTested([]byte(input)); string(got) != input || err != nil {
			t.Errorf("%s gave %q, %v", name, got, err)
		}
	}
}

func TestOtherInputIsRefused(t *testing.T) {
	passiveSegment := header + "\x0b\x04\x01\x01\x01z"
	for _, input := range []string{"", "<html></html>", split[:len(split)-1], passiveSegment, withCode("\xfd\x0b", "", "")} {
		if _, err := packTested([]byte(input)); !errors.Is(err, errForeign) {
			t.Errorf("%q gave %v", input, err)
		}
	}
}
