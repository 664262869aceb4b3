package text

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
)

// Plain undoes what web pages and word processors do to characters: digits, signs and spaces get their ASCII forms.
func Plain(s string) string {
	// Each page that text passes through may escape it again.
	const mostEscapings = 4
	for round := 0; round < mostEscapings && isEscaped(s); round++ {
		s = html.UnescapeString(s)
	}
	if lex.All(s, isASCII) {
		return s
	}
	out := make([]byte, 0, len(s))
	for at, r := range s {
		if r != utf8.RuneError {
			out = appendPlain(out, r)
			continue
		}
		_, length := utf8.DecodeRuneInString(s[at:])
		if unreadable := s[at : at+length]; mayBeMinus(out, unreadable, s[at+length:]) {
			out = append(out, unreadable...) // It spoils its number, and the error names it.
		} else {
			out = append(out, ' ')
		}
	}
	return string(out)
}

// isEscaped keeps a bare address from being unescaped: to HTML, its "&note=" would be "¬e=".
func isEscaped(s string) bool {
	return strings.Contains(s, ";") &&
		lex.ContainsAny(s, "&amp;", "&quot;", "&apos;", "&lt;", "&gt;", "&nbsp;", "&minus;", "&#")
}

func isASCII(c byte) bool { return c < utf8.RuneSelf }

// mayBeMinus reports whether something unreadable opens a word that goes on to a number.
func mayBeMinus(before []byte, unreadable, after string) bool {
	const noBreakSpace = "\xa0"
	opensWord := len(before) == 0 || !endsTile(before[len(before)-1])
	next := lex.Span(after, isMark)
	return unreadable != noBreakSpace && opensWord && next < len(after) && lex.IsDigit(after[next])
}

func isMark(c byte) bool { return lex.IsSeparator(c) && lex.IsVisible(c) }

func endsTile(c byte) bool { return lex.IsAlphanumeric(c) || c == '*' || c == '.' }

func appendPlain(out []byte, r rune) []byte {
	if isIdeograph := r > '」' && r < '\ufe00'; r < utf8.RuneSelf || isIdeograph {
		return utf8.AppendRune(out, r)
	}
	if isInvisible := unicode.Is(unicode.Cf, r); isInvisible {
		return out
	}
	return utf8.AppendRune(out, plainRune(r))
}

func plainRune(r rune) rune {
	switch r {
	case '−', '‐', '‑', '‒', '–', '—', '─', '━', '═':
		return '-'
	case '‘', '’', '‚', '‛', '“', '”', '„', '「', '」':
		return '"'
	case '、':
		return ','
	case '\u0085', '\u2028', '\u2029':
		return '\n'
	}
	isFullWidth := r >= '！' && r <= '～'
	isBoxDrawing := r >= '│' && r <= '╿'
	switch {
	case isFullWidth:
		return r - '！' + '!'
	case isBoxDrawing:
		return '|'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}
