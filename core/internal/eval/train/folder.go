package main

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"
)

// folder keeps a run's samples and its fitter, so that it can go on after a stop.
type folder string

// progress is saved after each round.
type progress struct {
	Rounds int
	Fitter *fitter
}

const progressFile = "progress.gob"

func samplesFile(round int) string { return fmt.Sprintf("round-%d.gob", round) }

// save replaces a file in one step, so that a stop leaves the old one or the new.
func (f folder) save(name string, value any) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(value); err != nil {
		return err
	}
	path := filepath.Join(string(f), name)
	if err := os.WriteFile(path+".new", data.Bytes(), 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func (f folder) load(name string, value any) error {
	path := filepath.Join(string(f), name)
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(value); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
