package notation

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The first stage: bytes to text.

const gzipMagic = "\x1f\x8b\x08"

// unpack opens a gzip file, and holds either kind to the limit. It takes a member at a time, because some tools pad a
// file with zeros.
func unpack(data []byte) ([]byte, *Problem) {
	var member gzip.Reader
	var out bytes.Buffer
	in := bytes.NewBuffer(data)
	for bytes.HasPrefix(in.Bytes(), []byte(gzipMagic)) && max(len(data), out.Len()) <= MaxBytes {
		err := member.Reset(in)
		if member.Multistream(false); err == nil {
			_, err = out.ReadFrom(io.LimitReader(&member, int64(MaxBytes+1-out.Len())))
		}
		if err != nil {
			return nil, problem(badArchive, 0)
		}
	}
	switch {
	case max(len(data), out.Len()) > MaxBytes:
		return nil, problem(fileLimit, 0, MaxBytes/megabyte)
	case in.Len() == len(data):
		return data, nil
	case len(bytes.Trim(in.Bytes(), "\x00")) > 0:
		return nil, problem(badArchive, 0)
	}
	return out.Bytes(), nil
}

// decode gives text with \n between lines, and with no NUL or terminal colour. A byte that
// is not UTF-8 stays, so that an error can name it.
func decode(data []byte) (string, *Problem) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(bytes.TrimLeft(data, "\x00")))
	at := span(text, func(c byte) bool { return c >= ' ' || c == '\n' || c == '\t' })
	if at == len(text) && err == nil {
		return text, nil
	}
	kept, controls := append(make([]byte, 0, len(text)), text[:at]...), 0
	for ; at < len(text); at++ {
		switch c := text[at]; c {
		case 0, '\x1a': // DOS ends a file with Ctrl-Z.
		case '\v', '\f':
			kept = append(kept, ' ')
		case '\x1b':
			at += 1 + span(text[at+1:], func(c byte) bool { return c == 0 || c == '[' || c == '(' || c >= '0' && c <= '?' })
		default:
			kept, controls = append(kept, c), controls+flag(c < ' ' && c != '\t' && c != '\n' && c != '\r')
		}
	}
	if err != nil || controls > 3 && controls > len(kept)/25 {
		return "", problem(notText, 0)
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(kept)), nil
}
