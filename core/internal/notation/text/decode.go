// Package text turns bytes into unwrapped lines: without what files, mail, Markdown, loggers and source code put
// around and inside them.
package text

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

const (
	// Megabyte is the unit of the limits on size.
	Megabyte = 1 << 20
	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 32 * Megabyte

	gzipMagic = "\x1f\x8b\x08"
	escape    = '\x1b'
)

// Unpack opens a gzip file, and holds any file to the limit.
func Unpack(data []byte) ([]byte, *problem.Problem) {
	if len(data) <= MaxBytes && bytes.HasPrefix(data, []byte(gzipMagic)) {
		archive, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(archive, MaxBytes+1))
		}
		if err != nil {
			return nil, problem.BadArchive.New()
		}
	}
	if len(data) > MaxBytes {
		return nil, problem.FileLimit.New(MaxBytes / Megabyte)
	}
	return data, nil
}

// Decode gives text with \n between lines. A byte that is not UTF-8 stays, so that an error can name it.
func Decode(data []byte) (string, *problem.Problem) {
	s, _, err := transform.String(encoding.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return "", problem.NotText.New()
	}
	if lex.All(s, isPrintable) {
		return s, nil
	}
	s, controls := withoutTerminalCodes(s)
	if isBinary := controls > 3 && controls > len(s)/25; isBinary {
		return "", problem.NotText.New()
	}
	return lineEnds.Replace(s), nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func isPrintable(c byte) bool { return c >= ' ' || c == '\n' || c == '\t' }

// withoutTerminalCodes gives what a terminal would show, and counts the control characters that are left.
func withoutTerminalCodes(s string) (shown string, controls int) {
	kept := make([]byte, 0, len(s))
	for at := 0; at < len(s); at++ {
		switch c := s[at]; c {
		case 0:
		case '\v', '\f':
			kept = append(kept, ' ')
		case escape:
			const finalLetter = 1
			at += lex.Span(s[at+1:], isInsideEscape) + finalLetter
		default:
			kept = append(kept, c)
			if !isPrintable(c) && c != '\r' {
				controls++
			}
		}
	}
	return string(kept), controls
}

func isInsideEscape(c byte) bool { return c == 0 || c == '[' || c == '(' || isEscapeParameter(c) }

func isEscapeParameter(c byte) bool { return c >= '0' && c <= '?' }

// TidyLog makes a bot's log plain text: valid UTF-8, with no terminal colours and no control character but line
// breaks and tabs.
func TidyLog(log string) string {
	var plain strings.Builder
	for log != "" {
		before, colour, _ := strings.Cut(log, "\x1b[")
		plain.WriteString(before)
		end := lex.Span(colour, isEscapeParameter) + len("m")
		log = colour[min(end, len(colour)):]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, strings.ToValidUTF8(plain.String(), "\ufffd"))
}
