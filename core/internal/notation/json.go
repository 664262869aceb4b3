package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// gameKeyAt returns the offset of a key that only a replay or a study has, or -1. The JSON may be in a string.
func gameKeyAt(text string) int {
	for at := strings.IndexByte(text, '"'); at >= 0 && at < len(text); at++ {
		if text[at] != '"' {
			continue
		}
		switch key := text[at+1:][:span(text[at+1:], isLetter)]; key {
		case "errors", "gameResult", "frames", "outputs", "views", "refereeInput", "scraplineGame", studyKey:
			if hasAnyPrefix(text[at+1+len(key):], `"`, `\"`) {
				return at
			}
		}
	}
	return -1
}

// hasKey reports whether a text has a JSON key, at any depth.
func hasKey(text, key string) bool {
	_, after, found := strings.Cut(text, `"`+key+`"`)
	return found && hasByte(after, skipSpace(after, 0), ':')
}

// objectAt returns the offset of the first object that opens in a range, or -1.
func objectAt(text string, from, to int) int {
	for at := from; at < to; at++ {
		if text[at] == '{' && hasAnyPrefix(strings.TrimLeftFunc(text[at+1:], isBlank), `"`, `\`, "/") {
			return at
		}
	}
	return -1
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

// readJSON reads the replay or the study in a text, and returns the text around it. It finds no form if there is none.
func readJSON(text string) (doc Document, around string, fault *Problem) {
	key, data, budget := gameKeyAt(text), []byte(text), &jsonBudget{limit: maxReplayValues}
	isStudy := hasKey(text, studyKey)
	if isStudy {
		budget = &jsonBudget{limit: maxStudyValues, flatIsFree: true}
	}
	start, end := 0, 0
	for end <= key && fault == nil {
		if start = objectAt(text, end, key); start < 0 {
			return doc, "", nil
		}
		// A browser's console copies a response as a quoted string.
		start -= flag(text[key-1] == '\\' && start > 0 && text[start-1] == '"')
		end, fault = budget.mend(data[start:])
		end += start
	}
	var file any
	if fault != nil {
		return doc, "", fault
	} else if second := objectAt(text, end, end+gameKeyAt(text[end:])); second >= 0 && decodeJSON(data[start:end], new(struct{})) == nil {
		return doc, "", problem(twoGames, lineAt(text, second))
	} else if isStudy {
		doc, fault = readStudy(data[start:end])
	} else if err := decodeJSON(data[start:end], &file); err != nil {
		// A cut string swallows the end of its line.
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && strings.Trim(text[start+int(syntax.Offset):], "\n`") != "" || ok && end < len(text) {
			at := start + int(syntax.Offset) - 1
			return doc, "", problem(badJSON, lineAt(text, at), text[at:min(at+20, len(text))])
		}
		return doc, "", problem(replayCutShort, lineAt(text, len(strings.TrimRight(text, "\n`"))))
	} else if quoted, ok := file.(string); ok && len(quoted) < len(text) && !strings.HasPrefix(quoted, `{\`) {
		return readJSON(quoted)
	} else {
		doc, fault = readReplay(file, budget)
	}
	return doc, text[:start] + "\n" + text[end:], fault
}

// decodeJSON keeps numbers as text, since a seed is too long for a float.
func decodeJSON(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(into)
}

// jsonBudget holds all the JSON of a file to the limits, before encoding/json spends time and memory on it.
type jsonBudget struct {
	limit, used int
	// flatIsFree is for a reader that leaves the numbers of "position" and "changes" as text.
	flatIsFree bool
}

// mend returns the length of the value that opens the data. It blanks comments, odd spaces, trailing commas and
// Python's NaN in place.
func (b *jsonBudget) mend(data []byte) (length int, fault *Problem) {
	var key []byte
	depth, comma, inFlat := 0, -1, false
	for at := 0; at < len(data); at++ {
		blank := 0
		switch c := data[at]; {
		case c <= ' ' || c == ':':
			continue
		case c == '"':
			start := at
			for at++; at < len(data) && data[at] != '"'; at++ {
				switch data[at] {
				case '\\':
					at++
				case '\t':
					data[at] = ' '
				}
			}
			key = data[start+1 : min(at, len(data))]
		case c == ',':
			b.used, comma, key = b.used+flag(!inFlat), at, nil
		case c == '{' || c == '[':
			depth, b.used, inFlat = depth+1, b.used+1, b.flatIsFree && c == '[' && (string(key) == "changes" || string(key) == "position")
		case c == '}' || c == ']':
			if depth, inFlat = depth-1, false; comma >= 0 {
				data[comma] = ' '
			}
		case c == '/':
			comment, _, closed := bytes.Cut(data[at:], []byte([]string{"\n", "*/"}[flag(bytes.HasPrefix(data[at:], []byte("/*")))]))
			blank = len(comment) + 2*flag(closed && data[at+len(comment)] == '*')
		case c == 'N' && bytes.HasPrefix(data[at:], []byte("NaN")), c == 'I' && bytes.HasPrefix(data[at:], []byte("Infinity")):
			copy(data[at:], []string{"0.5", "0.500000"}[flag(c == 'I')]) // No field that is read may be a fraction.
		case c >= utf8.RuneSelf:
			blank = len(data) - at - len(bytes.TrimLeftFunc(data[at:], isBlank))
		}
		if blank > 0 {
			at += copy(data[at:], bytes.Repeat([]byte(" "), blank)) - 1
		} else if at != comma {
			comma = -1
		}
		if depth > maxDepth || b.used > b.limit {
			return 0, problem(jsonLimit, 0, b.limit, maxDepth)
		} else if depth == 0 {
			return min(at+1, len(data)), nil
		}
	}
	return len(data), nil
}

// member follows keys through decoded objects. It gives nil where one is missing.
func member(value any, keys ...string) any {
	for _, key := range keys {
		object, _ := value.(map[string]any)
		value = object[key]
	}
	return value
}

func textOf(value any) string {
	text, _ := value.(string)
	return text
}

// wholeOf reads a number that other tools may have rewritten as 1.0 or "1".
func wholeOf(value any) (int, bool) { return wholeNumber(fmt.Sprint(value)) }

// parseScores takes a list or an object keyed by seat, and returns nil for anything else.
func parseScores(value any) *[2]int {
	pair, _ := value.([]any)
	if len(pair) != 2 {
		pair = []any{member(value, "0"), member(value, "1")}
	}
	blue, blueOK := wholeOf(pair[0])
	if red, redOK := wholeOf(pair[1]); blueOK && redOK {
		return &[2]int{blue, red}
	}
	return nil
}
