// Package problem has every error and warning that reading can give.
package problem

import (
	"fmt"
	"strings"
	"unicode"
)

// Problem is an error or a warning about what was read.
type Problem struct {
	// Code is stable; docs/formats.md lists the codes and their arguments.
	Code string `json:"code"`
	// Line counts from 1, and is 0 where no line is to blame.
	Line int `json:"line"`
	// Args are the values in Message, by name, for those who word it in another language.
	Args map[string]string `json:"args"`
	// Message is the cause in English, without the line.
	Message string `json:"message"`
}

func (p *Problem) Error() string {
	if p.Line == 0 {
		return p.Message
	}
	return fmt.Sprintf("line %d: %s", p.Line, p.Message)
}

// IsA reports whether there is a problem, and it has one of the wordings.
func (p *Problem) IsA(wordings ...Wording) bool {
	for _, w := range wordings {
		if p != nil && p.Code == w.code {
			return true
		}
	}
	return false
}

// Wording is a Problem's code, and its English with each argument's name in braces.
type Wording struct{ code, english string }

// New makes a problem for which no line is to blame.
func (w Wording) New(values ...any) *Problem { return w.At(0, values...) }

// At makes a problem on a line. The values are in the order in which the English names them.
func (w Wording) At(line int, values ...any) *Problem {
	p := &Problem{Code: w.code, Line: line, Args: map[string]string{}}
	rest := w.english
	for _, value := range values {
		var before, name string
		before, rest, _ = strings.Cut(rest, "{")
		name, rest, _ = strings.Cut(rest, "}")
		p.Args[name] = excerpt(fmt.Sprint(value))
		p.Message += before + p.Args[name]
	}
	p.Message += rest
	return p
}

// excerpt makes a user's text short, and safe to print on a terminal.
func excerpt(text string) string {
	const longest = 60
	text = strings.TrimSpace(text)
	short := fmt.Sprintf("%.*s", longest, text)
	if len(short) < len(text) {
		short += "…"
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, short)
}
