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
	// Tile is the one that the text names, and From where the robots stood. Each is nil if there is none.
	Tile *XY `json:"tile,omitempty"`
	From *XY `json:"from,omitempty"`
	// Tiles is all that it speaks of.
	Tiles []XY `json:"tiles"`
	Count int  `json:"count"`
	// Text says it in English.
	Text string `json:"text"`
}

// mistakeWords has @ for the tile, ^ for where the robots stood, # for the count, and ~ for the s of a plural.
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
	review.MissedSeal:  {"recyclers", "# recycler~, as on @, would have sealed the board"},
	review.Unspent:     {"spending", "left # matter unspent"},
	review.Overspent:   {"spending", "spent # matter that was better kept"},
	review.OnGrass:     {"movement", "left # robot~ on @ as it turns to grass"},
	review.Idle:        {"movement", "left # robot~ standing, as on @"},
	review.LostRace:    {"movement", "lets the foe get first to # tile~ around @"},
	review.WrongWay:    {"movement", "# robot~ on ^ should have gone to @"},
	review.Countdown:   {"movement", "changed no tile while behind, with # turn~ left on the countdown"},
	review.Unpainted:   {"movement", "leaves # tile~ unpainted, around @"},
	review.Misplaced:   {"movement", "needed # more robot~ on @"},
}

func describeFault(fault review.Fault) Mistake {
	words := mistakeWords[fault.Code]
	switch {
	case fault.Code == review.WrongWay && fault.From == fault.Cell:
		words.text = "# robot~ should have stayed on @"
	case fault.Code == review.MissedBlock && fault.Count == 0:
		words.text = "a recycler on @ would have blocked the foe's way"
	}
	text := strings.Replace(words.text, "^", nameOf(fault.From), 1)
	return Mistake{
		Code: fault.Code, Kind: words.kind, Tile: tileOf(fault.Cell), From: tileOf(fault.From), Count: fault.Count,
		Tiles: tilesOf(fault.Tiles.Cells()), Text: fillIn(text, fault.Cell, fault.Count),
	}
}

func fillIn(text string, cell grid.Cell, count int) string {
	plural := "s"
	if count == 1 {
		plural = ""
	}
	return strings.NewReplacer("@", nameOf(cell), "#", strconv.Itoa(count), "~", plural).Replace(text)
}

func nameOf(cell grid.Cell) string { return fmt.Sprintf("%d,%d", cell.X(), cell.Y()) }

func tileOf(cell grid.Cell) *XY {
	if cell == grid.Outside {
		return nil
	}
	return new(xyOf(cell))
}
