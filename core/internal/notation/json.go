package notation

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/frames"
	"github.com/scrapline/scrapline/core/internal/notation/jsontext"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/replay"
	"github.com/scrapline/scrapline/core/internal/notation/study"
)

// gameKeys are those that only a replay or a study has.
var gameKeys = []string{
	"errors", "gameResult", "frames", "outputs", "views", "refereeInput", "scraplineGame", study.Key,
}

func gameKeyAt(s string) int { return jsontext.KeyAt(s, gameKeys...) }

// hasScrapsOfJSON finds a game's JSON that is too broken to be found, and whose numbers are no seeds or tiles.
func hasScrapsOfJSON(s string) bool {
	return lex.ContainsAny(s, study.Key, "scraplineGame", "agentId", "uinput", "refereeInput") &&
		lex.ContainsAny(s, "outputs", "frames", "stdout")
}

// readJSON reads the replay or the study in a text, and returns the text around it. It finds no form if there is none.
func readJSON(s string) (doc document.Document, around string, fault *problem.Problem) {
	isStudy := jsontext.HasKey(s, study.Key)
	budget := &jsontext.Budget{Values: jsontext.MaxGameValues}
	if isStudy {
		budget = &jsontext.Budget{Values: jsontext.MaxStudyValues, FreeLists: frames.Lists}
	}
	found, fault := findGame(s, budget)
	if fault != nil || found.data == nil {
		return doc, "", fault
	}
	around = s[:found.start] + "\n" + s[found.end:]
	if isStudy {
		doc, fault = study.Read(found.data)
		return doc, around, fault
	}
	var file any
	if err := jsontext.Decode(found.data, &file); err != nil {
		return doc, "", found.explain(s, err)
	}
	if quoted, ok := file.(string); ok && len(quoted) < len(s) && !strings.HasPrefix(quoted, `{\`) {
		return readJSON(quoted)
	}
	doc, fault = replay.Read(file, budget)
	return doc, around, fault
}

// jsonValue is a part of a text, and its data made ready for encoding/json.
type jsonValue struct {
	start, end int
	data       []byte
}

// findGame returns the outermost value that holds a game's key. It has no data if there is none.
func findGame(s string, budget *jsontext.Budget) (jsonValue, *problem.Problem) {
	key, data := gameKeyAt(s), []byte(s)
	start, end := 0, 0
	for end <= key {
		start = jsontext.ObjectAt(s, end, key)
		if start < 0 {
			return jsonValue{}, nil
		}
		// A browser's console copies a response as a quoted string.
		if isQuoted := s[key-1] == '\\' && strings.HasSuffix(s[:start], `"`); isQuoted {
			start--
		}
		length, fault := budget.Unwrap(data[start:])
		if fault != nil {
			return jsonValue{}, fault
		}
		end = start + length
	}
	found := jsonValue{start, end, data[start:end]}
	second := jsontext.ObjectAt(s, end, end+gameKeyAt(s[end:]))
	if second >= 0 && jsontext.Decode(found.data, new(struct{})) == nil {
		return found, problem.TwoGames.At(lex.LineAt(s, second))
	}
	return found, nil
}

// explain tells JSON that is wrong from JSON that breaks off, where a cut string swallows the end of its line.
func (v jsonValue) explain(s string, err error) *problem.Problem {
	length := len(strings.TrimRight(s, "\n`"))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := v.start + int(syntax.Offset) - 1
		if goesOn := at+1 < length || v.end < len(s); goesOn {
			return problem.BadJSON.At(lex.LineAt(s, at), lex.Head(s[at:], 20))
		}
	}
	return problem.ReplayCutShort.At(lex.LineAt(s, length))
}
