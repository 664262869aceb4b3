package bridge

import (
	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// standing is one turn of the chart.
type standing struct {
	Tiles     bySide[int] `json:"tiles"`
	Predicted bySide[int] `json:"predicted"`
	Robots    bySide[int] `json:"robots"`
	Matter    bySide[int] `json:"matter"`
}

func standings(payload []byte, _ noArgs) ([]standing, error) {
	positions, err := decodePositions(payload)
	if err != nil {
		return nil, err
	}
	all := make([]standing, len(positions))
	for i, pos := range positions {
		// The prediction does not depend on the assignment, so the cheapest one will do.
		analysis, err := core.Analyze(pos, core.AnalyzeSettings{
			Solver: "nearest", NoChains: true, NoSpawns: true, NoLate: true,
		})
		if err != nil {
			return nil, err
		}
		var robots [2]int
		for _, tile := range pos.Tiles {
			if tile.Robots > 0 {
				robots[tile.Owner] += tile.Robots
			}
		}
		all[i] = standing{
			Tiles:     bySide[int]{pos.Owned(game.Blue), pos.Owned(game.Red)},
			Predicted: bySide[int]{analysis.Summary.PredictedMe, analysis.Summary.PredictedFoe},
			Robots:    sidesOf(robots), Matter: sidesOf(pos.Matter),
		}
	}
	return all, nil
}
