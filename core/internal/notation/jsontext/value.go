// Package jsontext finds JSON in a text, holds it to the limits, and reads values that other tools may have rewritten.
package jsontext

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
)

// Decode keeps numbers as text, since a seed is too long for a float.
func Decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(into)
}

// Member follows keys through decoded objects. It gives nil where one is missing.
func Member(value any, keys ...string) any {
	for _, key := range keys {
		object, _ := value.(map[string]any)
		value = object[key]
	}
	return value
}

// Text gives "" for anything but a string.
func Text(value any) string {
	s, _ := value.(string)
	return s
}

// Whole reads a number that may be written as 1.0 or "1".
func Whole(value any) (int, bool) { return lex.WholeNumber(fmt.Sprint(value)) }

// Scores takes a list or an object keyed by seat, and returns nil for anything else.
func Scores(value any) *[2]int {
	pair, _ := value.([]any)
	if len(pair) != 2 {
		pair = []any{Member(value, "0"), Member(value, "1")}
	}
	blue, hasBlue := Whole(pair[0])
	red, hasRed := Whole(pair[1])
	if !hasBlue || !hasRed {
		return nil
	}
	return &[2]int{blue, red}
}
