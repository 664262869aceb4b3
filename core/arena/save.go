package arena

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/scrapline/scrapline/core/game"
)

// savedGame is a local runner's replay without its views: the seed and both sides' lines give the whole game.
// Its maps are keyed by seat.
type savedGame struct {
	Version  int                 `json:"scraplineGame"`
	Input    []string            `json:"uinput"`
	Agents   []savedAgent        `json:"agents"`
	Scores   map[string]int      `json:"scores"`
	Forfeits map[string]string   `json:"forfeits,omitempty"`
	Outputs  map[string][]string `json:"outputs"`
}

type savedAgent struct {
	Index int    `json:"index"`
	Name  string `json:"name"`
}

// save writes the game to a file named for its seed and A's side, and returns its path.
func (r *record) save(dir string, names [2]string) (string, error) {
	saved := savedGame{
		Version: 1, Input: []string{fmt.Sprintf("seed=%d", r.seed)},
		Scores: map[string]int{}, Forfeits: map[string]string{}, Outputs: map[string][]string{},
	}
	for side := range 2 {
		i, key := r.seat(side), strconv.Itoa(side)
		saved.Agents = append(saved.Agents, savedAgent{side, names[i]})
		saved.Scores[key], saved.Outputs[key] = r.scores[i], r.answers[i]
		if r.faults[i] != nil {
			saved.Forfeits[key] = r.faults[i].detail
		}
	}
	data, err := json.MarshalIndent(saved, "", " ")
	if err != nil {
		return "", err
	}
	data = append(data, '\n')
	// A folder may hold the games of an earlier match on the same seeds, and they are kept.
	for suffix, copies := "", 2; ; suffix, copies = fmt.Sprintf("-%d", copies), copies+1 {
		path := filepath.Join(dir, fmt.Sprintf("seed%d-%v%s.json", r.seed, game.Side(r.seat(0)), suffix))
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
