package bridge

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// operation answers one kind of request. The site's TypeScript types are generated from args and result.
type operation struct {
	run          func(args json.RawMessage, payload []byte) (any, error)
	args, result reflect.Type
}

// operations holds every operation by name.
var operations = map[string]operation{
	"read":       onBytes(read),
	"check":      onBytes(check),
	"write":      onPosition(write),
	"analyze":    onPosition(analyze),
	"open":       onBytes(openDocument),
	"step":       onPosition(step),
	"plan":       onPosition(plan),
	"compare":    onBytes(compare),
	"standings":  onBytes(standings),
	"evaluate":   onPosition(evaluate),
	"judge":      onPosition(judge),
	"line":       onPosition(line),
	"seal":       onPosition(seal),
	"reviewMore": onBytes(reviewMore),
	"diagnose":   onBytes(diagnose),
	"reviewTurn": onPosition(reviewTurn),
	"review":     onBytes(review),
}

type noArgs struct{}

// onBytes makes an operation of a function that takes its arguments decoded.
func onBytes[Args, Result any](run func(payload []byte, args Args) (Result, error)) operation {
	decoding := func(raw json.RawMessage, payload []byte) (any, error) {
		var args Args
		if raw != nil {
			if err := json.Unmarshal(raw, &args); err != nil {
				return nil, err
			}
		}
		return run(payload, args)
	}
	return operation{decoding, reflect.TypeFor[Args](), reflect.TypeFor[Result]()}
}

// onPosition makes an operation of a function whose payload is a position.
func onPosition[Args, Result any](run func(game.Position, Args) (Result, error)) operation {
	return onBytes(func(payload []byte, args Args) (result Result, err error) {
		pos, err := decodePosition(payload)
		if err != nil {
			return result, err
		}
		return run(pos, args)
	})
}

// sideName is "blue" or "red".
type sideName string

func nameOf(side game.Side) sideName { return sideName(side.String()) }

func (name sideName) side() (game.Side, error) {
	for _, side := range []game.Side{game.Blue, game.Red} {
		if nameOf(side) == name {
			return side, nil
		}
	}
	return game.Nobody, fmt.Errorf("side %q is neither blue nor red", name)
}

type reading struct {
	Position []int          `json:"position"`
	Warnings []core.Problem `json:"warnings"`
}

func read(payload []byte, _ noArgs) (reading, error) {
	doc, err := core.Read(payload)
	if err != nil {
		return reading{}, err
	}
	pos, err := doc.Position(doc.Default)
	if err != nil {
		return reading{}, err
	}
	return reading{Position: flatten(pos), Warnings: append([]core.Problem{}, doc.Warnings...)}, nil
}

type writeArgs struct{ Form, Base string }

func write(pos game.Position, args writeArgs) (string, error) {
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
		return "", fmt.Errorf("a position cannot be written as %q", args.Form)
	}
}
