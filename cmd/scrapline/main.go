// Command scrapline makes maps, plays turns, converts and analyses positions, reviews games, and runs the bot and
// the arena.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/scrapline/scrapline/core"
)

// The exit statuses.
const (
	exitError       = 1
	exitUsage       = 2
	exitInterrupted = 130
)

var errInterrupted = errors.New("interrupted")

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Map      mapCommand      `cmd:"" help:"Print a seed's opening position."`
	Step     stepCommand     `cmd:"" help:"Play one turn, and print the next position."`
	Convert  convertCommand  `cmd:"" help:"Print a position as protocol text, board text or a link."`
	Analyze  analyzeCommand  `cmd:"" help:"Show a position's collision points, and which robot goes to which."`
	Evaluate evaluateCommand `cmd:"" help:"Say who is winning a position, and show the best turns and recyclers."`
	Review   reviewCommand   `cmd:"" help:"Show where games went wrong, what it cost, and what was better."`
	Bot      botCommand      `cmd:"" help:"Play over the CodinGame protocol until the input ends."`
	Arena    arenaCommand    `cmd:"" help:"Play a match between two levels or commands."`
}

// console is what a command may touch. Results are written to out in one piece, so that a failed write is seen.
type console struct {
	ctx      context.Context
	in       io.Reader
	out, err io.Writer
}

func (c console) print(text string) error {
	_, err := io.WriteString(c.out, text)
	return err
}

func (c console) printJSON(value any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func (c console) warn(format string, values ...any) {
	fmt.Fprintf(c.err, "scrapline: warning: "+format+"\n", values...)
}

// version is the module's, which Go takes from the tag or the commit that was built.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func main() {
	os.Exit(run(os.Args[1:], console{context.Background(), os.Stdin, os.Stdout, os.Stderr}))
}

func run(args []string, c console) int {
	helped := false
	parser := kong.Must(&commandLine{},
		kong.Name("scrapline"),
		kong.Description("A bot and an analysis tool for CodinGame's Keep Off The Grass."),
		kong.Vars{
			"levels": strings.Join(core.Levels(), ", "), "solvers": strings.Join(core.Solvers(), ", "),
			"version": "scrapline " + version(),
		},
		kong.WithHyphenPrefixedParameters(true),
		kong.NamedMapper("seed", flagOf(parseSeed)),
		kong.NamedMapper("numbers", flagOf(func(text string) (string, error) { return text, nil })),
		kong.TypeMapper(reflect.TypeFor[int](), flagOf(parseWhole)),
		kong.TypeMapper(reflect.TypeFor[float64](), flagOf(parseDecimal)),
		kong.TypeMapper(reflect.TypeFor[time.Duration](), flagOf(time.ParseDuration)),
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { helped = true }),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	} else if args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	command, err := parser.Parse(withSeedNamed(args))
	if helped {
		return 0
	}
	if err != nil {
		parser.Errorf("%v (see --help)", err)
		return exitUsage
	}
	switch err := command.Run(c); {
	case err == nil:
		return 0
	case errors.Is(err, errInterrupted):
		return exitInterrupted
	default:
		parser.Errorf("%v", err)
		return exitError
	}
}
