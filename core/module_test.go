package core_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestFromAnotherModule follows docs/go.md in an empty folder, with only the modules that this test was built from.
func TestFromAnotherModule(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the page's commands need a shell")
	}
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile(filepath.Join(root, "docs", "go.md"))
	if err != nil {
		t.Fatal(err)
	}
	block := func(language string) string {
		_, rest, _ := strings.Cut(string(page), "```"+language+"\n")
		text, _, _ := strings.Cut(rest, "```")
		return text
	}
	shell := exec.CommandContext(t.Context(), "sh", "-ec", block("sh"))
	shell.Dir = t.TempDir()
	shell.Env = append(os.Environ(), "SCRAPLINE="+root, "GOPROXY=off", "GOSUMDB=off", "GOWORK=off")
	if err := os.WriteFile(filepath.Join(shell.Dir, "main.go"), []byte(block("go")), 0o666); err != nil {
		t.Fatal(err)
	}
	var complaints strings.Builder
	shell.Stderr = &complaints
	if got, err := shell.Output(); err != nil || len(got) == 0 || string(got) != block("text") {
		t.Errorf("got %q, %v\n%s", got, err, &complaints)
	}
}
