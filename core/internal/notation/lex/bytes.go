// Package lex has the smallest parts of every form: bytes, words, numbers and tiles.
package lex

import (
	"slices"
	"strings"
)

// IsDigit holds for 0 to 9.
func IsDigit(c byte) bool { return c >= '0' && c <= '9' }

// IsLower holds for a to z.
func IsLower(c byte) bool { return c >= 'a' && c <= 'z' }

// IsLetter holds for a to z in either case.
func IsLetter(c byte) bool { return IsLower(c) || c >= 'A' && c <= 'Z' }

// IsAlphanumeric holds for ASCII's letters and digits.
func IsAlphanumeric(c byte) bool { return IsDigit(c) || IsLetter(c) }

// IsBlank holds for a space and for control characters, line breaks among them.
func IsBlank(c byte) bool { return c <= ' ' }

// IsVisible is the opposite of IsBlank.
func IsVisible(c byte) bool { return c > ' ' }

// IsOneOf reports whether a byte is in a set.
func IsOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// HasByte reports whether a text reaches an offset, and has a byte there.
func HasByte(s string, at int, c byte) bool { return at < len(s) && s[at] == c }

// EndsInOneOf reports whether a text's last byte is in a set.
func EndsInOneOf(s, set string) bool { return s != "" && IsOneOf(s[len(s)-1], set) }

// HasAnyPrefix reports whether a text opens with one of the prefixes.
func HasAnyPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

// ContainsAny reports whether a text has one of the parts.
func ContainsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

// Span counts the bytes that open a text and pass a test.
func Span(s string, passes func(byte) bool) (length int) {
	for length < len(s) && passes(s[length]) {
		length++
	}
	return length
}

// Leading returns the bytes that Span counts.
func Leading(s string, passes func(byte) bool) string { return s[:Span(s, passes)] }

// All reports whether every byte passes a test.
func All(s string, passes func(byte) bool) bool { return Span(s, passes) == len(s) }

// Head returns at most so many bytes, which keeps a search quick on a very long line.
func Head(s string, length int) string { return s[:min(len(s), length)] }

// Lower changes only ASCII's capitals, so that every byte stays where it was.
func Lower(s string) string {
	lower := []byte(s)
	for i, c := range lower {
		if c >= 'A' && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// Letters keeps a text's letters, in lower case: what stays the same in a margin that counts or tells the time.
func Letters(s string) string {
	return string(slices.DeleteFunc([]byte(Lower(s)), func(c byte) bool { return !IsLetter(c) }))
}

// LineAt returns the number of the line that holds an offset.
func LineAt(s string, offset int) int { return 1 + strings.Count(s[:offset], "\n") }
