package notation

import (
	"encoding/binary"
	"regexp"
	"strings"
)

// A figure that the page exports carries its link: an SVG in an attribute of its root, a PNG in a text chunk. A label
// in the figure is a user's text, and may look like anything.
const pngMagic, pngKeyword = "\x89PNG\r\n\x1a\n", "Scrapline\x00"

var svgRoot = regexp.MustCompile(`^[\s\x{feff}]*(?:(?:<!--(?s:.*?)-->|<[?!][^>]*>)\s*)*<svg(?:(?:[^>"']|"[^"]*"|'[^']*')*?\sdata-scrapline\s*=\s*(["']))?`)

// linkInRaster reports whether the data is a picture other than an SVG, and returns its link if it has one.
func linkInRaster(data []byte) (link string, isPicture bool) {
	if head := string(data[:min(len(data), 12)]); !strings.HasPrefix(head, pngMagic) {
		return "", hasAnyPrefix(head, "\xff\xd8\xff", "GIF87a", "GIF89a") || strings.HasPrefix(head, "RIFF") && strings.HasSuffix(head, "WEBP")
	}
	// A chunk is its content's length, its type, its content and a checksum. The link has a check of its own.
	const framing = 12
	for rest := string(data[len(pngMagic):]); len(rest) >= framing; {
		length := int(min(binary.BigEndian.Uint32([]byte(rest[:4])), uint32(len(rest)-framing)))
		if content := rest[8 : 8+length]; hasAnyPrefix(rest[4:], "tEXt", "iTXt") && strings.HasPrefix(content, pngKeyword) {
			// An editor may save it again as iTXt, whose further headings each end in a zero too.
			return content[strings.LastIndexByte(content, 0)+1:], true
		}
		rest = rest[framing+length:]
	}
	return "", true
}

// linkInSVG reports whether the text is an SVG, and returns its link if it has one.
func linkInSVG(text string) (link string, isPicture bool) {
	match := svgRoot.FindStringSubmatch(text[:min(len(text), megabyte)])
	if match != nil && match[1] != "" {
		link, _, _ = strings.Cut(text[len(match[0]):], match[1])
	}
	return withoutEntities.Replace(link), match != nil
}

func readPicture(link string) (Document, *Problem) {
	doc, _, fault := readLink(link)
	if fault != nil {
		fault.Line = 0 // It is a line of the link, and not of the file.
	} else if doc.Link = link; doc.Form == "" {
		fault = problem(plainPicture, 0)
	}
	return doc, fault
}
