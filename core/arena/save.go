package arena

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// savedGame is a local runner's replay without its views: the seed, or else the board text of the start, and both
// sides' lines give the whole game. Its maps are keyed by seat.
type savedGame struct {
	Version  int                 `json:"scraplineGame"`
	Input    []string            `json:"uinput,omitempty"`
	Start    string              `json:"start,omitempty"`
	Agents   []savedAgent        `json:"agents"`
	Scores   map[string]int      `json:"scores"`
	Forfeits map[string]string   `json:"forfeits,omitempty"`
	Outputs  map[string][]string `json:"outputs"`
	Errors   map[string][]string `json:"errors,omitempty"`
}

type savedAgent struct {
	Index int    `json:"index"`
	Name  string `json:"name"`
}

// encode keeps the players' own answers, unless the game would then be past the reader's limits.
func (r *record) encode(settings *Settings) (data []byte, err error) {
	for _, answers := range [][2][]string{r.answers, r.briefs} {
		if data, err = r.encodeWith(answers, settings); err != nil {
			return nil, err
		}
		if _, err = core.Read(data); err == nil {
			return data, nil
		}
	}
	return nil, fmt.Errorf("cannot save a game that would not open: %w", err)
}

func (r *record) encodeWith(answers [2][]string, settings *Settings) ([]byte, error) {
	saved := savedGame{
		Version: 1, Input: []string{fmt.Sprintf("seed=%d", r.seed)},
		Scores: map[string]int{}, Forfeits: map[string]string{}, Outputs: map[string][]string{},
		Errors: map[string][]string{},
	}
	// Only a start needs version 2: a reader of version 1 passes over the logs.
	if settings.From != nil {
		saved.Version, saved.Input, saved.Start = 2, nil, core.BoardText(*settings.From)
	}
	for side := range 2 {
		i, key := r.seat(side), strconv.Itoa(side)
		saved.Agents = append(saved.Agents, savedAgent{side, settings.Players[i]})
		saved.Scores[key], saved.Outputs[key] = r.scores[i], answers[i]
		if r.faults[i] != nil {
			saved.Forfeits[key] = r.faults[i].detail
		}
		if slices.Max(r.logs[i]) != "" {
			saved.Errors[key] = r.logs[i]
		}
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetIndent("", " ")
	// Escapes of six bytes could take the logs past the size of file that can be read.
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(saved)
	return data.Bytes(), err
}

// save writes the game to a file named for its seed, A's side and any start, and returns its path.
func (r *record) save(settings *Settings) (string, error) {
	data, err := r.encode(settings)
	if err != nil {
		return "", err
	}
	name := fmt.Sprintf("seed%d-%v", r.seed, game.Side(r.seat(0)))
	if settings.From != nil {
		name += fmt.Sprintf("-from%d", settings.From.Turn)
	}
	// A folder may hold the games of an earlier match on the same seeds, and they are kept.
	for suffix, copies := "", 2; ; suffix, copies = fmt.Sprintf("-%d", copies), copies+1 {
		path := filepath.Join(settings.SaveDir, name+suffix+".json")
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err == nil {
			_, err = file.Write(data)
			if err = errors.Join(err, file.Close()); err != nil {
				// Part of a game would not open, and would take the name of the next try.
				err = errors.Join(err, os.Remove(path))
			}
		}
		if err != nil {
			return "", fmt.Errorf("cannot save a game: %w", err)
		}
		return path, nil
	}
}
