package assign

import "github.com/scrapline/scrapline/core/internal/grid"

// option is one whole route that a robot could take.
type option struct {
	Route
	legs   []leg
	claims []claim
}

// bytes is about how much memory the option keeps.
func (o *option) bytes() int { return 160 + 48*cap(o.legs) + 16*cap(o.claims) + 4*cap(o.Path) }

// claim is the credits that a visit can earn, of which it gets the first that is free. A point's credits are
// numbered 2 × point for the first arrival, and one more for support. Those of the holds follow.
type claim struct{ credit, fallback int }

// catalogue lists every route from every place where one can start.
type catalogue struct {
	plan  *Plan
	limit int
	// room is how many more bytes the options, and the search among them, may keep.
	room int
	// ofStack is indexed like the problem's stacks. The spawns are in order of their start.
	ofStack [][]*option
	spawns  []*option
}

// busy reports whether work and memory are left. Once it is false it stays so.
func (c *catalogue) busy() bool { return c.plan.work < c.limit && c.room >= 0 }

// occupy takes room, which the function returned gives back unless it ran out.
func (c *catalogue) occupy(bytes int) (release func()) {
	c.room -= bytes
	return func() {
		if c.room >= 0 {
			c.room += bytes
		}
	}
}

// fill reports false if the work or the memory ran out first.
func (c *catalogue) fill() bool {
	p := c.plan.problem
	for i, stack := range p.Stacks {
		c.ofStack = append(c.ofStack, c.from(nil, leg{route: none, stack: i, site: stack.Cell}))
	}
	// Any tile that I can be on ahead of the foe might have been painted.
	for start := 1; start < len(p.purse) && p.Steps.Spawns; start++ {
		f := p.Front
		sites := f.State.Owned[f.Side].Or(*f.Me.Within(start - 1)).Minus(*f.Foe.Within(start - 1))
		for site := sites.Pop(); site >= 0 && p.purse[start] > 0; site = sites.Pop() {
			c.spawns = c.from(c.spawns, leg{route: none, start: start, site: site})
		}
	}
	return c.busy()
}

// from appends the routes that begin as first does. Sequences of points that give the same path count once.
func (c *catalogue) from(options []*option, first leg) []*option {
	p, seen := c.plan.problem, map[string]bool{}
	queue := []*option{{Route: Route{Start: first.start, Path: []grid.Cell{first.site}}}}
	for ; len(queue) > 0 && c.busy(); queue = queue[1:] {
		c.plan.work += len(p.targets)
		for _, point := range p.targets {
			longer := c.extend(queue[0], first, point)
			if longer == nil {
				continue
			}
			key := pathKey(longer.Path)
			if seen[key] {
				continue
			}
			seen[key] = true
			c.room -= longer.bytes()
			if options = append(options, longer); !p.endsChain(point) {
				queue = append(queue, longer)
			}
		}
	}
	return options
}

func pathKey(path []grid.Cell) string {
	key := make([]rune, len(path))
	for i, c := range path {
		key[i] = rune(c)
	}
	return string(key)
}

// extend returns the route with one more leg, or nil if it is too late for the point.
func (c *catalogue) extend(o *option, first leg, point int) *option {
	p := c.plan.problem
	at, turn := o.end()
	arrival, useful := p.usefulArrival(point, at, turn)
	if !useful {
		return nil
	}
	first.start, first.site, first.point, first.arrival = turn, at, point, arrival
	longer := &option{
		Route: Route{Start: o.Start, Path: append([]grid.Cell(nil), o.Path...)},
		legs:  append(o.legs[:len(o.legs):len(o.legs)], first),
	}
	for cone := p.Chains.Cone(point, arrival); turn < arrival; turn++ {
		at = p.stepAlong(&cone[turn+1], at)
		longer.Path = append(longer.Path, at)
	}
	for i, cell := range longer.Path {
		on := p.Front.PointAt(cell)
		if on >= 0 && (on == point || p.Steps.Chains) && !p.Front.Points[on].Owned && !longer.wasOn(cell, o.Start+i) {
			longer.claims = p.appendClaim(longer.claims, on, o.Start+i)
		}
	}
	const allocating = 40
	c.plan.work += allocating + len(longer.Path)
	return longer
}

func (p *Problem) appendClaim(claims []claim, point, turn int) []claim {
	first, support, target := 2*point, 2*point+1, &p.Front.Points[point]
	switch {
	case turn > p.lastUsefulTurn(point):
		return claims
	case turn > target.Deadline():
		return append(claims, claim{support, support})
	case target.Lead == 0 && p.Steps.Late:
		return append(claims, claim{first, support})
	default:
		return append(claims, claim{first, first})
	}
}
