package core_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// subject is one position, in the forms that the core and the baseline work on.
type subject struct {
	state    *rules.State
	baseline *baseline
	orders   [2]rules.Orders
}

func midGames(t testing.TB) (positions []game.Position) {
	t.Helper()
	for _, record := range fixture.Records[struct{ Position string }](t, "midgames.jsonl.gz") {
		positions = append(positions, positionOf(t, record.Position))
	}
	return positions
}

func newSubject(t testing.TB, pos game.Position) *subject {
	t.Helper()
	s := &subject{state: rules.Load(pos), baseline: newBaseline(pos)}
	bot, err := core.NewBot(core.BotSettings{Effort: 2})
	if err != nil {
		t.Fatal(err)
	}
	for side := range s.orders {
		plan, err := bot.Play(pos, game.Side(side))
		if err != nil {
			t.Fatal(err)
		}
		for _, order := range plan.Orders {
			batch := rules.Batch{
				From: grid.At(order.From[0], order.From[1]), To: grid.At(order.To[0], order.To[1]), Count: int32(order.Count),
			}
			switch orders := &s.orders[side]; order.Kind {
			case "build":
				orders.Builds = append(orders.Builds, batch.To)
			case "spawn":
				orders.Spawns = append(orders.Spawns, batch)
			default:
				orders.Steps = append(orders.Steps, batch)
			}
		}
	}
	return s
}

// compare times the core's way and the baseline's, in turn, on the mid-games and on the checkerboard.
func compare(b *testing.B, ours, plain func(*subject)) {
	b.Helper()
	for _, set := range []positionSet{{"midgame", midGames(b)}, {"checkerboard", []game.Position{checkerboard(b)}}} {
		var subjects []*subject
		for _, pos := range set.positions {
			subjects = append(subjects, newSubject(b, pos))
		}
		time := func(name string, work func(*subject)) {
			b.Run(set.name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					work(subjects[i%len(subjects)])
				}
			})
		}
		time("core", ours)
		time("baseline", plain)
	}
}

func BenchmarkPoints(b *testing.B) {
	var f front.Front
	var ways reach.Ways
	tables, plain := new([mostTiles]reach.Table), new([mostTiles]distances)
	compare(b, func(s *subject) {
		f.Reset(s.state, game.Blue)
		ways.Reset(&f.Forecast)
		for i := range f.Points {
			ways.To(f.Points[i].Cell, &tables[i])
		}
	}, func(s *subject) { s.baseline.toEveryPoint(plain) })
}

func BenchmarkAllPairs(b *testing.B) {
	var forecast reach.Forecast
	var ways reach.Ways
	tables, plain := new([grid.Cells]reach.Table), new([mostTiles]distances)
	compare(b, func(s *subject) {
		forecast.Reset(s.state)
		ways.Reset(&forecast)
		for open := *forecast.Open(0); !open.Empty(); {
			c := open.Pop()
			ways.To(c, &tables[c])
		}
	}, func(s *subject) {
		s.baseline.forecast()
		for i := range s.baseline.pos.Tiles {
			if s.baseline.closesAt[i] > 0 {
				s.baseline.fromTile(&plain[i], int16(i))
			}
		}
	})
}

// BenchmarkRules plays a turn on a copy of the position, as the bot's search does, against one side's search.
func BenchmarkRules(b *testing.B) {
	var engine rules.Engine
	var next rules.State
	var field distances
	compare(b, func(s *subject) {
		next = *s.state
		engine.Play(&next, &s.orders[game.Blue], &s.orders[game.Red])
	}, func(s *subject) { s.baseline.fromSide(&field, game.Blue) })
}

func TestATurnAllocatesNothing(t *testing.T) {
	var engine rules.Engine
	var next rules.State
	for i, pos := range midGames(t) {
		s := newSubject(t, pos)
		if count := testing.AllocsPerRun(1, func() {
			next = *s.state
			engine.Play(&next, &s.orders[game.Blue], &s.orders[game.Red])
		}); count > 0 {
			t.Errorf("position %d allocates %v times", i+1, count)
		}
	}
}

func TestAllPairsEqualASearchFromEveryTile(t *testing.T) {
	var f front.Front
	var ways reach.Ways
	var table reach.Table
	plain := new([mostTiles]distances)
	check := func(t interface{ Fatalf(string, ...any) }, pos game.Position) {
		b := newBaseline(pos)
		f.Reset(rules.Load(pos), game.Blue)
		if b.toEveryPoint(plain); len(b.points) != len(f.Points) {
			t.Fatalf("%d points, want %d\n%s", len(f.Points), len(b.points), core.BoardText(pos))
		}
		for from := range pos.Tiles {
			b.fromTile(&plain[from], int16(from))
		}
		ways.Reset(&f.Forecast)
		for to := range pos.Tiles {
			ways.To(grid.At(to%pos.Width, to/pos.Width), &table)
			for from := range pos.Tiles {
				if got, want := table.At(grid.At(from%pos.Width, from/pos.Width)), int(plain[from][to]); got != want {
					t.Fatalf("tile %d to tile %d is %d, want %d\n%s", from, to, got, want, core.BoardText(pos))
				}
			}
		}
	}
	for _, pos := range append(midGames(t), checkerboard(t), snake()) {
		check(t, pos)
	}
	rapid.Check(t, func(t *rapid.T) { check(t, anyPosition.Draw(t, "position")) })
}

// snake is one winding lane over the largest board, whose distances need all eight bits of a byte.
func snake() game.Position {
	pos := core.Map(0, core.Standard)
	pos.Width, pos.Height, pos.Tiles = game.MaxWidth, game.MaxHeight, make([]game.Tile, mostTiles)
	for i := range pos.Tiles {
		x, y := i%pos.Width, i/pos.Width
		if pos.Tiles[i].Owner = game.Nobody; y%2 == 0 || y%4 == 1 && x == pos.Width-1 || y%4 == 3 && x == 0 {
			pos.Tiles[i].Scrap = 8
		}
	}
	return pos
}
