package mapgen

import (
	"crypto/sha1"
	"testing"
)

func TestDigestIsSHA1AtEveryLength(t *testing.T) {
	for data := []byte{}; len(data) <= 55; {
		want := sha1.Sum(data)
		if got := digest(data); got != want {
			t.Fatalf("%x gives %x, want %x", data, got, want)
		}
		data = append(data, want[0])
	}
}
