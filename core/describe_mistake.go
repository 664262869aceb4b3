package core

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/review"
)

// Mistake is one reason why a turn was worse than the best.
type Mistake struct {
	// Code is stable. docs/review.md lists the codes, and what Tile and Count are for each.
	Code string `json:"code"`
	// Kind groups the codes: "defence", "attack", "recyclers", "spending", "movement" or "commands".
	Kind string `json:"kind"`
	// Tile is nil if the mistake is about none.
	Tile  *XY `json:"tile,omitempty"`
	Count int `json:"count"`
	// Text says it in English.
	Text string `json:"text"`
}

// mistakeWords has @ for the tile, # for the count, and ~ for the s of a plural.
var mistakeWords = map[string]struct{ kind, text string }{
	review.Forfeit:     {"commands", "forfeited the game"},
	review.Skipped:     {"commands", "gave # command~ that the rules skip"},
	review.LeftOpen:    {"defence", "left @ open to # robot~"},
	review.MissedBlock: {"defence", "a recycler on @ would have blocked # robot~"},
	review.MissedTile:  {"attack", "# robot~ could have gone for @"},
	review.CutsOff:     {"recyclers", "the recycler on @ cuts off # of your tiles"},
	review.EatsLand:    {"recyclers", "the recycler on @ turns # of your tiles to grass"},
	review.PoorBuild:   {"recyclers", "the recycler on @ brings # matter, and does more harm than good"},
	review.MissedCut:   {"recyclers", "a recycler on @ would have cost the foe # tile~"},
	review.MissedFarm:  {"recyclers", "a recycler on @ would have brought # matter"},
	review.Unspent:     {"spending", "left # matter unspent"},
	review.Overspent:   {"spending", "spent # matter that was better kept"},
	review.OnGrass:     {"movement", "left # robot~ on @ as it turns to grass"},
	review.Idle:        {"movement", "left # robot~ standing, as on @"},
	review.LostRace:    {"movement", "lets the foe get first to # tile~ around @"},
	review.Misplaced:   {"movement", "needed # more robot~ on @"},
}

func describeFault(fault review.Fault) Mistake {
	words := mistakeWords[fault.Code]
	mistake := Mistake{Code: fault.Code, Kind: words.kind, Count: fault.Count}
	if fault.Cell != grid.Outside {
		mistake.Tile = new(xyOf(fault.Cell))
	}
	plural := "s"
	if fault.Count == 1 {
		plural = ""
	}
	tile := fmt.Sprintf("%d,%d", fault.Cell.X(), fault.Cell.Y())
	mistake.Text = strings.NewReplacer("@", tile, "#", strconv.Itoa(fault.Count), "~", plural).Replace(words.text)
	return mistake
}
