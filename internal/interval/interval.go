// Package interval gives 95% confidence intervals, for the arena and for the page's playouts.
package interval

import "math"

// z95 is the normal quantile of a two-sided 95% interval.
const z95 = 1.959964

// OfRate is Wilson's interval for a rate seen over n trials.
func OfRate(rate, n float64) (low, high float64) {
	const zz = z95 * z95
	centre := (n*rate + zz/2) / (n + zz)
	radius := z95 * math.Sqrt(n*rate*(1-rate)+zz/4) / (n + zz)
	return max(min(centre-radius, rate), 0), min(max(centre+radius, rate), 1)
}

// OfMean is Student's interval for two or more values.
func OfMean(values []float64) (mean, radius float64) {
	n, sum, squares := float64(len(values)), 0.0, 0.0
	for _, value := range values {
		sum += value
	}
	mean = sum / n
	for _, value := range values {
		squares += (value - mean) * (value - mean)
	}
	return mean, t95(len(values)-1) * math.Sqrt(squares/(n-1)/n)
}

// t95 is Student's quantile. Past the table, it is a series that is right to 0.2%.
func t95(freedom int) float64 {
	if table := [...]float64{1: 12.706, 4.303, 3.182, 2.776, 2.571, 2.447}; freedom < len(table) {
		return table[freedom]
	}
	f := float64(freedom)
	return z95 + 2.3723/f + 2.8225/(f*f) + 2.5559/(f*f*f)
}
