package main

import (
	"errors"
	"fmt"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// output is the flags that choose how a position is printed.
type output struct {
	Format string `enum:"protocol,board,link" default:"protocol" help:"The form to print: ${enum}."`
	Base   string `placeholder:"URL" help:"The playground that a link points at. The default is the address of make serve."`
}

func (o output) write(c console, pos game.Position) error {
	// Play can take matter, robots or the turn past what any form holds.
	text := o.text(pos)
	if _, err := core.Read([]byte(text)); err != nil {
		problem, _ := errors.AsType[*core.Problem](err)
		return fmt.Errorf("the position is not printed, as it could not be read again: %s", problem.Message)
	}
	return c.print(text)
}

func (o output) text(pos game.Position) string {
	switch o.Format {
	case "board":
		return core.BoardText(pos)
	case "link":
		return core.ShareLink(pos, o.Base) + "\n"
	default:
		return core.ProtocolText(pos)
	}
}

type mapCommand struct {
	Seed   int64  `required:"" type:"seed" placeholder:"N" help:"The referee's seed."`
	League string `enum:"standard,wood" default:"standard" help:"The league: ${enum}. Wood maps are smaller."`
	output
}

func (m mapCommand) Run(c console) error {
	league := core.Standard
	if m.League == "wood" {
		league = core.Wood
	}
	return m.write(c, core.Map(m.Seed, league))
}

type convertCommand struct {
	source
	output
	Side string `enum:"blue,red" default:"blue" help:"Whose view to print: red exchanges the sides."`
}

func (v convertCommand) Run(c console) error {
	pos, _, err := v.load(c)
	if err != nil {
		return err
	}
	if sideNamed(v.Side) == game.Red {
		pos = pos.Swapped()
	}
	return v.write(c, pos)
}

type stepCommand struct {
	source
	Blue *string `placeholder:"CMDS" help:"Blue's line. The default is what a replay, a study or a link has for the turn, else WAIT."`
	Red  *string `placeholder:"CMDS" help:"Red's line, with the same default."`
	output
}

var endings = map[game.Ending]string{
	game.EndForfeit:   "a side forfeited",
	game.EndWipeout:   "a side has no tile",
	game.EndCountdown: "no tile changed for 20 turns",
	game.EndLastTurn:  "that was the last turn",
}

func (s stepCommand) Run(c console) error {
	pos, recorded, err := s.load(c)
	if err != nil {
		return err
	}
	lines := [2]string{string(game.Wait), string(game.Wait)}
	if recorded != nil {
		lines = recorded.Commands
	}
	for side, given := range [2]*string{s.Blue, s.Red} {
		if given != nil {
			lines[side] = *given
		}
	}
	turn, err := core.Step(pos, lines[game.Blue], lines[game.Red])
	if err != nil {
		return err
	}
	for side, forfeit := range turn.Forfeits {
		if forfeit != nil {
			c.warn("%v forfeits: %v", game.Side(side), forfeit)
		}
	}
	for _, skip := range turn.Skipped {
		c.warn("%v's %v was skipped: %s", skip.Side, skip.Command, skip.Reason.Explain())
	}
	if turn.Ending != "" {
		c.warn("the game is over, %d to %d: %s", turn.Scores[game.Blue], turn.Scores[game.Red], endings[turn.Ending])
	}
	return s.write(c, turn.Next)
}
