package core

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation"
)

// ProtocolText writes a valid position's size line and one turn, as Blue's bot reads them. For Red's, pass
// pos.Swapped().
func ProtocolText(pos game.Position) string { return notation.ProtocolText(pos) }

// BoardText writes a valid position one word a tile, as a person would type it.
func BoardText(pos game.Position) string { return notation.BoardText(pos) }

// ShareLink writes the address at which the playground at base opens a valid position. An empty base is
// http://localhost:5173/, where `make serve` runs it.
func ShareLink(pos game.Position, base string) string { return notation.Link(pos, base) }

// TurnLink is ShareLink with the two sides' lines, so that the playground opens the turn as a game to review.
func TurnLink(pos game.Position, blue, red, base string) string {
	return notation.TurnLink(pos, blue, red, base)
}
