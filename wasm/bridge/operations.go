package bridge

import (
	"encoding/json"
	"fmt"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

type operation func(args json.RawMessage, payload []byte) (any, error)

// operations holds every operation by name.
var operations = map[string]operation{
	"read":      read,
	"write":     onPosition(write),
	"analyze":   onPosition(analyze),
	"open":      openDocument,
	"step":      onPosition(step),
	"plan":      onPosition(plan),
	"playOut":   onPosition(playOut),
	"compare":   compare,
	"standings": standings,
}

// withArgs makes an operation of a function that takes its arguments decoded.
func withArgs[Args any](run func(payload []byte, args Args) (any, error)) operation {
	return func(raw json.RawMessage, payload []byte) (any, error) {
		var args Args
		if err := json.Unmarshal(raw, &args); err != nil {
			return nil, err
		}
		return run(payload, args)
	}
}

// onPosition makes an operation of a function whose payload is a position.
func onPosition[Args any](run func(game.Position, Args) (any, error)) operation {
	return withArgs(func(payload []byte, args Args) (any, error) {
		pos, err := decodePosition(payload)
		if err != nil {
			return nil, err
		}
		return run(pos, args)
	})
}

func sideNamed(name string) (game.Side, error) {
	for _, side := range []game.Side{game.Blue, game.Red} {
		if side.String() == name {
			return side, nil
		}
	}
	return game.Nobody, fmt.Errorf("side %q is neither blue nor red", name)
}

type reading struct {
	Position []int          `json:"position"`
	Warnings []core.Problem `json:"warnings"`
}

func read(_ json.RawMessage, payload []byte) (any, error) {
	doc, err := core.Read(payload)
	if err != nil {
		return nil, err
	}
	pos, err := doc.Position(doc.Default)
	if err != nil {
		return nil, err
	}
	return reading{Position: flatten(pos), Warnings: append([]core.Problem{}, doc.Warnings...)}, nil
}

type writeArgs struct{ Form, Base string }

func write(pos game.Position, args writeArgs) (any, error) {
	switch core.Form(args.Form) {
	case core.FormLink:
		return core.ShareLink(pos, args.Base), nil
	case core.FormBoard:
		return core.BoardText(pos), nil
	case core.FormProtocol:
		return core.ProtocolText(pos), nil
	case "protocolRed":
		return core.ProtocolText(pos.Swapped()), nil
	default:
		return nil, fmt.Errorf("a position cannot be written as %q", args.Form)
	}
}
