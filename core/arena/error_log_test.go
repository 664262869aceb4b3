package arena

import (
	"slices"
	"strings"
	"testing"
)

func TestACrashIsNamedWhereverItsLanguagePutsIt(t *testing.T) {
	frames := func(frame string) string { return strings.Repeat(frame+"\n", 1024) }
	for _, c := range []struct {
		language, crash string
		want            []string
	}{
		{"Java", "Exception in thread \"main\" java.lang.IllegalStateException: no move\n" +
			frames("\tat Bot.onError(Bot.java:2)") +
			"Caused by: java.lang.ArithmeticException: / by zero\n" + frames("\tat Bot.score(Bot.java:2)") + "\t... 1 more\n",
			[]string{"IllegalStateException: no move", "ArithmeticException: / by zero"}},
		{"Python", "Traceback (most recent call last):\n" +
			frames("  File \"bot.py\", line 2, in score\n    raise ValueError(why)") +
			"NoMove: " + strings.Repeat("too long ", 999) + "\n" + frames("and more"), []string{"NoMove: too long"}},
		{"Go", "panic: runtime error: index out of range [5] with length 2\n\ngoroutine 1 [running]:\n" +
			frames("main.score(...)\n\t/bot.go:2"),
			[]string{"panic: runtime error: index out of range [5] with length 2"}},
		{"Rust", "thread 'main' panicked at bot.rs:2:5:\nattempt to divide by zero\nstack backtrace:\n" +
			frames("   1: bot::score"),
			[]string{"panicked at bot.rs:2:5: attempt to divide by zero"}},
		{"C++", "terminate called after throwing an instance of 'std::out_of_range'\n  what():  " +
			strings.Repeat("map::at ", 99) + "\n",
			[]string{"'std::out_of_range' what():  map::at"}},
		{"C#", "Unhandled exception. System.NullReferenceException: Not set.\r\n" +
			frames("   at Bot.Score() in Bot.cs:line 2\r"),
			[]string{"System.NullReferenceException: Not set."}},
		{"JavaScript", "bot.js:1\nTypeError: tile is not a function\n" + frames("    at score (bot.js:1:1)") +
			"\nNode.js v22\n",
			[]string{"TypeError: tile is not a function"}},
		{"Ruby", "bot.rb:1:in `/': divided by 0 (ZeroDivisionError)\n" + frames("\tfrom bot.rb:2:in `score'"),
			[]string{"divided by 0 (ZeroDivisionError)"}},
	} {
		for before, logged := range map[string]string{
			"nothing": "", "a log": frames("turn 1: 8 1 0 0"), "other errors": frames("Error: no path"),
			"half a line": strings.Repeat("8 1 0 ", 999),
		} {
			for _, size := range []int{1, 61, 1 << 15} {
				var log errorLog
				for piece := range slices.Chunk([]byte(logged+c.crash), size) {
					_, _ = log.Write(piece)
				}
				got := log.lastWords()
				if len(got) > 2000 || slices.ContainsFunc(c.want, func(want string) bool { return !strings.Contains(got, want) }) {
					t.Errorf("%s after %s, in writes of %d bytes: %s", c.language, before, size, got)
				}
			}
		}
	}
}
