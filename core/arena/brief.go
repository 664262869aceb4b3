package arena

import (
	"errors"
	"fmt"
	"slices"

	"github.com/scrapline/scrapline/core/game"
)

// longestKept is the length of an answer of which a whole game's worth is still within the reader's limits.
const longestKept = 900

// brief gives a short line that plays a turn as a side's answer did: what was done, the message that was shown, and
// the start of any piece that forfeited.
func brief(answer string, side game.Side, turn game.Turn) string {
	if len(answer) <= longestKept {
		return answer
	}
	commands := whatWasDone(side, turn)
	asked, err := game.ParseCommands(answer)
	for _, command := range slices.Backward(asked) {
		if command.Verb == game.Message {
			commands = append(commands, game.Command{Verb: game.Message, Text: fmt.Sprintf("%.200s", command.Text)})
			break
		}
	}
	line := game.FormatCommands(commands)
	if bad, ok := errors.AsType[*game.SyntaxError](err); ok {
		line += fmt.Sprintf(";…%.60s", bad.Piece)
	}
	return line
}

var eventVerbs = map[game.EventKind]game.Verb{game.Built: game.Build, game.Spawned: game.Spawn, game.Moved: game.Move}

// whatWasDone gives a side's builds, spawns and steps, with robots that did the same in one command.
func whatWasDone(side game.Side, turn game.Turn) (commands []game.Command) {
	places := map[game.Command]int{}
	for _, e := range turn.Events {
		command := game.Command{Verb: eventVerbs[e.Kind], X: e.X, Y: e.Y, ToX: e.ToX, ToY: e.ToY}
		if e.Side != side || command.Verb == "" {
			continue
		}
		if _, seen := places[command]; !seen {
			places[command] = len(commands)
			commands = append(commands, command)
		}
		commands[places[command]].Count += e.Count
	}
	return commands
}
