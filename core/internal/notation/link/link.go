// Package link reads and writes the addresses at which the playground opens a position or a game.
package link

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/frames"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

const (
	versionNow  = 1
	defaultBase = "http://localhost:5173/"
)

// Write gives the address at which the playground at base opens a position.
func Write(pos game.Position, base string) string {
	base, _, _ = strings.Cut(cmp.Or(base, defaultBase), "#")
	return fmt.Sprintf("%s#v=%d&board=%s", base, versionNow, writeBoard(pos))
}

// MayBeIn is a quick look, which spares most texts the search.
func MayBeIn(s string) bool { return lex.ContainsAny(s, "v=", "board=", "v%3") }

// Read reads the link in a text, and returns the text around it. It finds no form in a link that holds only a seed.
func Read(s string) (doc document.Document, around string, fault *problem.Problem) {
	s = unescaped(s)
	at := findKey(s, "board")
	if at < 0 {
		return doc, "", checkBoardless(s)
	}
	start, address := addressAround(s, at)
	line := lex.LineAt(s, at)
	if fault := checkVersion(address, line); fault != nil {
		return doc, "", fault
	}
	r := boardReader{rest: s[at:]}
	flat, fault := r.read(line)
	if fault != nil {
		return doc, "", fault
	}
	letters := string(r.letters)
	doc = document.Document{Form: document.FormLink, Default: 1, Link: s[start:at] + letters + keysAt(r.rest)}
	if fault := frames.AddFlat(&doc, flat, line); fault != nil {
		return doc, "", fault
	}
	if doc, fault = withGame(doc); fault != nil {
		return doc, "", fault
	}
	end := len(s) - len(r.rest)
	fault = cmp.Or(checkSecond(s, end, "board", letters), checkSecond(s, end, "game", keyValue(doc.Link, "game")))
	return doc, s[:start] + "\n" + r.rest, fault
}

// checkBoardless refuses a link of ours that has no seed either. Other sites use the key v too, so without a board it
// must open the fragment.
func checkBoardless(s string) *problem.Problem {
	at := strings.Index(s, "#v=")
	if at < 0 {
		return nil
	}
	_, address := addressAround(s, at)
	line := lex.LineAt(s, at)
	fault := checkVersion(address, line)
	if fault == nil && findKey(address, "seed") < 0 {
		return problem.LinkEmpty.At(line)
	}
	return fault
}

func checkVersion(address string, line int) *problem.Problem {
	if fragment := strings.IndexByte(address, '#'); fragment >= 0 {
		address = address[fragment:] // A v in the query belongs to the host.
	}
	at := findKey(address, "v")
	if at < 0 {
		return nil
	}
	if version, _ := lex.WholeNumber(lex.Leading(address[at:], lex.IsDigit)); version > versionNow {
		return problem.LinkVersion.At(line, version, versionNow)
	}
	return nil
}

// checkSecond looks for another value of a key, from an offset on. A Markdown link may well give the same one twice,
// or the start of it.
func checkSecond(s string, at int, key, value string) *problem.Problem {
	for value != "" {
		next := findKey(s[at:], key)
		if next < 0 {
			break
		}
		at += next
		if !strings.HasPrefix(value, lex.Leading(s[at:], lex.IsAlphanumeric)) {
			return problem.TwoLinks.At(lex.LineAt(s, at))
		}
	}
	return nil
}
