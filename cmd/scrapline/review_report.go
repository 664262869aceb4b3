package main

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// describeReview charts a lone game or any log turn by turn, and then sums up each player.
func describeReview(r reviewReport) string {
	var text strings.Builder
	for _, g := range r.Games {
		if len(r.Games) == 1 || !g.hasOrders() {
			describeChart(&text, g)
		}
	}
	for _, p := range r.Players {
		describePlayer(&text, p, len(r.Games) > 1)
	}
	return strings.TrimPrefix(text.String(), "\n")
}

func describeChart(text *strings.Builder, g *reviewedGame) {
	fmt.Fprintf(text, "\n%s", printable(shortName(g.File)))
	if g.Names != [2]string{game.Blue.String(), game.Red.String()} {
		fmt.Fprintf(text, ": %s (blue) against %s (red)", printable(g.Names[0]), printable(g.Names[1]))
	}
	text.WriteString("\nThe margin in tiles and the chance of winning are blue's, before the turn.\n")
	heading := "turn  margin  chance  red ahead | blue ahead"
	if g.hasOrders() {
		text.WriteString("A cost is how many tiles worse the orders were than the best; * marks the costliest.\n")
		heading += "  blue's cost  red's cost"
	} else {
		text.WriteString("There are no orders to judge, so this is the chart alone.\n")
	}
	fmt.Fprintf(text, "\n%s\n", heading)
	var before string
	skipped := false
	for i, turn := range g.Turns {
		row := fmt.Sprintf("%6s  %6s  %s",
			signed(turn.Margin), percent(turn.WinChance, turn.Exact), chanceBar(turn.WinChance))
		if turn.Blue != nil {
			row += fmt.Sprintf("  %11.1f%s %10.1f%s",
				turn.Blue.Cost, star(g.worst[0], turn), turn.Red.Cost, star(g.worst[1], turn))
		}
		if turn.Exact {
			row += " exact"
		}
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

func star(worst []worstTurn, turn core.TurnReview) string {
	for _, w := range worst {
		if w.Turn == turn.Turn {
			return "*"
		}
	}
	return " "
}

func describePlayer(text *strings.Builder, p *player, nameFiles bool) {
	fmt.Fprintf(text, "\n%s loses %.2f tiles a turn, over %s of %s.\n",
		printable(p.Name), p.MeanCost, counted(p.Turns, "turn"), counted(p.Games, "game"))
	if len(p.Kinds) > 0 {
		fmt.Fprintf(text, "  It loses most in the %s, and by its %s.\n", p.Phases[0].Name, p.Kinds[0].Name)
	}
	describeLosses(text, "phase", p.Phases)
	describeLosses(text, "mistake", p.Kinds)
	for _, w := range p.Worst {
		fmt.Fprintf(text, "\n  Turn %d as %s cost %.1f tiles", w.Turn, w.Side, w.Cost)
		if nameFiles {
			fmt.Fprintf(text, ", in %s", printable(shortName(w.File)))
		}
		text.WriteString("\n")
		for _, mistake := range w.Why {
			fmt.Fprintf(text, "    why:    %s\n", mistake.Text)
		}
		fmt.Fprintf(text, "    played: %s\n    better: %s\n    link:   %s\n", printable(w.Played), w.Better, w.Link)
	}
}

func describeLosses(text *strings.Builder, by string, losses []loss) {
	var parts []string
	for _, l := range losses {
		parts = append(parts, fmt.Sprintf("%s %.1f", l.Name, l.Cost))
	}
	if len(parts) > 0 {
		fmt.Fprintf(text, "  Tiles a game, by %-8s %s\n", by+":", strings.Join(parts, ", "))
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
