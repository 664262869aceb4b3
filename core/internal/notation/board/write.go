package board

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// Write gives a position one word a tile, in columns. The turn and the countdown are written only where they are not
// those of an opening.
func Write(pos game.Position) string {
	var out strings.Builder
	fmt.Fprintf(&out, "matter %d %d\n", pos.Matter[game.Blue], pos.Matter[game.Red])
	if pos.Turn != 1 {
		fmt.Fprintf(&out, "turn %d\n", pos.Turn)
	}
	if pos.Countdown != game.FullCountdown {
		fmt.Fprintf(&out, "countdown %d\n", pos.Countdown)
	}
	widths := make([]int, pos.Width)
	for i, tile := range pos.Tiles {
		widths[i%pos.Width] = max(widths[i%pos.Width], len(tileWord(tile)))
	}
	for i, tile := range pos.Tiles {
		if x := i % pos.Width; x+1 < pos.Width {
			fmt.Fprintf(&out, "%-*s ", widths[x], tileWord(tile))
		} else {
			fmt.Fprintln(&out, tileWord(tile))
		}
	}
	return out.String()
}

var ownerLetters = [...]string{game.Blue: "b", game.Red: "r"}

func tileWord(tile game.Tile) string {
	scrap := strconv.Itoa(tile.Scrap)
	switch {
	case tile.Scrap == 0:
		return "."
	case tile.Owner == game.Nobody:
		return scrap
	case tile.Recycler:
		return scrap + ownerLetters[tile.Owner] + "*"
	case tile.Robots > 0:
		return scrap + ownerLetters[tile.Owner] + strconv.Itoa(tile.Robots)
	}
	return scrap + ownerLetters[tile.Owner]
}
