package jsontext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
)

// KeyAt returns the offset of the first of some keys, or -1. The JSON may itself be in a string.
func KeyAt(s string, keys ...string) int {
	for at := strings.IndexByte(s, '"'); at >= 0 && at < len(s); at++ {
		if s[at] != '"' {
			continue
		}
		rest := s[at+1:]
		key := lex.Leading(rest, lex.IsLetter)
		if key != "" && slices.Contains(keys, key) && lex.HasAnyPrefix(rest[len(key):], `"`, `\"`) {
			return at
		}
	}
	return -1
}

// HasKey reports whether a text has a key, at any depth.
func HasKey(s, key string) bool {
	_, after, _ := strings.Cut(s, `"`+key+`"`)
	return lex.HasByte(after, lex.Span(after, lex.IsBlank), ':')
}

// ObjectAt returns the offset of the first object that opens in a range, or -1.
func ObjectAt(s string, from, to int) int {
	const key, escapedKey, comment = `"`, `\`, "/"
	for at := from; at < to; at++ {
		if s[at] == '{' && lex.HasAnyPrefix(strings.TrimLeftFunc(s[at+1:], isSpace), key, escapedKey, comment) {
			return at
		}
	}
	return -1
}

func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}
