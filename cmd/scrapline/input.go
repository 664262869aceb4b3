package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// source is the arguments that choose a position.
type source struct {
	File string `arg:"" help:"A file of seeds, protocol text, board text, a link, an exported figure, a replay or a study; - for standard input; or a seed or a link itself."`
	Turn *int   `placeholder:"N" help:"Which turn of a replay, a log, a study or a link's game, or which seed of a list, from 1. The default is the last turn of a log, the one that a study or a link showed, else the first."`
}

// load returns the chosen position, with the answers that a replay, a study or a link has for that turn.
func (s source) load(c console) (game.Position, *core.Answers, error) {
	doc, n, err := s.open(c)
	if err != nil {
		return game.Position{}, nil, err
	}
	pos, err := doc.Position(n)
	if err != nil || n > len(doc.Turns) || doc.Form != core.FormReplay && doc.Turns[n-1] == (core.Answers{}) {
		return pos, nil, err
	}
	return pos, &doc.Turns[n-1], nil
}

// open reads the document, passes on its warnings, and chooses among its positions.
func (s source) open(c console) (doc core.Document, n int, err error) {
	if doc, err = s.read(c); err != nil {
		return doc, 0, err
	}
	for _, warning := range doc.Warnings {
		c.warn("%v", &warning)
	}
	n, err = s.choose(c, doc)
	return doc, n, err
}

// choose returns which of the document's positions is meant, from 1. A board, a link or a study may be of any turn.
func (s source) choose(c console, doc core.Document) (int, error) {
	switch {
	case s.Turn == nil && doc.Form == core.FormSeeds && doc.Len() > 1:
		c.warn("using the first of %d seeds; --turn N picks another", doc.Len())
	case s.Turn != nil && doc.Form != core.FormSeeds:
		index := slices.IndexFunc(doc.Positions, func(pos game.Position) bool { return pos.Turn == *s.Turn })
		// A lone board is also the first turn of its file.
		if index < 0 && (*s.Turn != 1 || doc.Form == core.FormStudy || doc.Len() > 1) {
			return 0, fmt.Errorf("there is no turn %d; the range is %d to %d",
				*s.Turn, doc.Positions[0].Turn, doc.Positions[doc.Len()-1].Turn)
		}
		return max(index, 0) + 1, nil
	}
	return *cmp.Or(s.Turn, &doc.Default), nil
}

func (s source) read(c console) (core.Document, error) {
	in, name := c.in, "standard input"
	if s.File != "-" {
		file, err := os.Open(s.File)
		if err != nil && isInline(s.File) {
			return core.Read([]byte(s.File))
		}
		if err != nil {
			return core.Document{}, err
		}
		defer file.Close()
		in, name = file, s.File
	}
	// One byte too many is enough for Read to refuse the file.
	data, err := io.ReadAll(io.LimitReader(in, core.MaxFileSize+1))
	if err != nil {
		return core.Document{}, err
	}
	doc, err := core.Read(data)
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return doc, err
}

// isInline tells a seed or a link from the name of a file that is missing.
func isInline(argument string) bool {
	argument = strings.TrimSpace(core.PlainText(argument))
	_, err := strconv.ParseInt(argument, 10, 64)
	return err == nil || errors.Is(err, strconv.ErrRange) || strings.HasPrefix(argument, "seed=") ||
		strings.Contains(argument, "://") || strings.Contains(argument, "&board=") ||
		strings.Contains(argument, "codingame.com/")
}

// withSeedNamed lets a negative seed stand for FILE, as in `analyze -5`, where it would pass for a flag.
func withSeedNamed(args []string) []string {
	if !slices.Contains([]string{"step", "convert", "analyze", "evaluate"}, args[0]) {
		return args
	}
	named := slices.Clone(args)
	for i, before := range args[:len(args)-1] {
		isSwitch := before == "--json" || strings.HasPrefix(before, "--no-")
		isValue := strings.HasPrefix(before, "--") && !strings.Contains(before, "=") && !isSwitch
		digits, negative := strings.CutPrefix(core.PlainText(args[i+1]), "-")
		isNumber := digits != "" && strings.Trim(digits, "0123456789") == ""
		if negative && isNumber && !isValue {
			named[i+1] = "seed=" + args[i+1]
		}
	}
	return named
}

func sideNamed(name string) game.Side {
	if name == game.Red.String() {
		return game.Red
	}
	return game.Blue
}
