package main

import "slices"

// reorder puts the basic blocks in an order where each loop lies together, and only the jumps to its head go back.
func (f *function) reorder() {
	every := make([]int, len(f.blocks))
	for i := range every {
		every[i] = i
	}
	place, blocks := make([]int, len(f.blocks)), make([]basicBlock, len(f.blocks))
	for i, block := range f.ordered(every) {
		place[block], blocks[i] = i, f.blocks[block]
	}
	for _, block := range blocks {
		for i, b := range block.branches {
			if b.to != unwind {
				block.branches[i].to = place[b.to]
			}
		}
	}
	for entry, block := range f.table {
		f.table[entry] = place[block]
	}
	f.blocks = blocks
}

// ordered sorts some blocks, of which the first stays first. It cuts the jumps to that one, and sorts in turn each
// group whose blocks can still all reach one another.
func (f *function) ordered(blocks []int) (order []int) {
	s := groupSearch{blocks: f.blocks, visit: map[int]int{}}
	for _, block := range blocks {
		s.visit[block] = unvisited
	}
	for _, root := range blocks {
		if s.visit[root] != unvisited {
			continue
		}
		s.head, s.groups = blocks[0], nil
		s.search(root)
		for _, group := range slices.Backward(s.groups) {
			if len(group) > 1 {
				group = f.ordered(group)
			}
			order = append(order, group...)
		}
	}
	return order
}

// groupSearch is Tarjan's search for strongly connected components. It finds each after all that it leads to.
type groupSearch struct {
	blocks []basicBlock
	head   int
	// visit holds the blocks that are not yet in a group, each with its place on the stack.
	visit  map[int]int
	stack  []int
	groups [][]int
}

const unvisited = -1

// search returns the lowest place on the stack that a block leads to.
func (s *groupSearch) search(block int) int {
	own := len(s.stack)
	s.visit[block], s.stack = own, append(s.stack, block)
	lowest := own
	// The way on is searched last, so that it comes next in the order.
	for _, b := range s.blocks[block].branches {
		if place, waiting := s.visit[b.to]; waiting && b.to != s.head {
			if place == unvisited {
				place = s.search(b.to)
			}
			lowest = min(lowest, place)
		}
	}
	if lowest == own {
		s.groups, s.stack = append(s.groups, slices.Clone(s.stack[own:])), s.stack[:own]
		for _, member := range s.groups[len(s.groups)-1] {
			delete(s.visit, member)
		}
	}
	return lowest
}
