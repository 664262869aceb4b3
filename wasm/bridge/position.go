package bridge

import (
	"encoding/binary"
	"fmt"

	"github.com/scrapline/scrapline/core/game"
)

// A position crosses as the list of integers that site/src/game/flat.ts describes: to the page in JSON, and from
// it as little-endian 32-bit words.
const (
	headerWords = 6
	tileWords   = 4
	wordBytes   = 4
)

func flatten(pos game.Position) []int {
	flat := make([]int, 0, headerWords+len(pos.Tiles)*tileWords)
	flat = append(flat, pos.Width, pos.Height, pos.Matter[game.Blue], pos.Matter[game.Red], pos.Turn, pos.Countdown)
	for _, tile := range pos.Tiles {
		recycler := 0
		if tile.Recycler {
			recycler = 1
		}
		flat = append(flat, tile.Scrap, int(tile.Owner), tile.Robots, recycler)
	}
	return flat
}

func decodePosition(payload []byte) (game.Position, error) {
	tileBytes := len(payload) - headerWords*wordBytes
	if tileBytes < 0 || tileBytes%(tileWords*wordBytes) != 0 {
		return game.Position{}, fmt.Errorf("%d bytes are not a position", len(payload))
	}
	word := func(i int) int { return int(int32(binary.LittleEndian.Uint32(payload[i*wordBytes:]))) }
	pos := game.Position{
		Width: word(0), Height: word(1), Matter: [2]int{word(2), word(3)}, Turn: word(4), Countdown: word(5),
		Tiles: make([]game.Tile, tileBytes/(tileWords*wordBytes)),
	}
	for i := range pos.Tiles {
		at := headerWords + i*tileWords
		pos.Tiles[i] = game.Tile{
			Scrap: word(at), Owner: game.Side(word(at + 1)), Robots: word(at + 2), Recycler: word(at+3) != 0,
		}
	}
	return pos, pos.Validate()
}

// decodePositions reads positions that follow one another.
func decodePositions(payload []byte) (positions []game.Position, err error) {
	for len(payload) > 0 {
		size := len(payload)
		if size >= headerWords*wordBytes {
			width, height := binary.LittleEndian.Uint32(payload), binary.LittleEndian.Uint32(payload[wordBytes:])
			size = min(size, (headerWords+int(min(width, game.MaxWidth)*min(height, game.MaxHeight))*tileWords)*wordBytes)
		}
		pos, err := decodePosition(payload[:size])
		if err != nil {
			return nil, err
		}
		positions, payload = append(positions, pos), payload[size:]
	}
	return positions, nil
}

// check refuses positions that the rules do not allow.
func check(payload []byte, _ noArgs) (bool, error) {
	_, err := decodePositions(payload)
	return true, err
}
