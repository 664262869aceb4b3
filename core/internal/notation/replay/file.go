package replay

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/jsontext"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/seeds"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

const versionNow = 2

// recording is what a replay says, whatever its shape: the local runner's, the site's, or a downloader's.
type recording struct {
	// views are the key frames, and lines each seat's answers. What is past document.MostFrames is not kept.
	views  []view
	lines  [2][]string
	stderr [][2]string
	// start is the first position of a game that did not begin with a seed's map.
	start     *game.Position
	seeds     []int64
	names     [2]string
	scores    *[2]int
	fromArena bool
	budget    *jsontext.Budget
	// fault is the first thing that was wrong with the file.
	fault *problem.Problem
}

func parse(file any, budget *jsontext.Budget) *recording {
	fields := gameFields(file)
	r := &recording{budget: budget, scores: jsontext.Scores(fields["scores"]), fromArena: fields["scraplineGame"] != nil}
	if version := r.whole(fields["scraplineGame"], "scraplineGame", 0); version > versionNow {
		r.fail(problem.ReplayVersion.New(version, versionNow))
	}
	ids := r.readAgents(fields["agents"])
	r.readFrames(fields["frames"], ids)
	for _, item := range expect[[]any](r, fields["views"], "views") {
		r.addView(item, "views")
	}
	r.readOutputs(fields["outputs"], fields["errors"])
	if r.fromArena && fields["start"] != nil {
		r.readStart(expect[string](r, fields["start"], "start"))
	}
	r.seeds = findSeed(fields)
	return r
}

func (r *recording) fail(fault *problem.Problem) { r.fault = cmp.Or(r.fault, fault) }

// gameFields joins the fields of a file and of the objects in which the site and downloaders wrap some or all of them.
func gameFields(file any) map[string]any {
	fields, _ := file.(map[string]any)
	for _, key := range []string{"data", "success", "gameResult"} {
		if inner, ok := fields[key].(map[string]any); ok {
			maps.Copy(fields, gameFields(inner))
		}
	}
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	return fields
}

// expect notes a value that is neither null nor of a kind.
func expect[Kind any](r *recording, value any, field string) Kind {
	typed, ok := value.(Kind)
	if !ok && value != nil && r.fault == nil {
		r.fail(problem.ReplayField.New(field))
	}
	return typed
}

func (r *recording) whole(value any, field string, ifNull int) int {
	if value == nil {
		return ifNull
	}
	number, ok := jsontext.Whole(value)
	if !ok {
		r.fail(problem.ReplayField.New(field))
		return ifNull
	}
	return number
}

// findSeed takes a number, text, a list of texts or an object. A seed that cannot be read is as good as none: the views
// may do without it.
func findSeed(fields map[string]any) []int64 {
	for _, name := range []string{"refereeInput", "uinput", "gameParameters", "seed"} {
		value, _ := json.Marshal(fields[name])
		words := seeds.Named(name + " " + string(value))
		if len(words) == 0 {
			continue
		}
		if seed, ok := seeds.Parse(words[0]); ok {
			return []int64{seed}
		}
	}
	return nil
}

func (r *recording) readStart(boardText string) {
	lines, tooLong := text.Lines(boardText)
	doc, fault := board.Find(lines).Read()
	if tooLong != nil || fault != nil {
		r.fail(problem.ReplayField.New("start"))
		return
	}
	r.start = &doc.Positions[0]
}

// readAgents takes the players' names, and returns each seat's agentId.
func (r *recording) readAgents(agents any) (ids [2]int) {
	for place, item := range expect[[]any](r, agents, "agents") {
		agent := expect[map[string]any](r, item, "agents")
		seat := r.whole(agent["index"], "agents.index", place)
		if seat != 0 && seat != 1 {
			continue
		}
		r.names[seat] = cmp.Or(
			jsontext.Text(jsontext.Member(agent, "codingamer", "pseudo")),
			jsontext.Text(jsontext.Member(agent, "arenaboss", "nickname")),
			jsontext.Text(agent["name"]),
		)
		ids[seat] = r.whole(agent["agentId"], "agents.agentId", 0)
	}
	return ids
}

// readFrames reads the site's shape. A frame's agentId is a seat, or else the agentId of one of the agents.
func (r *recording) readFrames(list any, ids [2]int) {
	for _, item := range expect[[]any](r, list, "frames") {
		frame := expect[map[string]any](r, item, "frames")
		r.addView(frame["view"], "frames.view")
		agent := r.whole(frame["agentId"], "frames.agentId", 0)
		stdout := expect[string](r, frame["stdout"], "frames.stdout")
		for seat, id := range ids {
			if agent == seat || agent > 1 && agent == id {
				r.addStderr(seat, frame["stderr"])
				r.addLine(seat, stdout)
			}
		}
	}
}

// readOutputs reads a local runner's shape, which has a list for each seat.
func (r *recording) readOutputs(outputs, logs any) {
	bySeat := expect[map[string]any](r, outputs, "outputs")
	for seat, key := range []string{"0", "1"} {
		own, _ := jsontext.Member(logs, key).([]any)
		for i, output := range expect[[]any](r, bySeat[key], "outputs") {
			if i < len(own) {
				r.addStderr(seat, own[i])
			}
			r.addLine(seat, expect[string](r, output, "outputs"))
		}
	}
}

// addView takes a view as text, or as a list or an object if it is parsed already.
func (r *recording) addView(item any, field string) {
	if r.fault != nil || len(r.views) == document.MostFrames {
		return
	}
	switch item := item.(type) {
	case []any:
		for _, part := range item {
			if _, isNumber := part.(json.Number); !isNumber {
				r.addView(part, field)
			}
		}
	case map[string]any:
		r.addParsedView(item)
	default:
		r.addTextView(expect[string](r, item, field))
	}
}

// addTextView takes a frame's number, which JSON follows if it is a key frame.
func (r *recording) addTextView(s string) {
	isFirst := len(r.views) == 0
	_, body, _ := strings.Cut(s, "\n")
	start := strings.IndexByte(s, '{')
	if start < 0 && (!isFirst || strings.TrimSpace(body) == "") {
		return
	}
	if start < 0 || isFirst && !strings.Contains(s, `"global"`) {
		r.fail(problem.OtherGame.New()) // Older games describe their views in plain lines.
		return
	}
	data := []byte(s[start:])
	if _, fault := r.budget.Unwrap(data); fault != nil {
		r.fail(fault)
		return
	}
	var parsed any
	if json.Unmarshal(data, &parsed) != nil {
		r.fail(problem.BadView.New(max(len(r.views), 1)))
		return
	}
	r.addParsedView(parsed)
}

func (r *recording) addParsedView(parsed any) {
	if end, _ := jsontext.Member(parsed, "endScreen").([]any); len(end) > 0 && r.scores == nil {
		r.scores = jsontext.Scores(end[0])
	}
	textAt := func(keys ...string) string { return jsontext.Text(jsontext.Member(parsed, keys...)) }
	r.views = append(r.views, view{
		opening: textAt("global", "graphics"),
		turn:    textAt("graphics") + textAt("frame", "graphics"),
	})
}

// addLine takes what the referee takes of an output: its first line.
func (r *recording) addLine(seat int, output string) {
	if output != "" && len(r.lines[seat]) < document.MostFrames {
		line, _, _ := strings.Cut(output, "\n")
		r.lines[seat] = append(r.lines[seat], strings.TrimSuffix(line, "\r"))
	}
}
