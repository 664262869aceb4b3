package notation

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core/internal/notation/document"
)

func svgWith(link string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" aria-label="a > b" data-scrapline="` +
		strings.ReplaceAll(link, "&", "&amp;") +
		`"><text>{"views": 1} #v=9&amp;board=abc seed=3</text></svg>`
}

func pngWith(kind, content string) string {
	chunk := func(kind, content string) string {
		return string(binary.BigEndian.AppendUint32(nil, uint32(len(content)))) + kind + content + "1234"
	}
	return pngMagic + chunk("IHDR", strings.Repeat("\x00", 13)) + chunk("tEXt", "Title\x00seed=3") +
		chunk(kind, content) + chunk("IEND", "")
}

func TestAFigureReadsAsItsLink(t *testing.T) {
	link := pinnedLink + "&layers=points&marks=a%26b."
	want := mustRead(t, pinnedLink).Positions
	for name, text := range map[string]string{
		"svg":  svgWith(link),
		"svgz": zipped(svgWith(link)),
		"svg saved again": "\ufeff<?xml version='1.0'?>\r\n<!-- a > b -->\r\n<!DOCTYPE svg>\r\n" +
			replaced(`"`, "'", "&amp;", "&#38;", " data-scrapline=", "\r\n\tdata-scrapline = ")(svgWith(link)),
		"png":             pngWith("tEXt", pngKeyword+link),
		"png saved again": pngWith("iTXt", pngKeyword+"\x00\x00en\x00\x00"+link),
	} {
		t.Run(name, func(t *testing.T) {
			wantPositions(t, text, document.FormLink, want...)
			if got := mustRead(t, text).Link; got != link {
				t.Errorf("the link is %s", got)
			}
		})
	}
}

func TestPictureRefusals(t *testing.T) {
	wantRefusals(t, map[string]refusal{
		"svg": {
			`<svg width="3"><text data-scrapline="` + pinnedLink + `">` + pinnedLink + `</text></svg>`, "plainPicture",
		},
		"png":       {pngWith("tEXt", "Comment\x00"+pinnedLink), "plainPicture"},
		"jpeg":      {"\xff\xd8\xff\xe0\x00\x10JFIF", "plainPicture"},
		"gif":       {"GIF89a\x01\x00", "plainPicture"},
		"webp":      {"RIFF\x00\x00\x00\x00WEBPVP8", "plainPicture"},
		"cut short": {pngWith("tEXt", pngKeyword+pinnedLink[:50]), "linkCutShort the link"},
		"newer":     {svgWith(strings.Replace(pinnedLink, "v=1", "v=2", 1)), "linkVersion"},
	})
}
