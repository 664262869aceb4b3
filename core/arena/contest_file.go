package arena

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

//go:embed contest.js
var contestGlobals string

// contestCommand returns the program and arguments that run a bot's source file as the contest site does. It returns
// none for anything else, or for a script that names its own interpreter.
func contestCommand(path string) (command []string, err error) {
	extension := strings.ToLower(filepath.Ext(path))
	switch extension {
	case ".js", ".cjs", ".mjs", ".ts":
		command = []string{"node", "--eval", contestGlobals}
	case ".py":
		// The contest's starter never flushes its output.
		command = []string{"python3", "-u"}
		if runtime.GOOS == "windows" {
			command[0] = "python"
		}
	default:
		return nil, nil
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	source, unread := os.ReadFile(path)
	if unread != nil || runsItself(path, source) {
		return nil, nil //nolint:nilerr // It may be a command line that ends in a file's name.
	}
	if extension == ".ts" {
		return nil, fmt.Errorf("%s is TypeScript; compile it, and give the .js file", filepath.Base(path))
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil, fmt.Errorf("%s needs %s: %w", filepath.Base(path), command[0], err)
	}
	return append(command, path), nil
}

// runsItself reports whether a file is a program with an interpreter of its own, other than plain Node.
func runsItself(path string, source []byte) bool {
	first, _, _ := bytes.Cut(source, []byte{'\n'})
	_, err := exec.LookPath(path)
	return err == nil && bytes.HasPrefix(first, []byte("#!")) && !bytes.HasSuffix(bytes.TrimSpace(first), []byte("node"))
}

var wantsContestGlobal = regexp.MustCompile(`\b(readline|print|printErr) is not (defined|a function)`)

// adviceOn continues the report of a crash whose cause is that the contest site's globals were missing.
func adviceOn(lastWords string) string {
	if !wantsContestGlobal.MatchString(lastWords) {
		return ""
	}
	return "; plain Node has no readline, print or printErr: give the arena the .js file alone, and it supplies them"
}
