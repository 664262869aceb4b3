package endgame

import (
	"math/rand/v2"
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/rules"
)

func frontOf(s *rules.State) *front.Front {
	var f front.Front
	f.Reset(s, game.Blue)
	return &f
}

func TestBruteForceCanMakeSureOfEveryWallsLead(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	holds, builds := 0, 0
	for checked := 0; checked < *boards/25; {
		pos, side := tinyBoard(random, 4), game.Side(checked%2)
		s := rules.Load(pos)
		f := frontOf(s)
		wall := Strongest(f, side)
		// Holds are the rarest and the most intricate, so every other wall must have one.
		if wall == nil || !f.CanMeet() || checked%4 < 2 && wall.Holds.Empty() {
			continue
		}
		checked, holds, builds = checked+1, holds+wall.Holds.Count(), builds+wall.Builds.Count()
		if !canMakeSure(s, side, wall.Lead) {
			t.Fatalf("%v cannot make sure of %+v on\n%s", side, wall, board.Write(pos))
		}
	}
	if holds == 0 || builds == 0 {
		t.Errorf("the walls had %d holds and %d builds", holds, builds)
	}
}

func TestAGateIsHeldUntilGrassClosesIt(t *testing.T) {
	const tiles = "\n9b 9b 9b 9b2 3r1 9r 9r\n. . . . 5r* . ."
	for matter, exact := range map[string]bool{"matter 20 30": true, "matter 0 90": false} {
		proof := Prove(frontOf(load(t, matter+tiles)))
		if proof.Exact() != exact || exact && proof.Leads[game.Blue] != 2 {
			t.Errorf("%s: got %+v", matter, proof)
		}
	}
}

func TestAWinIsProvedThoughItsMarginIsNot(t *testing.T) {
	proof := Prove(frontOf(load(t, "matter 10 90\n9b 9b 9b 9b 4b 9r9 9r")))
	if wall := proof.WallToPlay(game.Blue); proof.Exact() || wall == nil || wall.Lead != 2 || wall.Builds.Count() != 1 ||
		proof.WallToPlay(game.Red) != nil {
		t.Errorf("got %+v, with %+v", proof, wall)
	}
}
