package replay

import "regexp"

var address = regexp.MustCompile(`(?i)\bcodingame\.com/(?:share-)?replay/(\d+)`)

// AddressIn returns the number of the first game on the contest site whose address is in a text.
func AddressIn(s string) (id string, found bool) {
	if match := address.FindStringSubmatch(s); match != nil {
		return match[1], true
	}
	return "", false
}
