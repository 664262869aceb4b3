package replay

import (
	"cmp"
	"math"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
)

// fields reads a view's graphics, whose fields end in semicolons. After a fault it stays bad.
type fields struct {
	rest string
	bad  bool
}

func newFields(graphics string) *fields { return &fields{rest: graphics + ";"} }

func (f *fields) require(holds bool) { f.bad = f.bad || !holds }

func (f *fields) next() string {
	field, rest, found := cut(f.rest, ';')
	f.rest = rest
	f.require(found)
	return field
}

// cut is strings.Cut, but quicker where the parts are a byte or two long.
func cut(s string, mark byte) (before, after string, found bool) {
	for at := range len(s) {
		if s[at] == mark {
			return s[:at], s[at+1:], true
		}
	}
	return s, "", false
}

// numbers reads a field of count numbers. Any that an empty field leaves out are -1.
func (f *fields) numbers(count int) [3]int {
	numbers, field := [3]int{-1, -1, -1}, f.next()
	if field == "" {
		return numbers
	}
	for i := range count {
		var word string
		word, field, _ = cut(field, ' ')
		value, ok := lex.WholeNumber(word)
		f.require(ok && value >= math.MinInt32 && value <= math.MaxInt32)
		numbers[i] = value
	}
	f.require(field == "")
	return numbers
}

func (f *fields) number() int { return f.numbers(1)[0] }

func (f *fields) point() point {
	numbers := f.numbers(2)
	return point{numbers[0], numbers[1]}
}

type point struct{ x, y int }

func (p point) isOn(pos game.Position) bool {
	return p.x >= 0 && p.y >= 0 && p.x < pos.Width && p.y < pos.Height
}

func (p point) stepsTo(q point) int { return max(p.x-q.x, q.x-p.x) + max(p.y-q.y, q.y-p.y) }

// readOpening reads the first view's board.
func readOpening(doc *document.Document, first view) (game.Position, *problem.Problem) {
	f := newFields(first.opening)
	width, height := f.number(), f.number()
	if f.bad || width < 0 {
		return game.Position{}, problem.OtherGame.New()
	}
	pos, fault := document.NewBoard(width, height, 0)
	if fault != nil {
		return pos, fault
	}
	f.readTiles(pos)
	f.readRobots(pos, game.Blue)
	f.readRobots(pos, game.Red)
	if f.bad {
		return pos, problem.OtherGame.New()
	}
	for i, tile := range pos.Tiles {
		fault = cmp.Or(fault, document.SetTile(doc, &pos, i, tile, 0))
	}
	var shown shownTurn
	if shown.read(first.turn, pos) {
		pos.Matter = shown.matter
	}
	return pos, cmp.Or(fault, document.CheckHeadings(pos, 0))
}

func (f *fields) readTiles(pos game.Position) {
	for x := range pos.Width {
		for y := range pos.Height {
			numbers := f.numbers(2)
			scrap, owner := numbers[0], numbers[1]
			f.require(owner >= int(game.Nobody) && owner <= int(game.Red))
			*pos.At(x, y) = game.Tile{Scrap: scrap, Owner: game.Side(owner)}
		}
	}
}

func (f *fields) readRobots(pos game.Position, side game.Side) {
	for range f.number() {
		numbers := f.numbers(3)
		at, robots := point{numbers[0], numbers[1]}, numbers[2]
		f.require(at.isOn(pos))
		if f.bad {
			return
		}
		tile := pos.At(at.x, at.y)
		tile.Owner, tile.Robots = side, robots
	}
}

// The kinds of event that say what was done, or that show whether it was understood.
const (
	eventBuild = 0
	eventMove  = 1
	eventSpawn = 3
	eventScrap = 7
	eventOwner = 9
)

type event struct {
	kind, side, amount int
	at, to             point
}

func (f *fields) event() event {
	e := event{side: f.number(), amount: f.number(), at: f.point(), to: f.point(), kind: f.number()}
	f.next() // The animation's start,
	f.next() // and its end.
	return e
}

// shownTurn is what the viewer was told about one turn.
type shownTurn struct {
	matter   [2]int
	messages [2]string
	// done is the builds, spawns and steps, as the commands that would do just those.
	done [2][]game.Command
	// changes are the scrap and the owners that the turn left on the tiles that it changed.
	changes []event
}

// read fills in the turn, in the room that the last one left.
func (s *shownTurn) read(graphics string, pos game.Position) bool {
	f := newFields(graphics)
	s.changes = s.changes[:0]
	for side := range s.matter {
		word, rest, _ := strings.Cut(f.next(), " ")
		matter, ok := lex.WholeNumber(word)
		f.require(ok)
		s.matter[side] = matter
		_, s.messages[side], _ = strings.Cut(rest, " ")
		s.done[side] = s.done[side][:0]
	}
	count := f.number()
	f.require(count <= document.MaxMoves)
	for ; count > 0 && !f.bad; count-- {
		f.require(s.add(f.event(), pos))
	}
	return !f.bad
}

// add reports whether the event is possible.
func (s *shownTurn) add(e event, pos game.Position) bool {
	switch e.kind {
	case eventScrap, eventOwner:
		s.changes = append(s.changes, e)
		return e.at.isOn(pos)
	case eventBuild:
		return s.addDone(game.Build, e, pos)
	case eventSpawn:
		return s.addDone(game.Spawn, e, pos)
	case eventMove:
		return e.to.isOn(pos) && e.at.stepsTo(e.to) <= 1 && s.addDone(game.Move, e, pos)
	}
	return true
}

func (s *shownTurn) addDone(verb game.Verb, e event, pos game.Position) bool {
	if isSide := e.side == int(game.Blue) || e.side == int(game.Red); !isSide || !e.at.isOn(pos) {
		return false
	}
	command := game.Command{Verb: verb, Count: e.amount, X: e.at.x, Y: e.at.y, ToX: e.to.x, ToY: e.to.y}
	s.done[e.side] = append(s.done[e.side], command)
	return true
}

// agreesWith reports whether the rules, given what was done, came to the position that the viewer was told of.
func (s *shownTurn) agreesWith(turn game.Turn) bool {
	for _, e := range s.changes {
		tile := turn.Next.At(e.at.x, e.at.y)
		hasOtherScrap := e.kind == eventScrap && tile.Scrap != e.amount
		hasOtherOwner := e.kind == eventOwner && tile.Scrap > 0 && int(tile.Owner) != e.side
		if hasOtherScrap || hasOtherOwner {
			return false
		}
	}
	return turn.Next.Matter == s.matter && len(turn.Skipped) == 0
}
