package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// showProgress draws a bar on a terminal. A log gets a line for each tenth of work that is slow enough to need it.
// Each call of advance counts one of the units, and says how the work stands.
func showProgress(c console, total int, units string) (advance func(note string), clearBar func()) {
	if file, ok := c.err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) || total < 1 {
		const quiet = 10 * time.Second
		return logProgress(c.err, total, units, quiet), func() {}
	}
	bar := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(c.err), progressbar.OptionShowCount(), progressbar.OptionSetWidth(24),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop the work.
	return func(note string) {
		bar.Describe(note)
		_ = bar.Add(1)
	}, func() { _ = bar.Clear() }
}

func logProgress(log io.Writer, total int, units string, quiet time.Duration) (advance func(note string)) {
	done, last, tenth := 0, time.Now(), max(total/10, 1)
	return func(note string) {
		if done++; done%tenth == 0 && done < total && time.Since(last) >= quiet {
			fmt.Fprintf(log, "%d of %d %s: %s\n", done, total, units, note)
			last = time.Now()
		}
	}
}

// followProgress is showProgress for work in the core, which does its own counting.
func followProgress(c console, units, note string) (report func(done, total int), clearBar func()) {
	var advance func(string)
	shown, erase := 0, func() {}
	return func(done, total int) {
		if advance == nil {
			advance, erase = showProgress(c, total, units)
		}
		for ; shown < done; shown++ {
			advance(note)
		}
	}, func() { erase() }
}
