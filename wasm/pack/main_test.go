package main

import (
	"errors"
	"testing"
)

const (
	otherSection = "\x05\x03\x01\x00\x01"
	// "z" at 6, then "ab" at 2.
	split = header + otherSection + "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x01z" + "\x00\x41\x02\x0b\x02ab"
)

func TestSegmentsBecomeOneWithTheSameMemory(t *testing.T) {
	want := header + otherSection + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00\x00ab\x00\x00z"
	if got, err := pack([]byte(split)); string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestOtherInputIsRefused(t *testing.T) {
	passiveSegment := header + "\x0b\x04\x01\x01\x01z"
	for _, input := range []string{"", "<html></html>", split[:len(split)-1], passiveSegment} {
		if _, err := pack([]byte(input)); !errors.Is(err, errForeign) {
			t.Errorf("%q gave %v", input, err)
		}
	}
}
