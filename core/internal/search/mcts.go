package search

import (
	"math"
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// treeNode is a position in a Monte Carlo tree search. Turns are simultaneous, so each side picks its draft by
// its own statistics alone (decoupled UCT).
type treeNode struct {
	state    rules.State
	visits   int
	arms     [2][]arm
	changers *[2]changer
	children map[[2]int]*treeNode
}

type arm struct {
	draft  Draft
	visits int
	total  float32
}

// playMCTS searches a tree of both sides' drafts. There are far too many turns to list, so a node starts with the
// planner's draft and gains variations of its best as it is visited (progressive widening). Playouts by the
// planner would allow only a few dozen visits a turn, so leaves get the best level's evaluation instead.
func (b *Bot) playMCTS(s *rules.State) Plan {
	c := b.chooser
	if c.isSealed(s) {
		return b.playBest(s)
	}
	tree := &treeNode{state: *s}
	// The cap keeps a long search's tree within a few hundred megabytes.
	const mostVisits = 100000
	for tree.visits == 0 || !c.spent() && tree.visits < mostVisits {
		c.visit(tree)
	}
	return explain(&tree.favourite(game.Blue).draft, s)
}

// visit plays one path down from a node, and returns Blue's outlook.
func (c *Chooser) visit(n *treeNode) float32 {
	if n.visits++; n.children == nil {
		c.expand(n)
	}
	var picks [2]int
	for side := game.Blue; side <= game.Red; side++ {
		c.widen(n, side)
		picks[side] = n.pick(side)
	}
	blue, red := &n.arms[game.Blue][picks[game.Blue]], &n.arms[game.Red][picks[game.Red]]
	var outlook float32
	// Planning costs as much as dozens of evaluations, so only a pair that keeps coming up gets a subtree.
	const visitsBeforeExpanding = 8
	if child := n.children[picks]; child != nil && child.visits >= visitsBeforeExpanding && child.state.Ending() == "" {
		outlook = c.visit(child)
	} else {
		if c.judge.parent != &n.state {
			c.judge.reset(&n.state)
		}
		outlook = c.judge.play(&blue.draft, &red.draft)
		if child == nil {
			child = &treeNode{state: c.judge.next}
			n.children[picks] = child
		}
		child.visits++
	}
	blue.visits, blue.total = blue.visits+1, blue.total+outlook
	red.visits, red.total = red.visits+1, red.total-outlook
	return outlook
}

func (c *Chooser) expand(n *treeNode) {
	n.children, n.changers, n.visits = map[[2]int]*treeNode{}, new([2]changer), 1
	for side := game.Blue; side <= game.Red; side++ {
		n.arms[side] = make([]arm, 1)
		c.plan(&n.arms[side][0].draft, &n.state, side, style{})
		n.changers[side].reset(&n.state, side, &c.params, &c.dice)
	}
}

func (c *Chooser) widen(n *treeNode, side game.Side) {
	const armsPerRootOfVisits = 3
	if count := len(n.arms[side]); count*count >= armsPerRootOfVisits*armsPerRootOfVisits*(n.visits-1) {
		return
	}
	var variation arm
	variation.draft.copyFrom(&n.favourite(side).draft)
	n.changers[side].change(&variation.draft)
	signature := variation.draft.Signature()
	for i := range n.arms[side] {
		if n.arms[side][i].draft.Signature() == signature {
			return
		}
	}
	n.arms[side] = append(n.arms[side], variation)
}

// pick is UCB1, with the logarithm taken from the bit length so that every platform agrees.
func (n *treeNode) pick(side game.Side) (best int) {
	const exploration = .05
	logVisits, bestBound := float32(bits.Len(uint(n.visits))), float32(0)
	for i := range n.arms[side] {
		a := &n.arms[side][i]
		if a.visits == 0 {
			return i
		}
		bound := a.total/float32(a.visits) + float32(exploration*root(logVisits/float32(a.visits)))
		if i == 0 || bound > bestBound {
			best, bestBound = i, bound
		}
	}
	return best
}

// favourite is the draft with the best mean, marked down where it has had few visits.
func (n *treeNode) favourite(side game.Side) *arm {
	const doubt = .1
	best, bestBound := &n.arms[side][0], float32(-2)
	for i := range n.arms[side] {
		a := &n.arms[side][i]
		if a.visits == 0 {
			continue
		}
		if bound := a.total/float32(a.visits) - doubt/root(float32(a.visits)); bound > bestBound {
			best, bestBound = a, bound
		}
	}
	return best
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
