package main

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// describeReview charts a lone game or any log turn by turn, gives each result, and then sums up each player.
func describeReview(r reviewReport, links bool) string {
	var text strings.Builder
	several := len(r.Games) > 1
	for _, g := range r.Games {
		if !several || !g.hasOrders() {
			describeChart(&text, g)
		}
	}
	if len(r.Players) > 0 {
		text.WriteString("\n")
	}
	for _, g := range r.Games {
		if several && g.hasOrders() {
			fmt.Fprintf(&text, "%s: ", printable(shortName(g.File)))
		}
		if g.hasOrders() {
			fmt.Fprintln(&text, printable(describeResult(g)))
		}
	}
	for _, p := range r.Players {
		describePlayer(&text, p, several)
		describeWorst(&text, p.Worst, several, links)
	}
	return strings.TrimLeft(text.String(), "\n")
}

func describeResult(g *reviewedGame) string {
	if g.Result == nil {
		return "The game is not over."
	}
	scores, loser := g.Result.Scores, g.Result.Loser()
	if loser == game.Nobody {
		return fmt.Sprintf("%s and %s drew, %d all.", g.Names[0], g.Names[1], scores[0])
	}
	winner := loser.Other()
	if g.Result.Ending == game.EndForfeit {
		return fmt.Sprintf("%s won. %s forfeited.", g.Names[winner], g.Names[loser])
	}
	return fmt.Sprintf("%s won %d to %d. %s lost it on turn %d: it %s.",
		g.Names[winner], scores[winner], scores[loser], g.Names[loser], *g.LostOn, core.DescribeCause(g.Cause))
}

func describeChart(text *strings.Builder, g *reviewedGame) {
	fmt.Fprintf(text, "\n%s", printable(shortName(g.File)))
	if g.Names != [2]string{game.Blue.String(), game.Red.String()} {
		fmt.Fprintf(text, ": %s (blue) against %s (red)", printable(g.Names[0]), printable(g.Names[1]))
	}
	text.WriteString("\nThe margin in tiles and the chance of winning are blue's, before the turn, with good play.\n")
	if !g.hasOrders() {
		text.WriteString("There are no orders to judge, so this is the chart alone.\n")
	}
	text.WriteString("\nturn   margin  chance  red ahead | blue ahead\n")
	var before string
	skipped := false
	for i, turn := range g.Turns {
		doubt := fmt.Sprint("±", turn.Doubt)
		if turn.Exact {
			doubt = ""
		}
		row := fmt.Sprintf("%4s %-3s %5s  %s%s",
			whole(turn.Margin), doubt, percent(turn.WinChance, turn.Exact), chanceBar(turn.WinChance), remarksOn(turn))
		// A sealed board can go on for a hundred turns.
		if row != before || i == len(g.Turns)-1 {
			fmt.Fprintf(text, "%4d  %s\n", turn.Turn, strings.TrimRight(row, " "))
			before, skipped = row, false
		} else if !skipped {
			text.WriteString("   …\n")
			skipped = true
		}
	}
}

func chanceBar(chance float64) string {
	const half = 10
	length := int(math.Round((2*chance - 1) * half))
	return fmt.Sprintf("%*s|%-*s", half, strings.Repeat("#", max(-length, 0)), half+1, strings.Repeat("#", max(length, 0)))
}

func remarksOn(turn core.TurnReview) string {
	var remarks []string
	if turn.Exact {
		remarks = append(remarks, "exact")
	} else if turn.Proved {
		remarks = append(remarks, "proved")
	}
	for side := game.Blue; side <= game.Red; side++ {
		if v := turn.Verdict(side); v != nil && v.Grade != "" {
			remarks = append(remarks, fmt.Sprintf("%v's %s", side, v.Grade))
		}
	}
	return " " + strings.Join(remarks, ", ")
}

func describeVerdict(v *core.Verdict) string {
	switch tiles := int(math.Round(v.Cost)); {
	case v.Grade == "inaccuracy":
		return "an inaccuracy, as " + v.Text
	case v.Grade != "":
		return fmt.Sprintf("a %s, as %s", v.Grade, v.Text)
	case tiles > 0:
		return "it costs about " + counted(tiles, "tile")
	default:
		return "no fault shows in it"
	}
}

func describePlayer(text *strings.Builder, p *player, several bool) {
	if !several {
		fmt.Fprintf(text, "\n%s\n", printable(p.Name))
	} else {
		fmt.Fprintf(text, "\n%s won %d, drew %d and lost %d of %s.\n",
			printable(p.Name), p.Won, p.Drawn, p.Lost, counted(p.Games, "game"))
		for _, l := range p.Losses {
			fmt.Fprintf(text, "  %3d  %-18s  as on turn %d of %s\n",
				l.Games, l.Text, l.Example.Turn, printable(shortName(l.Example.File)))
		}
	}
	if c := p.Contact; c != nil {
		fmt.Fprintf(text, "  At first contact it had %.0f tiles of land to the foe's %.0f, and %.0f matter to %.0f.\n",
			c.Land[0], c.Land[1], c.Matter[0], c.Matter[1])
	}
}

func describeWorst(text *strings.Builder, worst []worstTurn, nameFiles, links bool) {
	for _, w := range worst {
		fmt.Fprintf(text, "\n  Turn %d as %s", w.Turn, w.Side)
		if nameFiles {
			fmt.Fprintf(text, " in %s", printable(shortName(w.File)))
		}
		if w.LostGame {
			text.WriteString(" lost the game")
		}
		fmt.Fprintf(text, ": %s.\n", describeVerdict(&w.Verdict))
		for _, mistake := range w.Why {
			fmt.Fprintf(text, "    why:    %s\n", mistake.Text)
		}
		fmt.Fprintf(text, "    played: %s\n    better: %s\n", printable(w.Played), w.Better)
		if links {
			fmt.Fprintf(text, "    link:   %s\n", w.Link)
		}
	}
}

// shortName keeps a link that was given as a file from filling the screen.
func shortName(file string) string {
	if isInline(file) {
		return fmt.Sprintf("%.40s…", file)
	}
	return file
}

// printable keeps a file's names and messages from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
