// Command pack copies a wasm module from standard input to standard output, with direct jumps in its code and its data
// in one segment. That makes it faster, and smaller when gzipped. A module from an untested Go is copied as it is.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"log"
	"os"
	"slices"
)

const (
	header        = "\x00asm\x01\x00\x00\x00"
	customSection = 0
	codeSection   = 10
	dataSection   = 11
	// A segment of the kind that Go writes is segmentStart, its offset, segmentEnd, its length and its bytes.
	segmentStart = "\x00\x41"
	segmentEnd   = "\x0b"
)

var errForeign = errors.New("the input is not a wasm module as Go writes it")

// testedVersions are the releases of Go on which this package's tests have passed. The jumps rely on where the runtime
// may re-enter a function, which any release may change. To add one, list it and run the tests with it, and with Node.
var testedVersions = []string{"go1.26.8"}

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
	version, err := builtBy(module)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(testedVersions, version) {
		log.Printf("pack: the wasm is from %q, and packing is tested on %q only; it stays plain, which works but is larger and slower", version, testedVersions)
		return module, nil
	}
	return packTested(module)
}

// builtBy returns the version of Go that the module's "producers" section names, or "".
func builtBy(module []byte) (version string, err error) {
	in := reader{rest: module}
	in.expect(header)
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		section := reader{rest: in.take(in.number())}
		if id == customSection && section.skip("\x09producers") {
			_, section.rest, _ = bytes.Cut(section.rest, []byte("\x08language\x01\x02Go"))
			version = string(section.take(section.number()))
		}
	}
	return version, in.err
}

func packTested(module []byte) ([]byte, error) {
	in := reader{rest: module}
	in.expect(header)
	out := []byte(header)
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		body := in.take(in.number())
		if id == codeSection && in.err == nil {
			body, in.err = directJumps(body)
		}
		if id == dataSection && in.err == nil {
			body, in.err = joinSegments(body)
		}
		out = appendSized(append(out, byte(id)), body)
	}
	return out, in.err
}

// joinSegments undoes the linker's cuts at every run of zeros, some 50,000 of them. They shorten the file, but gzip
// does far better on the zeros than on the segments' offsets.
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
