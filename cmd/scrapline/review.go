package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

type reviewCommand struct {
	Files  []string `arg:"" name:"file" help:"Replays, logs, studies or links, or folders of them; - for standard input."`
	Effort *int     `placeholder:"N" help:"How hard to search each turn. The default is 8."`
	Quick  bool     `help:"Make no play-outs, and so give no grades."`
	Links  bool     `help:"Print a link that opens each of the worst turns."`
	Base   string   `placeholder:"URL" help:"The playground that links point at, which implies --links. The default is the address of make serve."`
	JSON   bool     `name:"json" help:"Print JSON."`
}

// reviewReport is what review prints.
type reviewReport struct {
	Games   []*reviewedGame `json:"games"`
	Players []*player       `json:"players"`
	Unread  []unreadFile    `json:"unread"`
}

type reviewedGame struct {
	File string `json:"file"`
	// Names are Blue's and Red's.
	Names [2]string `json:"names"`
	core.GameReview
	// worst is each side's costliest turns.
	worst    [2][]worstTurn
	warnings []core.Problem
	err      error
}

func (g *reviewedGame) hasOrders() bool {
	return slices.ContainsFunc(g.Turns, func(turn core.TurnReview) bool { return turn.Blue != nil })
}

type unreadFile struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

func (r reviewCommand) Run(c console) error {
	_, effort, err := thinking{Effort: r.Effort}.bounds()
	if err != nil {
		return err
	}
	if effort > core.MaxEffort {
		return fmt.Errorf("the effort is %d; the most is %d", effort, core.MaxEffort)
	}
	games := listGames(r.Files)
	r.reviewAll(c, games, core.ReviewSettings{Effort: effort, Quick: r.Quick})

	report := reviewReport{Games: []*reviewedGame{}, Unread: []unreadFile{}}
	var faults []error
	for _, g := range games {
		for _, warning := range g.warnings {
			c.warn("%s: %v", g.File, &warning)
		}
		if g.err != nil {
			faults, report.Unread = append(faults, g.err), append(report.Unread, unreadFile{g.File, g.err.Error()})
		} else {
			report.Games = append(report.Games, g)
		}
	}
	report.Players = summarise(report.Games)
	if r.JSON {
		err = c.printJSON(report)
	} else {
		err = c.print(describeReview(report, r.Links || r.Base != ""))
	}
	return errors.Join(append(faults, err)...)
}

// listGames puts each folder's files in its place, but for hidden ones.
func listGames(paths []string) (games []*reviewedGame) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() || path == "-" {
			games = append(games, &reviewedGame{File: path})
			continue
		}
		before := len(games)
		_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			file := filepath.Join(path, name)
			switch hidden := name != "." && strings.HasPrefix(filepath.Base(name), "."); {
			case err != nil:
				games = append(games, &reviewedGame{File: file, err: fmt.Errorf("%s: %w", path, err)})
			case hidden && entry.IsDir():
				return fs.SkipDir
			case !hidden && !entry.IsDir():
				games = append(games, &reviewedGame{File: file})
			}
			return nil // Each fault is kept with its file.
		})
		if len(games) == before {
			games = append(games, &reviewedGame{File: path, err: fmt.Errorf("%s: the folder has no files", path)})
		}
	}
	return games
}

// reviewAll shows a bar that counts games, which share the processors, or the work on a lone one.
func (r reviewCommand) reviewAll(c console, games []*reviewedGame, settings core.ReviewSettings) {
	if len(games) == 1 {
		report, clearBar := followProgress(c, "percent", "reviewing")
		defer clearBar()
		settings.Progress = report
		r.review(c, games[0], settings)
		return
	}
	advance, clearBar := showProgress(c, len(games), "games")
	defer clearBar()
	busy, finished := make(chan struct{}, runtime.GOMAXPROCS(0)), make(chan struct{})
	for _, g := range games {
		go func() {
			busy <- struct{}{}
			r.review(c, g, settings)
			<-busy
			finished <- struct{}{}
		}()
	}
	for range games {
		<-finished
		advance("reviewing")
	}
}

func (r reviewCommand) review(c console, g *reviewedGame, settings core.ReviewSettings) {
	if g.err != nil {
		return
	}
	var doc core.Document
	if doc, g.err = (source{File: g.File}).read(c); g.err != nil {
		return
	}
	if g.GameReview, g.err = core.Review(doc, settings); g.err != nil {
		g.err = fmt.Errorf("%s: %w", g.File, g.err)
		return
	}
	g.warnings = doc.Warnings
	for side := game.Blue; side <= game.Red; side++ {
		if g.Names[side] = doc.Names[side]; g.Names[side] == "" {
			g.Names[side] = side.String()
		}
		g.worst[side] = worstTurns(g, doc, side, r.Base)
	}
}
