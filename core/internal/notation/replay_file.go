package notation

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

const replayVersionNow = 2

// mostFrames is one more than a game has, counting its opening and an end screen. The rest are not kept.
const mostFrames = game.LastTurn + 3

// recording is what a replay says, whatever its shape: the local runner's, the site's, or a downloader's.
type recording struct {
	// views are the key frames, and lines each seat's answers.
	views  []frame
	lines  [2][]string
	stderr [][2]string
	// start is the first position of a game that did not begin with a seed's map.
	start     *game.Position
	seeds     []int64
	names     [2]string
	scores    *[2]int
	fromArena bool
	budget    *jsonBudget
	// fault is the first thing that was wrong with the file.
	fault *Problem
}

func parseReplay(file any, budget *jsonBudget) recording {
	r, fields := recording{budget: budget}, gameFields(file)
	if version := r.whole(fields["scraplineGame"], "scraplineGame", 0); version > replayVersionNow {
		r.fault = problem(replayVersion, 0, version, replayVersionNow)
	}
	r.scores, r.fromArena = parseScores(fields["scores"]), fields["scraplineGame"] != nil
	r.readFrames(fields["frames"], r.readAgents(fields["agents"]))
	for _, view := range expect[[]any](&r, fields["views"], "views") {
		r.addView(view, "views")
	}
	for seat, key := range []string{"0", "1"} {
		logs, _ := member(fields["errors"], key).([]any)
		for i, output := range expect[[]any](&r, expect[map[string]any](&r, fields["outputs"], "outputs")[key], "outputs") {
			if i < len(logs) {
				r.addStderr(seat, logs[i])
			}
			r.addLine(seat, expect[string](&r, output, "outputs"))
		}
	}
	if r.fromArena && fields["start"] != nil {
		r.readStart(expect[string](&r, fields["start"], "start"))
	}
	// The seed is in one of these, as a number, text, a list of texts or an object. One that cannot be read is as good
	// as none: the views may do without it.
	for _, name := range []string{"refereeInput", "uinput", "gameParameters", "seed"} {
		text, _ := json.Marshal(fields[name])
		if seed, ok := parseSeed(append(namedSeeds(name+" "+string(text)), "")[0]); ok && r.seeds == nil {
			r.seeds = []int64{seed}
		}
	}
	return r
}

func (r *recording) readStart(text string) {
	if doc, fault := readLines(text); fault == nil && doc.Form == FormBoard {
		r.start = &doc.Positions[0]
	} else {
		r.fault = cmp.Or(r.fault, problem(replayField, 0, "start"))
	}
}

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
		r.fault = problem(replayField, 0, field)
	}
	return typed
}

func (r *recording) whole(value any, field string, ifNull int) int {
	number, ok := wholeOf(value)
	if !ok {
		return expect[int](r, value, field) + ifNull
	}
	return number
}

// readAgents takes the players' names, and returns each seat's agentId.
func (r *recording) readAgents(agents any) (ids [2]int) {
	for place, item := range expect[[]any](r, agents, "agents") {
		agent := expect[map[string]any](r, item, "agents")
		if seat := r.whole(agent["index"], "agents.index", place); seat == 0 || seat == 1 {
			r.names[seat] = cmp.Or(textOf(member(agent, "codingamer", "pseudo")), textOf(member(agent, "arenaboss", "nickname")), textOf(agent["name"]))
			ids[seat] = r.whole(agent["agentId"], "agents.agentId", 0)
		}
	}
	return ids
}

// readFrames takes a frame's agentId for a seat, or else for the agentId of one of the agents.
func (r *recording) readFrames(frames any, ids [2]int) {
	for _, item := range expect[[]any](r, frames, "frames") {
		frame := expect[map[string]any](r, item, "frames")
		r.addView(frame["view"], "frames.view")
		agent, stdout := r.whole(frame["agentId"], "frames.agentId", 0), expect[string](r, frame["stdout"], "frames.stdout")
		for seat := range ids {
			if agent == seat || agent > 1 && agent == ids[seat] {
				r.addStderr(seat, frame["stderr"])
				r.addLine(seat, stdout)
			}
		}
	}
}

// addView takes a view as text, which is its number and perhaps JSON, or as a list or an object if it is parsed already.
func (r *recording) addView(view any, field string) {
	parts, isList := view.([]any)
	for _, part := range parts {
		if _, isNumber := part.(json.Number); !isNumber {
			r.addView(part, field)
		}
	}
	if _, isObject := view.(map[string]any); isList || r.fault != nil || len(r.views) == mostFrames {
		return
	} else if !isObject {
		text := expect[string](r, view, field)
		_, body, _ := strings.Cut(text, "\n")
		start := strings.IndexByte(text, '{')
		if start < 0 && (len(r.views) > 0 || strings.TrimSpace(body) == "") {
			return
		}
		data := []byte(text[max(start, 0):])
		if len(r.views) == 0 && !strings.Contains(text, `"global"`) {
			r.fault = cmp.Or(r.fault, problem(otherGame, 0)) // Older games describe their views in plain lines.
		} else if _, fault := r.budget.mend(data); fault != nil || json.Unmarshal(data, &view) != nil {
			r.fault = cmp.Or(fault, problem(badView, 0, max(len(r.views), 1)))
		}
	}
	if end, _ := member(view, "endScreen").([]any); len(end) > 0 && r.scores == nil {
		r.scores = parseScores(end[0])
	}
	r.views = append(r.views, frame{textOf(member(view, "global", "graphics")), textOf(member(view, "graphics")) + textOf(member(view, "frame", "graphics"))})
}

// addLine takes what the referee takes of an output: its first line.
func (r *recording) addLine(seat int, output string) {
	if output != "" && len(r.lines[seat]) < mostFrames {
		line, _, _ := strings.Cut(output, "\n")
		r.lines[seat] = append(r.lines[seat], strings.TrimSuffix(line, "\r"))
	}
}
