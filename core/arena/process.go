package arena

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

const (
	// A player floods when a line is longer than maxLine, or when it is more than maxAhead lines ahead.
	maxLine  = 1 << 20
	maxAhead = 8
	// grace is how long an ending process has to finish what it was saying.
	grace = 200 * time.Millisecond
)

// process is a player that runs as a command, with all that the command starts.
type process struct {
	name     string
	settings *Settings
	cmd      *exec.Cmd
	kill     func()
	stdin    io.WriteCloser
	stdout   *os.File
	stderr   *stderrPipe
	// lines is closed at the end of the output, and flooded once the output is given up on.
	lines   chan string
	flooded chan struct{}
	flood   string
	// unfinished is what came after the last line break, once lines is closed.
	unfinished string
	exited     chan struct{}
	// asked is whether it has had its first turn, which need not be turn 1.
	asked bool
}

// startProcess runs a program and its arguments directly, which lets paths have spaces. With none, the shell runs name.
func startProcess(name string, command []string, settings *Settings) (player, error) {
	p := &process{
		name: name, settings: settings, cmd: shellCommand(name),
		lines: make(chan string, 1+maxAhead), flooded: make(chan struct{}), exited: make(chan struct{}),
	}
	if command != nil {
		p.cmd = exec.Command(command[0], command[1:]...)
	}
	// Unlike StdoutPipe, a pipe of our own stays open for the last line of a process that has ended.
	stdout, childsEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childsEnd.Close()
	if p.stderr, err = newStderrPipe(); err != nil {
		stdout.Close()
		return nil, err
	}
	p.stdout, p.cmd.Stdout, p.cmd.Stderr = stdout, childsEnd, p.stderr.writeEnd
	if p.stdin, err = p.cmd.StdinPipe(); err == nil {
		p.kill, err = startGroup(p.cmd)
	}
	if err != nil {
		stdout.Close()
		p.stderr.close()
		return nil, fmt.Errorf("cannot start %q: %w", name, err)
	}
	go p.listen()
	go func() {
		_ = p.cmd.Wait() // The status is in ProcessState.
		close(p.exited)
	}()
	return p, nil
}

func (p *process) listen() {
	scanner := bufio.NewScanner(p.stdout)
	scanner.Buffer(nil, maxLine)
	// What a player was in the middle of when its output ended is no answer.
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if atEOF && !slices.Contains(data, '\n') {
			p.unfinished = string(data)
			return len(data), nil, nil
		}
		return bufio.ScanLines(data, atEOF)
	})
	for p.flood == "" && scanner.Scan() {
		select {
		case p.lines <- scanner.Text():
		default:
			p.flood = fmt.Sprintf("flooded its output: more than %d lines that no turn asked for", maxAhead)
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		p.flood = "flooded its output: a line of more than 1 MB"
	}
	if p.flood != "" {
		close(p.flooded)
	} else {
		close(p.lines)
	}
}

func (p *process) answer(ctx context.Context, pos game.Position) (string, error) {
	input, timeout, first := core.ProtocolText(pos), p.settings.FirstTimeout, !p.asked
	if p.asked = true; !first {
		_, input, _ = strings.Cut(input, "\n")
		timeout = p.settings.Timeout
	}
	// The write blocks if the player does not read, and fails if it has ended. Its answer shows either.
	written := make(chan struct{})
	go func() {
		_, _ = io.WriteString(p.stdin, input)
		close(written)
	}()
	deadline := time.After(timeout)
	var lines <-chan string
	for exited, ended := p.exited, false; ; {
		select {
		case <-p.flooded:
			return "", &fault{Flood, p.flood}
		case <-written:
			written, lines = nil, p.lines
		case line, open := <-lines:
			if !open {
				return "", p.ending(first, p.unfinished)
			}
			return line, nil
		case <-exited:
			// Something that it started may still hold its output open.
			exited, ended, deadline = nil, true, time.After(grace)
		case <-deadline:
			switch {
			case ended:
				return "", p.ending(first, "")
			case written != nil:
				detail := fmt.Sprintf("timed out: did not read its input within %v", timeout)
				return "", &fault{Timeout, detail + p.stderr.lastWords()}
			}
			return "", &fault{Timeout, fmt.Sprintf("timed out: no whole line within %v%s", timeout, p.stderr.lastWords())}
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

// ending says why the output ended.
func (p *process) ending(first bool, unfinished string) error {
	if unfinished != "" {
		unfinished = fmt.Sprintf(" in the middle of the line %.60q", unfinished)
	}
	select {
	case <-p.exited:
	case <-time.After(2 * grace):
		return &fault{Crash, "closed its output" + unfinished + p.stderr.lastWords()}
	}
	state := p.cmd.ProcessState
	if first && isNotFound(state.ExitCode()) {
		return fmt.Errorf("cannot start %q: %v%s", p.name, state, p.stderr.lastWords())
	}
	verb := "crashed"
	if state.Success() {
		verb = "exited before the game was over"
	}
	words := p.stderr.lastWords()
	return &fault{Crash, fmt.Sprintf("%s (%v)%s%s%s", verb, state, unfinished, words, adviceOn(words))}
}

// lastWords gives a player that printed a bad line a moment to die, as it may have been doing.
func (p *process) lastWords() string {
	select {
	case <-p.exited:
		if state := p.cmd.ProcessState; !state.Success() {
			return fmt.Sprintf(", and crashed (%v)%s", state, p.stderr.lastWords())
		}
	case <-time.After(grace):
	}
	return ""
}

func (p *process) log() (string, int) { return p.stderr.take() }

func (p *process) stop() {
	p.kill()
	<-p.exited
	p.stdout.Close()
	p.stderr.close()
}
