package bridge

import (
	"encoding/json"
	"strconv"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// analyzeArgs are the core's settings, with the side by name.
type analyzeArgs struct {
	core.AnalyzeSettings
	Side        string
	WithNearest bool
}

// slimAnalysis hides the bulk of an analysis from encoding/json, which in wasm would spend a third of a request on it.
type slimAnalysis struct {
	core.Analysis
	GrassAt *struct{} `json:"grassAt,omitempty"`
	Me      *struct{} `json:"me,omitempty"`
	Foe     *struct{} `json:"foe,omitempty"`
	First   *struct{} `json:"first,omitempty"`
	Points  *struct{} `json:"points,omitempty"`
	// NearestSecures is how many defence points the nearest robots alone would secure.
	NearestSecures *int `json:"nearestSecures,omitempty"`
}

func analyze(pos game.Position, args analyzeArgs) (any, error) {
	side, err := sideNamed(args.Side)
	if err != nil {
		return nil, err
	}
	args.AnalyzeSettings.Side = side
	var slim slimAnalysis
	if slim.Analysis, err = core.Analyze(pos, args.AnalyzeSettings); err != nil {
		return nil, err
	}
	if args.WithNearest && slim.Summary.ToSecure > 0 {
		nearest, err := core.Analyze(pos, core.AnalyzeSettings{Side: side, Solver: "nearest"})
		if err != nil {
			return nil, err
		}
		slim.NearestSecures = &nearest.Summary.Secured
	}
	rest, err := json.Marshal(&slim)
	if err != nil {
		return nil, err
	}
	return appendBulk(rest[:len(rest)-1], &slim.Analysis), nil
}

// appendBulk completes an object with the fields that slimAnalysis hides.
func appendBulk(start []byte, a *core.Analysis) encoded {
	const tileBytes, pointBytes = 12, 120
	out := append(make([]byte, 0, len(start)+a.Width*a.Height*tileBytes+len(a.Points)*pointBytes), start...)
	out = appendGrid(append(out, `,"grassAt":`...), a.GrassAt)
	out = appendGrid(append(out, `,"me":`...), a.Me)
	out = appendGrid(append(out, `,"foe":`...), a.Foe)
	out = appendGrid(append(out, `,"first":`...), a.First)
	out = append(out, `,"points":[`...)
	for i := range a.Points {
		p := &a.Points[i]
		out = appendInt(append(out, `{"x":`...), p.X)
		out = appendInt(append(out, `,"y":`...), p.Y)
		out = append(append(out, `,"kind":"`...), p.Kind...)
		out = appendInt(append(out, `","lead":`...), p.Lead)
		out = append(append(out, `,"status":"`...), p.Status...)
		out = appendInt(append(out, `","deadline":`...), p.Deadline)
		out = appendInt(append(out, `,"arrival":`...), p.Arrival)
		out = strconv.AppendBool(append(out, `,"supported":`...), p.Supported)
		out = append(appendInt(append(out, `,"land":`...), p.Land), '}', ',')
	}
	return append(endList(out), '}')
}

func appendGrid(out []byte, grid core.Grid) []byte {
	out = append(out, '[')
	for _, row := range grid {
		out = append(out, '[')
		for _, value := range row {
			out = append(appendInt(out, value), ',')
		}
		out = append(endList(out), ',')
	}
	return endList(out)
}

// appendInt spares most numbers a call, which is dear in wasm.
func appendInt(out []byte, value int) []byte {
	if value < 0 {
		out, value = append(out, '-'), -value
	}
	if value < 10 {
		return append(out, byte('0'+value))
	}
	return strconv.AppendInt(out, int64(value), 10)
}

// endList closes a list in which a comma follows every item.
func endList(out []byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, ']')
}
