package core

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/link"
	"github.com/scrapline/scrapline/core/internal/notation/protocol"
)

// ProtocolText writes a valid position's size line and one turn, as Blue's bot reads them. For Red's, pass
// pos.Swapped().
func ProtocolText(pos game.Position) string { return protocol.Write(pos) }

// BoardText writes a valid position one word a tile, as a person would type it.
func BoardText(pos game.Position) string { return board.Write(pos) }

// ShareLink writes the address at which the playground at base opens a valid position. An empty base is
// http://localhost:5173/, where `make serve` runs it.
func ShareLink(pos game.Position, base string) string { return link.Write(pos, base) }

// TurnLink is ShareLink with the two sides' lines, so that the playground opens the turn as a game to review.
func TurnLink(pos game.Position, blue, red, base string) string {
	return link.WriteTurn(pos, blue, red, base)
}
