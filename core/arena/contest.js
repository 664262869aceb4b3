// Gives Node the globals of the contest site, and then runs the file that is its argument.
{
  const { readSync } = require("node:fs");
  const chunk = Buffer.alloc(1 << 16);
  let lines = [""];
  globalThis.readline = () => {
    while (lines.length < 2) {
      const size = readSync(0, chunk);
      if (size === 0) process.exit();
      lines = (lines[0] + chunk.toString("utf8", 0, size)).split("\n");
    }
    return lines.shift();
  };
  // Node leaves what a full pipe refuses to its event loop, which a bot never returns to.
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking(true);
  globalThis.print = console.log;
  globalThis.printErr = console.error;
}
require("node:module").runMain();
