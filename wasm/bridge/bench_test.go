package bridge

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func midGames(b *testing.B, zipped string) (payloads [][]byte) {
	b.Helper()
	lines, err := gzip.NewReader(strings.NewReader(zipped))
	if err != nil {
		b.Fatal(err)
	}
	for decoder := json.NewDecoder(lines); decoder.More(); {
		var record struct{ Position string }
		if err := decoder.Decode(&record); err != nil {
			b.Fatal(err)
		}
		payloads = append(payloads, boards(b, record.Position))
	}
	return payloads
}

// BenchmarkRequest is the native side of site/tests/wasm.bench.ts.
func BenchmarkRequest(b *testing.B) {
	file := func(name string) string {
		text, err := os.ReadFile("../../testdata/" + name)
		if err != nil {
			b.Fatal(err)
		}
		return string(text)
	}
	time := func(name string, payloads ...[]byte) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				reply := Answer(`{"op":"analyze","args":{"side":"blue"}}`, payloads[i%len(payloads)])
				if !strings.HasPrefix(reply, `{"result"`) {
					b.Fatal(reply)
				}
			}
		})
	}
	time("midgame", midGames(b, file("midgames.jsonl.gz"))...)
	time("checkerboard", boards(b, file("referee/checkerboard.txt")))
}
