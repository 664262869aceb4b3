package bridge

import (
	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// analyzeArgs are the core's settings, with the side by name.
type analyzeArgs struct {
	core.AnalyzeSettings
	Side        sideName
	WithNearest bool
}

type pageAnalysis struct {
	core.Analysis
	// NearestSecures is how many defence points the nearest robots alone would secure, if there are any to secure.
	NearestSecures *int `json:"nearestSecures,omitempty"`
}

func analyze(pos game.Position, args analyzeArgs) (result pageAnalysis, err error) {
	if args.AnalyzeSettings.Side, err = args.Side.side(); err != nil {
		return result, err
	}
	if result.Analysis, err = core.Analyze(pos, args.AnalyzeSettings); err != nil {
		return result, err
	}
	if args.WithNearest && result.Summary.ToSecure > 0 {
		var nearest core.Analysis
		nearest, err = core.Analyze(pos, core.AnalyzeSettings{Side: args.AnalyzeSettings.Side, Solver: "nearest"})
		result.NearestSecures = &nearest.Summary.Secured
	}
	return result, err
}
