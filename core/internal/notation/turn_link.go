package notation

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"strconv"

	"github.com/scrapline/scrapline/core/game"
)

// TurnLink writes a link whose game is one turn, and which shows the position before it.
func TurnLink(pos game.Position, blue, red, base string) string {
	frames := []map[string]any{{"position": flatten(pos)}, {"commands": [2]string{blue, red}, "changes": []int{}}}
	var packed bytes.Buffer
	// Numbers and text always encode, and a buffer takes every write.
	stream, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_ = json.NewEncoder(stream).Encode(map[string]any{"version": linkVersionNow, "frames": frames})
	_ = stream.Close()
	return Link(pos, base) + "&game=" + toLetters.Replace(base64.RawStdEncoding.EncodeToString(packed.Bytes())) + "&turn=" + strconv.Itoa(pos.Turn)
}
