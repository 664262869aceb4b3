package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// Kind is what an order does.
type Kind string

// The kinds of order. A Hold is robots staying where they are.
const (
	Build Kind = "build"
	Spawn Kind = "spawn"
	Move  Kind = "move"
	Hold  Kind = "hold"
)

// Order is one thing that the bot does. To differs from From only in a Move, where it is a neighbour.
type Order struct {
	Kind     Kind
	From, To grid.Cell
	Count    int
	Reason   Reason
}

// Plan is a whole turn.
type Plan []Order

// Commands writes the plan as the line for the referee.
func (p Plan) Commands() string {
	var commands []game.Command
	for _, order := range p {
		command := game.Command{
			Count: order.Count, X: order.From.X(), Y: order.From.Y(), ToX: order.To.X(), ToY: order.To.Y(),
		}
		switch order.Kind {
		case Build:
			command.Verb = game.Build
		case Spawn:
			command.Verb = game.Spawn
		case Move:
			command.Verb = game.Move
		case Hold:
			continue
		}
		commands = append(commands, command)
	}
	return game.FormatCommands(commands)
}

// with adds an order, or adds its robots to one that does the same.
func (p Plan) with(order Order) Plan {
	for i := range p {
		if p[i].Kind == order.Kind && p[i].From == order.From && p[i].To == order.To {
			p[i].Count += order.Count
			return p
		}
	}
	return append(p, order)
}

// Commands writes the draft as the line for the referee.
func (d *Draft) Commands() string {
	var plan Plan
	for _, c := range d.Builds {
		plan = append(plan, Order{Kind: Build, From: c, To: c})
	}
	for _, b := range d.Spawns {
		plan = plan.with(Order{Kind: Spawn, From: b.To, To: b.To, Count: int(b.Count)})
	}
	for _, b := range d.Steps {
		if b.From != b.To {
			plan = plan.with(Order{Kind: Move, From: b.From, To: b.To, Count: int(b.Count)})
		}
	}
	return plan.Commands()
}
