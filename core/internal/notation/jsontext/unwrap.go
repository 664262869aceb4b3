package jsontext

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

// The limits on what encoding/json is handed. A replay has some thousands of values.
const (
	maxDepth       = 100
	MaxGameValues  = 200_000
	MaxStudyValues = 1_000_000
)

// Budget holds all the JSON of a file to the limits, before encoding/json spends time and memory on it.
type Budget struct {
	Values int
	// FreeLists are the keys of lists of numbers that the reader leaves as text, and that therefore do not count.
	FreeLists []string
	used      int
}

// Unwrap returns the length of the value that opens the data. It overwrites what people and scripts add to JSON:
// comments, odd spaces, trailing commas and Python's NaN. Every other byte stays where it was, for errors to point at.
func (b *Budget) Unwrap(data []byte) (length int, fault *problem.Problem) {
	w := walk{budget: b, data: data, comma: -1}
	for w.at < len(data) {
		if c := data[w.at]; lex.IsBlank(c) || c == ':' {
			w.at++
			continue
		}
		w.step()
		if w.depth > maxDepth || b.used > b.Values {
			return 0, problem.JSONLimit.New(b.Values, maxDepth)
		}
		if w.depth == 0 {
			break
		}
	}
	return min(w.at, len(data)), nil
}

// walk is a place in some JSON.
type walk struct {
	budget    *Budget
	data      []byte
	at, depth int
	// comma is the offset of a comma that no value has followed yet, or -1.
	comma int
	// key is the last string since a comma.
	key        []byte
	inFreeList bool
}

// step passes one string, comment or other byte.
func (w *walk) step() {
	c, rest := w.data[w.at], w.data[w.at:]
	if length := fillerLength(rest); length > 0 {
		w.at += copy(rest, bytes.Repeat([]byte(" "), length))
		return
	}
	comma := w.comma
	w.comma = -1
	switch c {
	case '"':
		w.passString()
	case ',':
		w.comma, w.key = w.at, nil
		if !w.inFreeList {
			w.budget.used++
		}
	case '{', '[':
		w.depth++
		w.budget.used++
		w.inFreeList = c == '[' && slices.Contains(w.budget.FreeLists, string(w.key))
	case '}', ']':
		w.depth--
		w.inFreeList = false
		if isTrailing := comma >= 0; isTrailing {
			w.data[comma] = ' '
		}
	case 'N', 'I':
		replaceNonNumber(rest)
	}
	w.at++
}

// passString stops at the closing quote.
func (w *walk) passString() {
	data, start := w.data, w.at+1
	end := start
	for ; end < len(data) && data[end] != '"'; end++ {
		switch data[end] {
		case '\\':
			end++
		case '\t':
			data[end] = ' '
		}
	}
	w.at, w.key = end, data[start:min(end, len(data))]
}

// fillerLength is that of the comment or the odd spaces that open the data, or 0.
func fillerLength(data []byte) int {
	switch {
	case data[0] >= utf8.RuneSelf:
		return len(data) - len(bytes.TrimLeftFunc(data, isSpace))
	case data[0] != '/':
		return 0
	case bytes.HasPrefix(data, []byte("/*")):
		_, after, _ := bytes.Cut(data, []byte("*/"))
		return len(data) - len(after)
	}
	comment, _, _ := bytes.Cut(data, []byte("\n"))
	return len(comment)
}

// replaceNonNumber writes a fraction of the same length, which no field that is read may be.
func replaceNonNumber(data []byte) {
	if bytes.HasPrefix(data, []byte("NaN")) {
		copy(data, "0.5")
	} else if bytes.HasPrefix(data, []byte("Infinity")) {
		copy(data, "0.500000")
	}
}
