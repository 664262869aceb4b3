package main

import (
	"encoding/binary"
	"slices"
)

// directJumps gives each function wasm's own loops and branches in place of Go's table, which browsers do not see
// through.
func directJumps(section []byte) ([]byte, error) {
	in := reader{rest: section}
	count := in.number()
	out := binary.AppendUvarint(nil, uint64(count))
	for ; count > 0 && in.err == nil; count-- {
		body := in.take(in.number())
		code := reader{rest: body}
		if f, understood := readFunction(&code); code.err != nil {
			return nil, code.err
		} else if understood {
			body = rewrite(f)
		}
		out = appendSized(out, body)
	}
	return out, in.err
}

// span is the basic blocks from first to last: a loop, or the whole function.
type span struct{ first, last int }

func (s span) has(block int) bool { return s.first <= block && block <= s.last }

// label is an open wasm block. A branch to it lands at the start of a span: ahead, or back at the head of a loop.
type label struct {
	span
	isLoop bool
}

type writer struct {
	function
	out []byte
	// loopEnd is the last block of the loop that each block heads, or -1.
	loopEnd []int
	// from is the earliest block that jumps to each, and -1 where the runtime may enter.
	from   []int
	labels []label
}

func rewrite(f function) []byte {
	f.reorder()
	w := writer{function: f, out: f.before}
	w.findLoops()
	w.writeSpan(span{0, len(f.blocks) - 1}, false)
	return append(w.out, f.after...)
}

func (w *writer) findLoops() {
	for i, block := range w.blocks {
		w.loopEnd, w.from = append(w.loopEnd, -1), append(w.from, i+1)
		if block.resumable {
			w.from[i] = -1
		}
	}
	for i, block := range w.blocks {
		for _, b := range block.branches {
			switch {
			case b.to == unwind:
			case b.to <= i:
				w.loopEnd[b.to] = i
			case !w.fallsThrough(i, b):
				w.from[b.to] = min(w.from[b.to], i)
			}
		}
	}
	// Loops must nest, so one takes in the whole of any that begins within it.
	for head := len(w.blocks) - 1; head >= 0; head-- {
		for inner := head + 1; inner <= w.loopEnd[head]; inner++ {
			w.loopEnd[head] = max(w.loopEnd[head], w.loopEnd[inner])
		}
	}
}

// fallsThrough reports whether a branch is only the way on to the next block, and so needs no code.
func (w *writer) fallsThrough(from int, b branch) bool {
	return b.op == opBr && b.open == 0 && b.to == from+1
}

// entered reports whether anything before a block comes into a part of the function.
func (w *writer) entered(part span, before int) bool {
	return slices.ContainsFunc(w.from[part.first:part.last+1], func(from int) bool { return from < before })
}

// hasTable reports whether a span can be entered in its middle. It then begins by looking at the entry, which is 0
// for its first block.
func (w *writer) hasTable(s span) bool { return w.entered(span{s.first + 1, s.last}, s.first) }

// partsOf divides a span into its outermost loops and single blocks.
func (w *writer) partsOf(s span, isLoop bool) (parts []label) {
	for first := s.first; first <= s.last; first = parts[len(parts)-1].last + 1 {
		if w.loopEnd[first] < 0 || isLoop && first == s.first {
			parts = append(parts, label{span{first, first}, false})
		} else {
			parts = append(parts, label{span{first, w.loopEnd[first]}, true})
		}
	}
	return parts
}

func (w *writer) writeSpan(s span, isLoop bool) {
	parts := w.partsOf(s, isLoop)
	isTarget := func(part label) bool { return part.first > s.first && w.entered(part.span, part.first) }
	for _, part := range slices.Backward(parts) {
		if isTarget(part) {
			w.open(openBlock, label{span: part.span})
		}
	}
	if w.hasTable(s) {
		w.writeTable(s, parts[0].span)
	}
	for _, part := range parts {
		if isTarget(part) {
			if w.hasTable(part.span) {
				w.setEntry(0)
			}
			w.close()
		}
		if part.isLoop {
			w.open(openLoop, part)
			w.writeSpan(part.span, true)
			w.close()
		} else {
			w.writeBlock(part.first)
		}
	}
}

// writeTable sends every entry to the part that holds its block. Those that cannot occur go to the first.
func (w *writer) writeTable(s, firstPart span) {
	w.out = append(w.out, getEntry...)
	w.open(openIf, label{span: firstPart})
	var depths []int
	lowest := 0
	for entry, block := range w.table {
		if s.has(block) && !firstPart.has(block) && w.from[block] < s.first {
			if depths == nil {
				lowest = entry
			}
			depths = append(depths, make([]int, entry-lowest-len(depths))...)
			depths = append(depths, w.depthTo(block, false))
		}
	}
	w.out = append(appendConst(append(w.out, getEntry...), lowest), opSubtract, opBrTable)
	for _, number := range slices.Concat([]int{len(depths)}, depths, []int{0}) {
		w.out = binary.AppendUvarint(w.out, uint64(number))
	}
	w.close()
}

func (w *writer) writeBlock(index int) {
	for _, b := range w.blocks[index].branches {
		w.out = append(w.out, b.before...)
		if w.fallsThrough(index, b) {
			return
		}
		depth := len(w.labels)
		if b.to != unwind {
			depth = w.depthTo(b.to, b.to <= index)
			if landing := w.labels[len(w.labels)-1-depth]; b.to != landing.first {
				w.setEntry(slices.Index(w.table, b.to))
			} else if w.hasTable(landing.span) {
				w.setEntry(0)
			}
		}
		w.out = binary.AppendUvarint(append(w.out, b.op), uint64(b.open+depth))
		if b.to == unwind && b.open > 0 {
			// Only a panic, or a call for more stack, is made on a condition. Neither returns, so no value need outlast it.
			w.out = append(w.out, opNotReachable)
		}
	}
	w.out = append(w.out, w.blocks[index].rest...)
}

// depthTo counts the labels inside the one that leads to a block.
func (w *writer) depthTo(block int, back bool) int {
	return len(w.labels) - 1 - slices.IndexFunc(w.labels, func(l label) bool {
		return l.isLoop == back && (l.first == block || !back && l.has(block))
	})
}

func (w *writer) open(code string, l label) {
	w.out, w.labels = append(w.out, code...), append(w.labels, l)
}

func (w *writer) close() { w.out, w.labels = append(w.out, opEnd), w.labels[:len(w.labels)-1] }

func (w *writer) setEntry(entry int) { w.out = append(appendConst(w.out, entry), setEntry...) }

// appendConst writes an i32.const. Its operand is signed, so a last digit with the sign bit set needs another.
func appendConst(out []byte, value int) []byte {
	for out = append(out, opConst); value >= 0x40; value >>= 7 {
		out = append(out, byte(value)|0x80)
	}
	return append(out, byte(value))
}
