// Command bundle writes the bot and the packages that it imports as one Go 1.18 file, for the contest site.
//
//	go run ./core/internal/bundle dist/submission.go
package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
)

const (
	entry = "github.com/scrapline/scrapline/core/internal/submission"
	// contestMinor is the Go that the contest site runs: 1.18.
	contestMinor = 18
	// contestLimit is the site's limit on characters. Bytes are counted here, which are never fewer.
	contestLimit = 100000
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: bundle FILE")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func write(path string) error {
	p, err := load(entry)
	if err != nil {
		return err
	}
	source, shortened, err := p.bundle(contestLimit)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		return err
	}
	fmt.Printf("%s: %d of %d characters, with %s\n", path, len(source), contestLimit, shortened)
	return nil
}

// bundle keeps as many of the names as the limit allows.
func (p *program) bundle(limit int) (string, shortening, error) {
	units := p.reachable()
	if err := p.checkLibrary(units); err != nil {
		return "", 0, err
	}
	var source string
	for shortened := shortenNothing; shortened <= shortenAll; shortened++ {
		if source = p.emit(units, shortened); len(source) < limit {
			return source, shortened, p.verify(source)
		}
	}
	return "", 0, fmt.Errorf("the file has %d characters even with %s; it must be under %d",
		len(source), shortenAll, limit)
}

// verify type-checks the result in the contest's language version, and quotes the code that fails.
func (p *program) verify(source string) error {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "submission.go", source, 0)
	if err == nil {
		config := types.Config{Importer: p.standard, GoVersion: fmt.Sprintf("go1.%d", contestMinor)}
		_, err = config.Check("main", files, []*ast.File{file}, nil)
	}
	if failure, ok := errors.AsType[types.Error](err); ok {
		at := files.Position(failure.Pos).Offset
		return fmt.Errorf("not valid Go 1.%d: %s, in %q",
			contestMinor, failure.Msg, source[max(at-60, 0):min(at+60, len(source))])
	}
	return err
}
