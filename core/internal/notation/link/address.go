package link

import (
	"bytes"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
)

var (
	// unescapeText undoes the escapes that Markdown and JSON put on a link's punctuation.
	unescapeText = strings.NewReplacer(`\#`, "#", `\&`, "&", `\=`, "=", `\_`, "_", `\/`, "/", `\u0026`, "&")
	// unescapeRedirect undoes a redirect's. Unlike net/url, it lets prose around the link have a stray %.
	unescapeRedirect = strings.NewReplacer(
		"%23", "#", "%25", "%", "%26", "&", "%28", "(", "%29", ")",
		"%2B", "+", "%2C", ",", "%2F", "/", "%3A", ":", "%3D", "=", "%3F", "?",
		"%2b", "+", "%2c", ",", "%2f", "/", "%3a", ":", "%3d", "=", "%3f", "?",
	)
)

// unescaped undoes as much as it takes for the key of a link's board to show.
func unescaped(s string) string {
	s = unescapeText.Replace(s)
	if findKey(s, "board") < 0 {
		s = unescapeRedirect.Replace(s)
	}
	if findKey(s, "board") >= 0 {
		return s
	}
	// Mail may have broken the line in the key.
	if joined := strings.ReplaceAll(s, "\n", ""); strings.Contains(joined, "&board=") {
		return joined
	}
	return s
}

// findKey returns the offset of the value of an address's first key of this name, or -1. A key that opens a word
// counts only if another follows it, as in a link's state alone; else it is a variable that a bot printed.
func findKey(s, key string) int {
	for value := 0; ; {
		next := strings.Index(s[value:], key+"=")
		if next < 0 {
			return -1
		}
		at := value + next
		value = at + len(key) + len("=")
		if lex.EndsInOneOf(s[:at], "#&?") {
			return value
		}
		opensWord := at == 0 || !lex.IsLetter(s[at-1])
		if opensWord && lex.HasByte(s, value+lex.Span(s[value:], lex.IsAlphanumeric), '&') {
			return value
		}
	}
}

// keyValue returns the letters and digits of a key that follows a link's board.
func keyValue(address, key string) string {
	_, value, _ := strings.Cut(address, "&"+key+"=")
	return lex.Leading(value, lex.IsAlphanumeric)
}

// addressAround returns the address that holds an offset, and where it starts.
func addressAround(s string, at int) (start int, address string) {
	start = strings.LastIndexAny(s[:at], " \t\n\"'`<>([") + 1
	// A redirect has its target last.
	start += max(strings.LastIndex(s[start:at], "https://"), strings.LastIndex(s[start:at], "http://"), 0)
	end := at + lex.Span(s[at:], func(c byte) bool { return lex.IsVisible(c) && c != ']' })
	return start, s[start:end]
}

// keysAt returns the keys that follow a link's board, without the punctuation of a sentence around them.
func keysAt(s string) string {
	const gameKey, longest = "&game=", 2 * maxGameBytes
	var keys []byte
	inGame := false
	for len(keys) <= longest {
		gap := lex.Leading(s, lex.IsBlank)
		piece := addressPiece(s[len(gap):])
		if piece == "" || !goesOn(keys, gap, piece, inGame) {
			break
		}
		s = s[len(gap)+len(piece):]
		// A line may break inside the key's own name.
		fresh := max(len(keys)-len(gameKey)+1, 0)
		keys = append(keys, piece...)
		inGame = inGame && !strings.Contains(piece, "&") || bytes.Contains(keys[fresh:], []byte(gameKey))
	}
	return strings.TrimRight(string(keys), ".,;:!?'")
}

// addressPiece returns as much of a text as can be part of an address.
func addressPiece(s string) string {
	depth := 0
	for at := range len(s) {
		switch c := s[at]; {
		case c == '(':
			depth++
		case c == ')' && depth > 0:
			depth--
		case lex.IsBlank(c) || lex.IsOneOf(c, ")\"`<>]\\"):
			return s[:at]
		}
	}
	return s
}

// goesOn reports whether a piece after a gap can only be more keys, or may be more of a game.
func goesOn(keys []byte, gap, piece string, inGame bool) bool {
	const fullLine = 40
	if len(keys) == 0 {
		return piece[0] == '&'
	}
	if gap == "" || strings.Contains(piece, "://") {
		return false
	}
	last := keys[len(keys)-1]
	isUnfinished := !lex.IsAlphanumeric(last) && last != '.'
	looksLikeKeys := strings.ContainsAny(piece, "&=%") || len(piece) >= fullLine
	return inGame || strings.Contains(gap, "\n") && (isUnfinished || looksLikeKeys)
}
