// Package game holds the vocabulary of Keep Off The Grass: positions, commands and what a turn did.
// Package core plays and analyses them.
package game

import "fmt"

// The largest board, tile and purse that Scrapline reads.
const (
	MaxWidth  = 24
	MaxHeight = 12
	MaxScrap  = 99
	MaxRobots = 9999
	MaxMatter = 999999
)

// The numbers in the rules.
const (
	// Cost is the price in matter of one robot or one recycler.
	Cost = 10
	// Income is the matter that each side starts with, and gains every turn besides what it recycles.
	Income = 10
	// LastTurn is the turn after which every game ends.
	LastTurn = 200
	// FullCountdown is where Position.Countdown starts, and returns to whenever a tile changes.
	FullCountdown = 20
)

// playedLimit bounds stacks and purses, which play can carry past the limits of reading.
const playedLimit = 5000000

// Side is a player, or Nobody. Blue and Red index every per-side array.
type Side int8

// Blue is the first player, or the reader of a bot's input.
const (
	Nobody Side = -1
	Blue   Side = 0
	Red    Side = 1
)

// Other returns the opponent of Blue or Red.
func (s Side) Other() Side { return 1 - s }

// String returns "blue", "red" or "nobody".
func (s Side) String() string {
	switch s {
	case Blue:
		return "blue"
	case Red:
		return "red"
	default:
		return "nobody"
	}
}

// Tile is one square. Without scrap it is grass, and holds nothing. Robots and a recycler are its owner's.
// The zero Side is Blue, so grass and free tiles must set Owner to Nobody.
type Tile struct {
	Scrap    int
	Owner    Side
	Robots   int
	Recycler bool
}

// Position is a game between two turns. A plain copy shares its Tiles; Clone gives one that does not.
type Position struct {
	Width, Height int
	// Tiles runs row by row from the top left.
	Tiles  []Tile
	Matter [2]int
	// Turn is the turn about to be played, from 1.
	Turn int
	// Countdown is how many more turns the game lasts if no tile changes owner or scrap.
	Countdown int
}

// NewPosition returns turn 1 of a board that is all grass.
func NewPosition(width, height int) (Position, error) {
	if err := checkSize(width, height); err != nil {
		return Position{}, err
	}
	tiles := make([]Tile, width*height)
	for i := range tiles {
		tiles[i].Owner = Nobody
	}
	return Position{
		Width: width, Height: height, Tiles: tiles,
		Matter: [2]int{Income, Income}, Turn: 1, Countdown: FullCountdown,
	}, nil
}

// At returns the tile at (x, y). Off the board it is grass, and changing that changes nothing.
func (p Position) At(x, y int) *Tile {
	if x < 0 || x >= p.Width || y < 0 || y >= p.Height || y*p.Width+x >= len(p.Tiles) {
		return &Tile{Owner: Nobody}
	}
	return &p.Tiles[y*p.Width+x]
}

// Clone returns a copy that shares no tiles with p.
func (p Position) Clone() Position {
	p.Tiles = append([]Tile(nil), p.Tiles...)
	return p
}

// Swapped returns the same game with Blue and Red exchanged.
func (p Position) Swapped() Position {
	p = p.Clone()
	p.Matter[Blue], p.Matter[Red] = p.Matter[Red], p.Matter[Blue]
	for i, tile := range p.Tiles {
		if tile.Owner != Nobody {
			p.Tiles[i].Owner = tile.Owner.Other()
		}
	}
	return p
}

// Owned counts a side's tiles, which is its score.
func (p Position) Owned(side Side) int {
	count := 0
	for _, tile := range p.Tiles {
		if tile.Owner == side {
			count++
		}
	}
	return count
}

// Follow sets p's Turn and Countdown as those of the turn after previous. The protocol carries neither.
func (p *Position) Follow(previous Position) {
	p.Turn = previous.Turn + 1
	p.Countdown = max(previous.Countdown-1, 0)
	for i, tile := range p.Tiles {
		if i >= len(previous.Tiles) || tile.Owner != previous.Tiles[i].Owner || tile.Scrap != previous.Tiles[i].Scrap {
			p.Countdown = FullCountdown - 1
			return
		}
	}
}

// Validate returns the first reason why the rules cannot be applied to p, or nil.
func (p Position) Validate() error {
	if err := checkSize(p.Width, p.Height); err != nil {
		return err
	}
	if len(p.Tiles) != p.Width*p.Height {
		return fmt.Errorf("a %d × %d board has %d tiles, not %d", p.Width, p.Height, p.Width*p.Height, len(p.Tiles))
	}
	for side, matter := range p.Matter {
		if matter < 0 || matter > playedLimit {
			return fmt.Errorf("%v has %d matter; the range is 0 to %d", Side(side), matter, MaxMatter)
		}
	}
	if p.Turn < 1 {
		return fmt.Errorf("the turn is %d; turns count from 1", p.Turn)
	}
	if p.Countdown < 0 || p.Countdown > FullCountdown {
		return fmt.Errorf("the countdown is %d; the range is 0 to %d", p.Countdown, FullCountdown)
	}
	for i, tile := range p.Tiles {
		if fault := tile.fault(); fault != "" {
			return fmt.Errorf("tile (%d, %d) has %s", i%p.Width, i/p.Width, fault)
		}
	}
	return nil
}

func (t Tile) fault() string {
	switch {
	case t.Scrap < 0 || t.Scrap > MaxScrap:
		return fmt.Sprintf("%d scrap; the range is 0 to %d", t.Scrap, MaxScrap)
	case t.Robots < 0 || t.Robots > playedLimit:
		return fmt.Sprintf("%d robots; the range is 0 to %d", t.Robots, MaxRobots)
	case t.Owner < Nobody || t.Owner > Red:
		return fmt.Sprintf("owner %d, which is no side", int(t.Owner))
	case t.Scrap == 0 && t.Owner != Nobody:
		return "an owner but is grass"
	case t.Owner == Nobody && (t.Robots > 0 || t.Recycler):
		return "robots or a recycler but no owner"
	case t.Recycler && t.Robots > 0:
		return "both robots and a recycler"
	}
	return ""
}

func checkSize(width, height int) error {
	if width < 1 || width > MaxWidth || height < 1 || height > MaxHeight {
		return fmt.Errorf("the board is %d × %d; the range is 1 × 1 to %d × %d", width, height, MaxWidth, MaxHeight)
	}
	return nil
}
