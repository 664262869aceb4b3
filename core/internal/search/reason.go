package search

// Reason is why an order is given.
type Reason uint8

const (
	// unexplained marks an order that the search made up. It gets its reason from the board afterwards.
	unexplained Reason = iota
	whim
	secure
	contest
	support
	advance
	defend
	guard
	attack
	claim
	reinforce
	retreat
	fill
	wait
	block
	farm
	cut
	seal
)

var reasonTexts = [...]struct{ code, sentence string }{
	whim:      {"whim", "picked at random"},
	secure:    {"secure", "to reach a defence point before the foe"},
	contest:   {"contest", "to contest a point that the foe can reach too"},
	support:   {"support", "to back up a point, one turn behind the first wave"},
	advance:   {"advance", "to get nearer the front"},
	defend:    {"defend", "to hold a tile that the foe's robots can enter"},
	guard:     {"guard", "to stand guard at the front"},
	attack:    {"attack", "to take a tile from the foe"},
	claim:     {"claim", "to paint a free tile"},
	reinforce: {"reinforce", "to build up strength at the front"},
	retreat:   {"retreat", "to leave a tile that is turning to grass"},
	fill:      {"fill", "to fill land that is already won"},
	wait:      {"wait", "no step is better than staying"},
	block:     {"block", "to block the foe's way"},
	farm:      {"farm", "to gain matter worth more than the land it eats"},
	cut:       {"cut", "to eat away the foe's land or its way in"},
	seal:      {"seal", "to close the last way in, and keep the lead"},
}

// Code names the reason for programs and translations.
func (r Reason) Code() string { return reasonTexts[r].code }

// Explain says the reason in English.
func (r Reason) Explain() string { return reasonTexts[r].sentence }
