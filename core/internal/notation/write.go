package notation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// BoardText writes a position one word a tile, in columns. The turn and the countdown are written only where
// they are not those of an opening.
func BoardText(pos game.Position) string {
	var text strings.Builder
	fmt.Fprintf(&text, "matter %d %d\n", pos.Matter[game.Blue], pos.Matter[game.Red])
	if pos.Turn != 1 {
		fmt.Fprintf(&text, "turn %d\n", pos.Turn)
	}
	if pos.Countdown != game.FullCountdown {
		fmt.Fprintf(&text, "countdown %d\n", pos.Countdown)
	}
	widths := make([]int, pos.Width)
	for i, tile := range pos.Tiles {
		widths[i%pos.Width] = max(widths[i%pos.Width], len(tileWord(tile)))
	}
	for i, tile := range pos.Tiles {
		if x := i % pos.Width; x+1 < pos.Width {
			fmt.Fprintf(&text, "%-*s ", widths[x], tileWord(tile))
		} else {
			text.WriteString(tileWord(tile) + "\n")
		}
	}
	return text.String()
}

func tileWord(tile game.Tile) string {
	switch scrap := strconv.Itoa(tile.Scrap); {
	case tile.Scrap == 0:
		return "."
	case tile.Owner == game.Nobody:
		return scrap
	case tile.Recycler:
		return scrap + tile.Owner.String()[:1] + "*"
	default:
		return scrap + tile.Owner.String()[:1] + strings.TrimPrefix(strconv.Itoa(tile.Robots), "0")
	}
}

// ProtocolText writes the size line and one turn, as Blue reads them.
func ProtocolText(pos game.Position) string {
	text := appendLine(make([]byte, 0, 16*len(pos.Tiles)+32), pos.Width, pos.Height)
	text = appendLine(text, pos.Matter[game.Blue], pos.Matter[game.Red])
	for i, tile := range pos.Tiles {
		owner := flag(tile.Owner == game.Blue) - flag(tile.Owner == game.Nobody)
		canSpawn := tile.Owner == game.Blue && !tile.Recycler
		text = appendLine(text, tile.Scrap, owner, tile.Robots, flag(tile.Recycler),
			flag(canSpawn && tile.Robots == 0), flag(canSpawn), flag(inRange(pos, i%pos.Width, i/pos.Width)))
	}
	return string(text)
}

func appendLine(text []byte, numbers ...int) []byte {
	for _, number := range numbers {
		text = append(strconv.AppendInt(text, int64(number), 10), ' ')
	}
	text[len(text)-1] = '\n'
	return text
}

func inRange(pos game.Position, x, y int) bool {
	return pos.At(x, y).Scrap > 0 && (pos.At(x, y).Recycler ||
		x > 0 && pos.At(x-1, y).Recycler || x+1 < pos.Width && pos.At(x+1, y).Recycler ||
		y > 0 && pos.At(x, y-1).Recycler || y+1 < pos.Height && pos.At(x, y+1).Recycler)
}
