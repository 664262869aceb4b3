package main

import (
	"bytes"
	"encoding/binary"
)

// reader keeps its first error, and gives nothing after it.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(length int) []byte {
	if length <= len(r.rest) && r.err == nil {
		taken := r.rest[:length]
		r.rest = r.rest[length:]
		return taken
	}
	r.err = errForeign
	return nil
}

// skip takes text if that is what comes next.
func (r *reader) skip(text string) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, []byte(text))
	return found
}

// skipAll takes text as often as it comes, and counts it.
func (r *reader) skipAll(text string) (count int) {
	for r.skip(text) {
		count++
	}
	return count
}

// since returns what has been taken since rest was start.
func (r *reader) since(start []byte) []byte { return start[:len(start)-len(r.rest)] }

func (r *reader) expect(text string) {
	if !r.skip(text) {
		r.err = errForeign
	}
}

func (r *reader) number() int {
	const largest = 1 << 28
	value, length := binary.Uvarint(r.rest)
	if length <= 0 || value > largest {
		r.err = errForeign
		return 0
	}
	r.take(length)
	return int(value)
}

func (r *reader) skipNumbers(count int) {
	for count > 0 && r.err == nil {
		if next := r.take(1); next != nil && next[0] < 0x80 {
			count--
		}
	}
}

// instruction takes one instruction and returns its opcode. It refuses any that Go is not known to write.
func (r *reader) instruction() byte {
	next := r.take(1)
	if next == nil {
		return 0
	}
	op := next[0]
	between := func(first, last byte) bool { return first <= op && op <= last }
	switch {
	case between(0x00, 0x01), op == 0x05, op == opEnd, op == 0x0f, between(0x1a, 0x1b), between(0x45, 0xc4):
	case between(opBlock, opIf), between(opBr, opBrIf), op == 0x10, between(opGet, 0x24), between(0x3f, 0x42):
		r.skipNumbers(1)
	case op == 0x11, between(0x28, 0x3e): // call_indirect, loads and stores
		r.skipNumbers(2)
	case op == opBrTable:
		r.skipNumbers(r.number() + 1)
	case op == 0x43: // f32.const
		r.take(4)
	case op == 0x44: // f64.const
		r.take(8)
	case op == 0xfc:
		// The saturating conversions come first, and have no operands.
		const lastConversion, memoryCopy, memoryFill = 7, 10, 11
		if kind := r.number(); kind > lastConversion && (kind != memoryCopy || !r.skip("\x00\x00")) && (kind != memoryFill || !r.skip("\x00")) {
			r.err = errForeign
		}
	default:
		r.err = errForeign
	}
	return op
}
