package mapgen

import (
	"crypto/sha1"
	"encoding/binary"
)

// javaRandom repeats Java's SecureRandom with the SHA1PRNG algorithm, from which the referee draws its maps.
type javaRandom struct {
	state  [sha1.Size]byte
	unread []byte
}

func newJavaRandom(seed int64) *javaRandom {
	return &javaRandom{state: sha1.Sum(binary.LittleEndian.AppendUint64(nil, uint64(seed)))}
}

func (r *javaRandom) nextByte() byte {
	if len(r.unread) == 0 {
		block := sha1.Sum(r.state[:])
		before, carry := r.state, 1
		for i, b := range block {
			sum := int(int8(r.state[i])) + int(int8(b)) + carry
			r.state[i], carry = byte(sum), sum>>8
		}
		if r.state == before {
			r.state[0]++
		}
		r.unread = block[:]
	}
	b := r.unread[0]
	r.unread = r.unread[1:]
	return b
}

func (r *javaRandom) bits(count int) int {
	bytes, value := (count+7)/8, 0
	for range bytes {
		value = value<<8 | int(r.nextByte())
	}
	return value >> (8*bytes - count)
}

func (r *javaRandom) real() float64 {
	high := r.bits(26)
	return float64(high<<27+r.bits(27)) / (1 << 53)
}

func (r *javaRandom) coin() bool { return r.bits(1) == 1 }

func (r *javaRandom) below(n int) int {
	if n&(n-1) == 0 {
		return n * r.bits(31) >> 31
	}
	for {
		if u := r.bits(31); u-u%n+n-1 < 1<<31 {
			return u % n
		}
	}
}
