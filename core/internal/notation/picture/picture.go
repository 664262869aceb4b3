// Package picture finds the link that an exported figure carries: an SVG in an attribute of its root, a PNG in a text
// chunk. It looks nowhere else, as a label in the figure is a user's text and may look like anything.
package picture

import (
	"bytes"
	"encoding/binary"
	"html"
	"regexp"
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/link"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

const (
	pngMagic   = "\x89PNG\r\n\x1a\n"
	pngKeyword = "Scrapline\x00"

	xmlProlog     = `[\s\x{feff}]*(?:(?:<!--(?s:.*?)-->|<[?!][^>]*>)\s*)*`
	anyAttributes = `(?:[^>"']|"[^"]*"|'[^']*')*?`
	ourAttribute  = `\sdata-scrapline\s*=\s*(["'])`
)

// svgRoot matches up to the quote that opens the link, which is its group, if there is one.
var svgRoot = regexp.MustCompile(`^` + xmlProlog + `<svg(?:` + anyAttributes + ourAttribute + `)?`)

// InRaster reports whether the data is a picture other than an SVG, and returns its link if it has one.
func InRaster(data []byte) (address string, isPicture bool) {
	if bytes.HasPrefix(data, []byte(pngMagic)) {
		return inPNG(data[len(pngMagic):]), true
	}
	const jpegMagic = "\xff\xd8\xff"
	head := string(data[:min(len(data), len("RIFF....WEBP"))])
	isWebP := strings.HasPrefix(head, "RIFF") && strings.HasSuffix(head, "WEBP")
	return "", isWebP || lex.HasAnyPrefix(head, jpegMagic, "GIF87a", "GIF89a")
}

// inPNG reads chunks: each is its content's length, its type, its content and a checksum. The link has its own check.
func inPNG(chunks []byte) string {
	const header, checksum = 8, 4
	for len(chunks) >= header+checksum {
		length := min(binary.BigEndian.Uint32(chunks), uint32(len(chunks)-header-checksum))
		kind, content := string(chunks[4:header]), chunks[header:header+length]
		if (kind == "tEXt" || kind == "iTXt") && bytes.HasPrefix(content, []byte(pngKeyword)) {
			// An editor may save it again as iTXt, whose further headings each end in a zero too.
			return string(content[bytes.LastIndexByte(content, 0)+1:])
		}
		chunks = chunks[header+length+checksum:]
	}
	return ""
}

// InSVG reports whether the text is an SVG, and returns its link if it has one.
func InSVG(s string) (address string, isPicture bool) {
	match := svgRoot.FindStringSubmatch(lex.Head(s, text.Megabyte))
	if match == nil {
		return "", false
	}
	if quote := match[1]; quote != "" {
		address, _, _ = strings.Cut(s[len(match[0]):], quote)
	}
	return html.UnescapeString(address), true
}

// Read reads the link that a picture had, which may be none.
func Read(address string) (document.Document, *problem.Problem) {
	doc, _, fault := link.Read(address)
	if fault != nil {
		fault.Line = 0 // It is a line of the link, and not of the file.
		return doc, fault
	}
	if doc.Form == "" {
		return doc, problem.PlainPicture.New()
	}
	doc.Link = address
	return doc, nil
}
