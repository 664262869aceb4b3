// Package core is Scrapline's public API: it makes maps, plays turns, reads and writes positions, analyses
// them and runs the bot. It does no I/O. Its answers repeat, natively and in WebAssembly, except those of a bot
// that thinks by the clock.
package core
