// Command pack copies a wasm module from standard input to standard output, with its data in one segment and its code
// untouched. The linker cuts the data at every run of zeros, some 50,000 times, but gzip does far better on the zeros
// than on the segments' offsets.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"log"
	"os"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A segment of the kind that Go writes is segmentStart, its offset, segmentEnd, its length and its bytes.
	segmentStart = "\x00\x41"
	segmentEnd   = "\x0b"
)

var errForeign = errors.New("the input is not a wasm module as Go writes it")

func main() {
	log.SetFlags(0)
	module, err := io.ReadAll(os.Stdin)
	if err == nil {
		module, err = pack(module)
	}
	if err == nil {
		_, err = os.Stdout.Write(module)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func pack(module []byte) ([]byte, error) {
	in := reader{rest: module}
	in.expect(header)
	out := []byte(header)
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		body := in.take(in.number())
		if id == dataSection && in.err == nil {
			body, in.err = joinSegments(body)
		}
		out = appendSized(append(out, byte(id)), body)
	}
	return out, in.err
}

func joinSegments(section []byte) ([]byte, error) {
	in := reader{rest: section}
	var memory []byte
	for count := in.number(); count > 0 && in.err == nil; count-- {
		in.expect(segmentStart)
		offset := in.number()
		in.expect(segmentEnd)
		data := in.take(in.number())
		memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
		copy(memory[offset:], data)
	}
	return appendSized([]byte("\x01"+segmentStart+"\x00"+segmentEnd), memory), in.err
}

func appendSized(out, body []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(body))), body...)
}

// reader remembers that it met something unexpected, so that each step need not be checked.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(length int) (taken []byte) {
	if length > len(r.rest) {
		r.err = errForeign
		return nil
	}
	taken, r.rest = r.rest[:length], r.rest[length:]
	return taken
}

func (r *reader) expect(text string) {
	if !bytes.Equal(r.take(len(text)), []byte(text)) {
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
