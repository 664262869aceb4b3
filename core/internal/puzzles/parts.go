package main

import (
	"image"
	"iter"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// parts yields the close fights in some positions, each as a board of its own. A whole board has several fights at
// once, and one order seldom decides it.
func parts(positions []game.Position) iter.Seq[game.Position] {
	const partsEach = 12
	return func(yield func(game.Position) bool) {
		var d dice.Dice
		for _, pos := range positions {
			seen := map[image.Rectangle]bool{}
			for range partsEach {
				size := image.Pt(min(6+d.Below(3), pos.Width), min(4+d.Below(2), pos.Height))
				corner := image.Pt(d.Below(pos.Width-size.X+1), d.Below(pos.Height-size.Y+1))
				land := landWithin(pos, image.Rectangle{corner, corner.Add(size)})
				if part := cropped(pos, land); !seen[land] && isCloseFight(part) && !yield(part) {
					return
				}
				seen[land] = true
			}
		}
	}
}

// landWithin leaves out the rows and columns at a rectangle's edge that are all grass.
func landWithin(pos game.Position, within image.Rectangle) (land image.Rectangle) {
	for i, tile := range pos.Tiles {
		x, y := i%pos.Width, i/pos.Width
		if tile.Scrap > 0 {
			land = land.Union(image.Rect(x, y, x+1, y+1).Intersect(within))
		}
	}
	return land
}

// isCloseFight reports whether a board is open, has few robots, and is about even in land.
func isCloseFight(pos game.Position) bool {
	const mostStacks, leastLand, mostLead = 5, 14, 6
	if len(pos.Tiles) < leastLand {
		return false
	}
	f := frontOf(pos)
	blue, red := f.State.Army(game.Blue), f.State.Army(game.Red)
	lead := leadOf(f)
	return blue.Count() <= mostStacks && red.Count() <= mostStacks && f.Forecast.Lasting.Count() >= leastLand &&
		!red.Empty() && f.CanMeet() && -mostLead <= lead && lead <= mostLead
}

// leadOf is Blue's, in the lasting tiles that each side gets to first.
func leadOf(f *front.Front) int {
	return f.Mine.CountIn(&f.Forecast.Lasting) - f.Theirs.CountIn(&f.Forecast.Lasting)
}

func cropped(pos game.Position, to image.Rectangle) game.Position {
	part := pos
	part.Width, part.Height, part.Tiles = to.Dx(), to.Dy(), nil
	for y := to.Min.Y; y < to.Max.Y; y++ {
		part.Tiles = append(part.Tiles, pos.Tiles[y*pos.Width:][to.Min.X:to.Max.X]...)
	}
	return part
}

// frontOf is Blue's.
func frontOf(pos game.Position) *front.Front {
	var f front.Front
	f.Reset(rules.Load(pos), game.Blue)
	return &f
}
