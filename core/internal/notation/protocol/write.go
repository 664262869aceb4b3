package protocol

import (
	"strconv"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
)

// Write gives the size line and one turn, as Blue reads them.
func Write(pos game.Position) string {
	out := make([]byte, 0, 16*len(pos.Tiles)+32)
	out = appendLine(out, pos.Width, pos.Height)
	out = appendLine(out, pos.Matter[game.Blue], pos.Matter[game.Red])
	for i, tile := range pos.Tiles {
		canSpawn := tile.Owner == game.Blue && !tile.Recycler
		canBuild := canSpawn && tile.Robots == 0
		inRange := isInRange(pos, i%pos.Width, i/pos.Width)
		out = appendLine(out, tile.Scrap, ownerNumber(tile.Owner), tile.Robots,
			lex.Bit(tile.Recycler), lex.Bit(canBuild), lex.Bit(canSpawn), lex.Bit(inRange))
	}
	return string(out)
}

// The protocol's owners.
const (
	nobodys = -1
	foes    = 0
	mine    = 1
)

func ownerNumber(side game.Side) int {
	switch side {
	case game.Blue:
		return mine
	case game.Red:
		return foes
	}
	return nobodys
}

func ownerSide(number int) (game.Side, bool) {
	switch number {
	case mine:
		return game.Blue, true
	case foes:
		return game.Red, true
	}
	return game.Nobody, number == nobodys
}

func appendLine(out []byte, numbers ...int) []byte {
	for _, number := range numbers {
		out = append(strconv.AppendInt(out, int64(number), 10), ' ')
	}
	out[len(out)-1] = '\n'
	return out
}

func isInRange(pos game.Position, x, y int) bool {
	has := func(x, y int) bool {
		return x >= 0 && y >= 0 && x < pos.Width && y < pos.Height && pos.Tiles[y*pos.Width+x].Recycler
	}
	return pos.At(x, y).Scrap > 0 && (has(x, y) || has(x-1, y) || has(x+1, y) || has(x, y-1) || has(x, y+1))
}
