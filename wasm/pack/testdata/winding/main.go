// Command winding enters its functions in every way that Go's runtime can, and prints what they work out.
package main

import "runtime"

// tangled has a loop with two ways in.
func tangled(n int) (steps int) {
	if n%2 == 0 {
		goto even
	}
odd:
	n, steps = 3*n+1, steps+1
even:
	if n, steps = n/2, steps+1; n == 1 {
		return steps
	}
	if n%2 == 0 {
		goto even
	}
	goto odd
}

// deep outgrows its stack from inside a loop.
func deep(depth int) (sum int) {
	for i := range 3 {
		if i == 1 && depth > 0 {
			sum += deep(depth - 1)
		}
		sum += i
	}
	return sum
}

// fall panics inside a loop, in one of three ways, and recovers.
func fall(way int) (reached int) {
	defer func() {
		if recover() != nil {
			reached = -reached
		}
	}()
	var missing *int
	for list := make([]int, 4); ; reached++ {
		switch {
		case way == 0:
			list[reached]++
		case way == 1 && reached == 5:
			*missing++
		case reached == 6:
			panic("fell")
		}
	}
}

// send is put to sleep and woken inside three loops.
func send(to chan<- int) {
	for i := range 4 {
		for j := range i {
			for k := range 3 {
				if to <- i*j + k; k == j {
					break
				}
				runtime.GC()
			}
		}
	}
	close(to)
}

func main() {
	numbers, sum := make(chan int), 0
	go send(numbers)
	for number := range numbers {
		sum += number
	}
	println(tangled(27), tangled(6), deep(1000), fall(0), fall(1), fall(2), sum)
}
