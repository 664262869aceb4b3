package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// The types of event in a view that say what was done, or that show whether it was understood.
const eventBuild, eventMove, eventSpawn, eventScrap, eventOwner = 0, 1, 3, 7, 9

var eventVerbs = [eventOwner + 1]game.Verb{eventBuild: game.Build, eventMove: game.Move, eventSpawn: game.Spawn}

// frame is a key frame: the graphics of the opening, if it is the first, and of its turn.
type frame struct{ opening, turn string }

// fields reads a view's graphics, whose fields end in semicolons. After a fault it gives zeros, and stays bad.
type fields struct {
	rest string
	bad  bool
}

func (f *fields) next() string {
	end := span(f.rest, func(c byte) bool { return c != ';' })
	field := f.rest[:end]
	f.rest, f.bad = f.rest[min(end+1, len(f.rest)):], f.bad || end == len(f.rest)
	return field
}

// numbers reads a field of count numbers. Any that an empty field leaves out are -1.
func (f *fields) numbers(count int) [3]int {
	n, field := [3]int{-1, -1, -1}, f.next()
	for i, empty := 0, field == ""; i < count && !empty; i++ {
		end := span(field, func(c byte) bool { return c != ' ' })
		value, ok := wholeNumber(field[:end])
		n[i], field, f.bad = value, field[min(end+1, len(field)):], f.bad || !ok || value != int(int32(value))
	}
	f.bad = f.bad || field != ""
	return n
}

func (f *fields) number() int { return f.numbers(1)[0] }

// readOpening reads the first view's board, which runs column by column.
func (d *Document) readOpening(view frame) (game.Position, *Problem) {
	f := fields{rest: view.opening + ";"}
	width, height := f.number(), f.number()
	if f.bad || width < 0 {
		return game.Position{}, problem(otherGame, 0)
	}
	pos, fault := newBoard(width, height, 0)
	if fault != nil {
		return pos, fault
	}
	for i := range pos.Tiles {
		n := f.numbers(2)
		f.bad = f.bad || n[1] < int(game.Nobody) || n[1] > int(game.Red)
		*pos.At(i/height, i%height) = game.Tile{Scrap: n[0], Owner: game.Side(n[1])}
	}
	for side := game.Blue; side <= game.Red; side++ {
		for count := f.number(); count > 0 && !f.bad; count-- {
			n := f.numbers(3)
			if f.bad = f.bad || !onBoard(pos, n); !f.bad {
				pos.At(n[0], n[1]).Owner, pos.At(n[0], n[1]).Robots = side, n[2]
			}
		}
	}
	if f.bad {
		fault = problem(otherGame, 0)
	}
	for i, tile := range pos.Tiles {
		fault = cmp.Or(fault, d.setTile(&pos, i, tile, 0))
	}
	if first := (turnView{}); first.read(view.turn, pos) {
		pos.Matter = first.matter
	}
	return pos, cmp.Or(fault, checkHeadings(pos, 0))
}

func onBoard(pos game.Position, n [3]int) bool {
	return min(n[0], n[1]) >= 0 && n[0] < pos.Width && n[1] < pos.Height
}

// turnView is what the viewer was told about one turn.
type turnView struct {
	matter   [2]int
	messages [2]string
	// done is the builds, spawns and steps, as the commands that would do just those.
	done [2][]game.Command
	// changes are the scrap and the owners that the turn left on the tiles that it changed.
	changes []change
}

type change struct{ kind, x, y, value int }

// read fills in the view, in the room that the last turn left.
func (v *turnView) read(graphics string, pos game.Position) (ok bool) {
	f := fields{rest: graphics + ";"}
	for side := range v.matter {
		matter, rest, _ := strings.Cut(f.next(), " ")
		_, v.messages[side], _ = strings.Cut(rest, " ")
		v.done[side], v.changes = v.done[side][:0], v.changes[:0]
		if v.matter[side], ok = wholeNumber(matter); !ok {
			return false
		}
	}
	for count := f.number(); count > 0 && !f.bad; count-- {
		side, amount, at, to, kind := f.number(), f.number(), f.numbers(2), f.numbers(2), f.number()
		f.next() // The animation's start and end.
		f.next()
		switch {
		case kind == eventScrap || kind == eventOwner:
			v.changes, f.bad = append(v.changes, change{kind, at[0], at[1], []int{amount, side}[flag(kind == eventOwner)]}), f.bad || !onBoard(pos, at)
		case kind < 0 || kind >= len(eventVerbs) || eventVerbs[kind] == "":
		case count > maxMoves || !onBoard(pos, at) || kind == eventMove && (!onBoard(pos, to) || max(to[0]-at[0], at[0]-to[0], to[1]-at[1], at[1]-to[1]) > 1) || side != int(game.Blue) && side != int(game.Red):
			return false
		default:
			v.done[side] = append(v.done[side], game.Command{Verb: eventVerbs[kind], Count: amount, X: at[0], Y: at[1], ToX: to[0], ToY: to[1]})
		}
	}
	return !f.bad
}

// shows reports whether the rules, given what was done, came to the position that the viewer was told of.
func (v turnView) shows(turn game.Turn) bool {
	return turn.Next.Matter == v.matter && len(turn.Skipped) == 0 && !slices.ContainsFunc(v.changes, func(c change) bool {
		tile := turn.Next.At(c.x, c.y)
		return c.kind == eventScrap && tile.Scrap != c.value || c.kind == eventOwner && tile.Scrap > 0 && int(tile.Owner) != c.value
	})
}
