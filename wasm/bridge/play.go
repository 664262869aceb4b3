package bridge

import (
	"errors"
	"strconv"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// bySide is a pair as the page indexes it.
type bySide[T any] struct {
	Blue T `json:"blue"`
	Red  T `json:"red"`
}

func sidesOf[T any](pair [2]T) bySide[T] { return bySide[T]{pair[game.Blue], pair[game.Red]} }

type outcome struct {
	Ending game.Ending `json:"ending"`
	Scores bySide[int] `json:"scores"`
}

// frame is a position and the turn that led to it, if that is known.
type frame struct {
	Position []int `json:"position,omitempty"`
	// Changes stands in for Position in a game, which would be slow to encode whole. It is pairs of a place in the
	// frame before's position and the new number there.
	Changes  []int           `json:"changes,omitempty"`
	Commands *bySide[string] `json:"commands,omitempty"`
	Messages *bySide[string] `json:"messages,omitempty"`
	Stderr   *bySide[string] `json:"stderr,omitempty"`
	Outcome  *outcome        `json:"outcome,omitempty"`
}

func frameAfter(before, position []int) (f frame) {
	if len(before) != len(position) {
		return frame{Position: position}
	}
	for i, number := range position {
		if number != before[i] {
			f.Changes = append(f.Changes, i, number)
		}
	}
	return f
}

type document struct {
	Frames []frame        `json:"frames"`
	Index  int            `json:"index"`
	Names  bySide[string] `json:"names"`
	// Seeds are text, since a JavaScript number cannot hold one.
	Seeds    []string       `json:"seeds"`
	Link     string         `json:"link"`
	Warnings []core.Problem `json:"warnings"`
	// Study is the JSON of a study, whose other lines only the page reads.
	Study string `json:"study,omitempty"`
}

// openDocument gives a whole game. For a list of seeds, that is the opening of the first.
func openDocument(payload []byte, _ noArgs) (document, error) {
	doc, err := core.Read(payload)
	if err != nil {
		return document{}, err
	}
	if doc.Form == core.FormSeeds {
		doc.Positions = []game.Position{core.Map(doc.Seeds[0], core.Standard)}
	}
	opened := document{
		Index: doc.Default - 1, Names: sidesOf(doc.Names), Link: doc.Link, Study: doc.Study,
		Seeds: []string{}, Warnings: append([]core.Problem{}, doc.Warnings...),
	}
	for _, seed := range doc.Seeds {
		opened.Seeds = append(opened.Seeds, strconv.FormatInt(seed, 10))
	}
	var before []int
	for _, pos := range doc.Positions {
		flat := flatten(pos)
		opened.Frames, before = append(opened.Frames, frameAfter(before, flat)), flat
	}
	for i, answers := range doc.Turns {
		after := &opened.Frames[i+1]
		after.Commands = new(sidesOf(answers.Commands))
		if answers.Messages != [2]string{} {
			after.Messages = new(sidesOf(answers.Messages))
		}
	}
	for i, logs := range doc.Stderr {
		if logs != [2]string{} {
			opened.Frames[i+1].Stderr = new(sidesOf(logs))
		}
	}
	if doc.Scores != nil {
		opened.Frames[len(opened.Frames)-1].Outcome = &outcome{doc.Ending, sidesOf(*doc.Scores)}
	}
	return opened, nil
}

type turnEvent struct {
	Kind  game.EventKind `json:"kind"`
	Side  sideName       `json:"side"`
	Count int            `json:"count"`
	From  core.XY        `json:"from"`
	To    core.XY        `json:"to"`
}

type skippedCommand struct {
	Side    sideName        `json:"side"`
	Command string          `json:"command"`
	Reason  game.SkipReason `json:"reason"`
}

type badPiece struct {
	Side     sideName `json:"side"`
	Piece    string   `json:"piece"`
	Expected string   `json:"expected"`
}

// purse is what a side has left once its builds and spawns are paid for.
type purse struct {
	Matter int `json:"matter"`
	Robots int `json:"robots"`
}

type playedTurn struct {
	Frame   frame            `json:"frame"`
	Events  []turnEvent      `json:"events"`
	Skipped []skippedCommand `json:"skipped"`
	Bad     []badPiece       `json:"bad"`
	Left    bySide[purse]    `json:"left"`
}

func step(pos game.Position, lines bySide[string]) (playedTurn, error) {
	turn, err := core.Step(pos, lines.Blue, lines.Red)
	if err != nil {
		return playedTurn{}, err
	}
	played := playedTurn{
		Frame:  frameOf(turn, lines),
		Events: []turnEvent{}, Skipped: []skippedCommand{}, Bad: []badPiece{},
		Left: sidesOf(pursesAfter(pos, turn.Events)),
	}
	for _, e := range turn.Events {
		event := turnEvent{e.Kind, nameOf(e.Side), e.Count, core.XY{e.X, e.Y}, core.XY{e.X, e.Y}}
		if e.Kind == game.Moved {
			event.To = core.XY{e.ToX, e.ToY}
		}
		played.Events = append(played.Events, event)
	}
	for _, skip := range turn.Skipped {
		played.Skipped = append(played.Skipped, skippedCommand{nameOf(skip.Side), skip.Command.String(), skip.Reason})
	}
	for side, forfeit := range turn.Forfeits {
		var bad *game.SyntaxError
		if errors.As(forfeit, &bad) {
			played.Bad = append(played.Bad, badPiece{nameOf(game.Side(side)), bad.Piece, bad.Expected})
		}
	}
	return played, nil
}

func frameOf(turn game.Turn, lines bySide[string]) frame {
	next := frame{Position: flatten(turn.Next), Commands: &lines}
	if turn.Ending != "" {
		next.Outcome = &outcome{turn.Ending, sidesOf(turn.Scores)}
	}
	return next
}

func pursesAfter(pos game.Position, events []game.Event) (purses [2]purse) {
	matter := pos.Matter
	for _, e := range events {
		if e.Kind == game.Built || e.Kind == game.Spawned {
			matter[e.Side] -= max(e.Count, 1) * game.Cost
		}
	}
	for side, left := range matter {
		purses[side] = purse{Matter: left, Robots: left / game.Cost}
	}
	return purses
}

// planArgs are the core's settings, and the side to play by name.
type planArgs struct {
	core.BotSettings
	Side sideName
}

func plan(pos game.Position, args planArgs) (core.Plan, error) {
	side, err := args.Side.side()
	if err != nil {
		return core.Plan{}, err
	}
	bot, err := core.NewBot(args.BotSettings)
	if err != nil {
		return core.Plan{}, err
	}
	return bot.Play(pos, side)
}
