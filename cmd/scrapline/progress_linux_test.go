package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// onTerminal runs a command with a terminal for its standard error, and returns what each stream got.
func onTerminal(t *testing.T, args ...string) (out, screen string) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	display, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	defer display.Close()
	must(unix.IoctlSetPointerInt(int(display.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(display.Fd()), unix.TIOCGPTN)
	must(err)
	terminal, err := os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	var printed strings.Builder
	go func() {
		defer terminal.Close()
		run(args, console{t.Context(), strings.NewReader(""), &printed, terminal})
	}()
	// Closing the terminal ends this with an error.
	shown, _ := io.ReadAll(display)
	return printed.String(), string(shown)
}

func TestLongWorkDrawsABarOnATerminalAndClearsIt(t *testing.T) {
	log := sample("pasted/several-turns.txt")
	for count, args := range map[string][]string{
		"(0/100)": {"review", log, "--effort", "1", "--json"},
		"(0/2)":   {"review", log, log, "--effort", "1", "--json"},
		"(0/120)": {"evaluate", "25", "--effort", "120", "--quick", "--json"},
	} {
		out, screen := onTerminal(t, args...)
		if !strings.Contains(screen, count) || !strings.HasSuffix(screen, " \r") || !strings.HasPrefix(out, "{") {
			t.Errorf("%q shows %q, and prints %.20q", args, screen, out)
		}
	}
}
