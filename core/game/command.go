package game

import (
	"fmt"
	"strconv"
	"strings"
)

// Verb is the kind of a command.
type Verb string

// The verbs. WARP is read as Move.
const (
	Move    Verb = "MOVE"
	Spawn   Verb = "SPAWN"
	Build   Verb = "BUILD"
	Message Verb = "MESSAGE"
	Wait    Verb = "WAIT"
)

// Command is one piece of a bot's answer. It holds what was written, which need not be possible.
type Command struct {
	Verb Verb
	// Count is the number of robots of a Move or Spawn.
	Count int
	// X and Y are the tile of a Spawn or Build, or where a Move starts.
	X, Y int
	// ToX and ToY are the target of a Move.
	ToX, ToY int
	// Text is a Message's.
	Text string
}

// String writes the command as a bot would.
func (c Command) String() string {
	switch c.Verb {
	case Move:
		return fmt.Sprintf("MOVE %d %d %d %d %d", c.Count, c.X, c.Y, c.ToX, c.ToY)
	case Spawn:
		return fmt.Sprintf("SPAWN %d %d %d", c.Count, c.X, c.Y)
	case Build:
		return fmt.Sprintf("BUILD %d %d", c.X, c.Y)
	case Message:
		return "MESSAGE " + c.Text
	default:
		return string(c.Verb)
	}
}

// FormatCommands writes a whole answer. No commands give "WAIT", since an empty line forfeits.
func FormatCommands(commands []Command) string {
	if len(commands) == 0 {
		return string(Wait)
	}
	pieces := make([]string, len(commands))
	for i, command := range commands {
		pieces[i] = command.String()
	}
	return strings.Join(pieces, ";")
}

// SyntaxError is a piece of an answer that the referee would not accept.
type SyntaxError struct {
	// Piece is the text between two semicolons, trimmed.
	Piece string
	// Expected is the form that it should have had.
	Expected string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%.60q is not a command: expected %s", e.Piece, e.Expected)
}

// ParseCommands reads an answer as strictly as the referee does. At a bad piece it returns the commands
// before it and a *SyntaxError.
func ParseCommands(line string) ([]Command, error) {
	pieces := strings.Split(line, ";")
	for line != "" && len(pieces) > 0 && pieces[len(pieces)-1] == "" {
		pieces = pieces[:len(pieces)-1]
	}
	commands := make([]Command, 0, len(pieces))
	for _, piece := range pieces {
		// The referee trims as Java does: every character up to the space.
		piece = strings.TrimFunc(piece, func(r rune) bool { return r <= ' ' })
		command, expected := parseCommand(piece)
		if expected != "" {
			return commands, &SyntaxError{Piece: piece, Expected: expected}
		}
		commands = append(commands, command)
	}
	return commands, nil
}

// parseCommand returns the command, or else the form that was expected.
func parseCommand(piece string) (command Command, expected string) {
	word, rest, _ := strings.Cut(piece, " ")
	switch Verb(word) {
	case Move, "WARP":
		if n, ok := parseNumbers(rest, 3, 2); ok {
			return Command{Verb: Move, Count: n[0], X: n[1], Y: n[2], ToX: n[3], ToY: n[4]}, ""
		}
		return command, "MOVE n x1 y1 x2 y2"
	case Spawn:
		if n, ok := parseNumbers(rest, 1, 2); ok {
			return Command{Verb: Spawn, Count: n[0], X: n[1], Y: n[2]}, ""
		}
		return command, "SPAWN n x y"
	case Build:
		if n, ok := parseNumbers(rest, 0, 2); ok {
			return Command{Verb: Build, X: n[0], Y: n[1]}, ""
		}
		return command, "BUILD x y"
	case Message:
		if rest != "" {
			return Command{Verb: Message, Text: rest}, ""
		}
		return command, "MESSAGE text"
	case Wait:
		if rest == "" {
			return Command{Verb: Wait}, ""
		}
		return command, "WAIT"
	}
	return command, "MOVE, SPAWN, BUILD, MESSAGE or WAIT"
}

// parseNumbers reads numbers one space apart: first the unsigned ones, then those that may be negative.
func parseNumbers(text string, unsigned, signed int) (numbers [5]int, ok bool) {
	more := true
	for i := 0; i < unsigned+signed; i++ {
		var word string
		word, text, more = strings.Cut(text, " ")
		number, err := strconv.Atoi(word)
		if err != nil || number != int(int32(number)) || word[0] == '+' || word[0] == '-' && i < unsigned {
			return numbers, false
		}
		numbers[i] = number
	}
	return numbers, !more
}
