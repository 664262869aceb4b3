package main

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/scrapline/scrapline/core"
)

// flagOf lets a flag take what a file takes, such as full-width digits and a typeset minus.
func flagOf[T any](parse func(string) (T, error)) kong.MapperFunc {
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		var typed string
		if err := ctx.Scan.PopValueInto("value", &typed); err != nil {
			return err
		}
		value, err := parse(strings.TrimSpace(core.PlainText(typed)))
		if target.Kind() == reflect.Pointer {
			target.Set(reflect.ValueOf(&value))
		} else {
			target.Set(reflect.ValueOf(value))
		}
		return err
	}
}

// parseSeed takes whatever would be one seed in a file.
func parseSeed(text string) (int64, error) {
	doc, err := core.Read([]byte(text))
	if err != nil || doc.Form != core.FormSeeds || doc.Len() != 1 || len(doc.Warnings) > 0 {
		return 0, fmt.Errorf("%q is not a seed: a seed is a whole number that fits 64 signed bits", text)
	}
	return doc.Seeds[0], nil
}

// parseWhole reads decimal alone, where kong would take 010 for octal.
func parseWhole(text string) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number", text)
	}
	return number, nil
}

func parseDecimal(text string) (float64, error) {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	return number, nil
}
