// Package search chooses whole turns. docs/bot.md says how.
//
// Both sides move at once, and each has far too many turns to list. So the search is a double oracle: it keeps a
// table of a few drafts for each side, solves the table for the mix that each should play, looks for a draft that
// beats the foe's mix, adds it, and solves again. Drafts are compared by outlook, as package eval defines it.
//
// The contest submission is made from this package and those that it imports, so all that it reaches keeps to
// Go 1.18, with min and max added.
package search
