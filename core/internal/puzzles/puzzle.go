package main

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

type theme string

const (
	race  theme = "race"
	chain theme = "chain"
	hold  theme = "hold"
	block theme = "block"
	farm  theme = "farm"
	cut   theme = "cut"
	seal  theme = "seal"
)

var (
	routeThemes = []theme{race, chain}
	turnThemes  = []theme{hold, block, cut, seal}
	themes      = slices.Concat(routeThemes, turnThemes, []theme{farm})
)

// puzzle is one decision of Blue's, as the page reads it.
type puzzle struct {
	// ID comes from the theme and the board, so that progress and links outlast another mining.
	ID    string `json:"id"`
	Theme theme  `json:"theme"`
	// Board is board text, and Tiles and Matter are Blue's and Red's on it.
	Board  string `json:"board"`
	Tiles  [2]int `json:"tiles"`
	Matter [2]int `json:"matter"`
	// Target is the defence points that a race or a chain asks for, or the matter that a farm does. The other themes
	// ask for a turn that wins.
	Target int `json:"target,omitempty"`
	// Answer is an assignment or a line of commands, and Parts how many routes or orders it has.
	Answer string `json:"answer"`
	Parts  int    `json:"parts"`
	// Tile is the one that the hint names.
	Tile       core.XY `json:"tile"`
	Difficulty float64 `json:"difficulty"`
}

func newPuzzle(t theme, pos game.Position) *puzzle {
	board := core.BoardText(pos)
	hash := sha256.Sum256([]byte(board))
	return &puzzle{
		ID: string(t) + "-" + hex.EncodeToString(hash[:3]), Theme: t, Board: board,
		Tiles: [2]int{pos.Owned(game.Blue), pos.Owned(game.Red)}, Matter: pos.Matter,
	}
}
