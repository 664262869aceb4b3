package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opGet          = 0x20
	opSet          = 0x21
	opConst        = 0x41
	opSubtract     = 0x6b
	opNotReachable = 0x00

	openBlock = "\x02\x40"
	openLoop  = "\x03\x40"
	openIf    = "\x04\x40"
	nop       = "\x01"
	getEntry  = "\x20\x00"
	setEntry  = "\x21\x00"
	// A call begins by making room on Go's stack for the return address.
	beginCall = "\x20\x01\x41\x08\x6b"
)

// function is a body as Go writes it. Local 0 is its entry, which a table turns into a basic block:
//
//	block; loop; block; block; local.get 0; br_table …; end; FIRST; end; SECOND; end; unreachable; end; …
//
// A jump is a trip round the loop: i32.const ENTRY; local.set 0; br LOOP. The outer block is left to unwind the stack.
// Go omits either when it is not used.
type function struct {
	// before and after surround the loop.
	before, after []byte
	table         []int
	blocks        []basicBlock
}

type basicBlock struct {
	// branches end with the way on to the next block, if there is one.
	branches []branch
	// rest is the code after the last branch.
	rest []byte
	// resumable is whether the runtime may enter here: after a call, or to run deferred calls after a panic.
	resumable bool
}

// branch leaves a basic block, by br or br_if, for another or to unwind.
type branch struct {
	// before is the code since the last branch, which leaves so many blocks of its own open.
	before []byte
	open   int
	op     byte
	to     int
}

const unwind = -1

// readFunction reports false for a function with no table, or with any jump of another form.
func readFunction(in *reader) (f function, understood bool) {
	whole := in.rest
	for locals := in.number(); locals > 0; locals-- {
		in.number()
		in.take(1)
	}
	in.skip("\x23\x00\x21\x01") // It may keep the stack pointer in a local.
	f.before = bytes.Clone(in.since(whole))
	opened := in.skipAll(openBlock)
	loops := in.skip(openLoop)
	opened += in.skipAll(openBlock)
	if !in.skip(getEntry + "\x0e") {
		return f, false
	}
	for count := in.number() + 1; count > 0 && in.err == nil; count-- {
		f.table = append(f.table, in.number())
	}
	if in.expect("\x0b"); in.err != nil {
		return f, false
	}
	count := slices.Max(f.table) + 1
	unwinds := opened == count+1
	if !unwinds && (opened != count || !loops) {
		return f, false
	}
	for resumable := true; len(f.blocks) < count; {
		r := blockReader{in: in, table: f.table, index: len(f.blocks), later: count - len(f.blocks) - 1, loops: loops}
		block, understood := r.read()
		if !understood {
			return f, false
		}
		block.resumable, resumable = block.resumable || resumable, r.calls
		f.blocks = append(f.blocks, block)
	}
	// The last block has taken the end of the loop, or else that of the outer block.
	if !loops {
		f.after = []byte{opNotReachable, opEnd}
	}
	if unwinds {
		f.before = append(f.before, openBlock...)
	}
	f.after = append(f.after, in.rest...)
	return f, true
}

type blockReader struct {
	in    *reader
	table []int
	// This is the basic block's index, with so many after it.
	index, later int
	loops        bool
	// open counts the code's own blocks.
	open int
	// scratch is whether the code has put a value of its own in local 0.
	scratch bool
	// calls is whether it has made a call that can be resumed, and stops whether it cannot reach its end.
	calls, stops bool
}

// read takes a basic block and its end.
func (r *blockReader) read() (block basicBlock, understood bool) {
	block.resumable = bytes.HasPrefix(bytes.TrimLeft(r.in.rest, nop), []byte(beginCall))
	for start := r.in.rest; r.in.err == nil; {
		before := r.in.since(start)
		if b, found := r.readBranch(); found {
			b.before, b.open, start = before, r.open, r.in.rest
			block.branches = append(block.branches, b)
		} else if r.open == 0 && r.in.skip("\x0b") {
			switch {
			case r.stops:
				block.rest = before
			case r.later == 0:
				block.rest = append(bytes.Clone(before), opNotReachable)
			default:
				block.branches = append(block.branches, branch{before: before, op: opBr, to: r.index + 1})
			}
			return block, true
		} else if !r.pass() {
			break
		}
	}
	return block, false
}

func (r *blockReader) readBranch() (b branch, found bool) {
	toLoop := r.open + r.later
	if ahead := *r.in; ahead.skip(openIf) {
		if to, found := r.readJump(&ahead, toLoop+1); found && ahead.skip("\x0b") {
			*r.in = ahead
			return branch{op: opBrIf, to: to}, true
		}
	}
	ahead := *r.in
	if to, found := r.readJump(&ahead, toLoop); found {
		*r.in, r.stops = ahead, r.stops || r.open == 0
		return branch{op: opBr, to: to}, true
	}
	if ahead = *r.in; r.loops {
		toLoop++
	}
	if ahead.skip("\x0d") && ahead.number() == toLoop {
		*r.in, r.calls = ahead, r.calls || r.open == 0
		return branch{op: opBrIf, to: unwind}, true
	}
	return b, false
}

// readJump takes a trip round the loop, and returns the basic block that it leads to.
func (r *blockReader) readJump(in *reader, depth int) (to int, found bool) {
	if !r.loops || !in.skip("\x41") {
		return 0, false
	}
	const signBit = 0x40
	start := in.rest
	entry := in.number()
	if digits := in.since(start); in.err != nil || digits[len(digits)-1]&signBit != 0 || entry >= len(r.table) {
		return 0, false
	}
	return r.table[entry], in.skip(setEntry+"\x0c") && in.number() == depth && in.err == nil
}

// pass takes any other instruction. It reports false for one that leaves the basic block, or may read the entry.
func (r *blockReader) pass() bool {
	operand, _ := binary.Uvarint(r.in.rest[min(1, len(r.in.rest)):])
	switch r.in.instruction() {
	case opBlock, opLoop, opIf:
		r.open++
	case opEnd:
		r.open, r.scratch = r.open-1, false
	case opNotReachable, opReturn:
		r.stops = r.stops || r.open == 0
	case opSet:
		r.scratch = r.scratch || operand == 0
	case opGet:
		return r.scratch || operand != 0
	case opBr, opBrIf:
		return operand < uint64(r.open)
	case opBrTable:
		return false
	}
	return true
}
