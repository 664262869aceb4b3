//en The contest's protocol: read a board, and answer with one line.
//ja コンテストの入出力です。盤面を読み、1行で答えます。
{
  const nextLine =
    typeof readline === "function" ? readline : linesOfNode();
  const [width, height] = nextLine().split(" ").map(Number);
  for (let turn = 1; ; turn++) {
    const board = readBoard(width, height, turn, nextLine);
    sendAnswer(playTurn(board).join(";") || "WAIT");
  }
}

//en Plain Node, as in `node bot.js`, has no readline().
//ja `node bot.js` で使う素の Node には readline() がありません。
function linesOfNode() {
  const buffer = Buffer.alloc(1 << 16);
  let lines = [""];
  return () => {
    while (lines.length < 2) {
      const size = require("node:fs").readSync(0, buffer);
      if (size === 0) process.exit();
      lines = (lines[0] + buffer.toString("utf8", 0, size)).split("\n");
    }
    return lines.shift();
  };
}
