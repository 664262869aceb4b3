//en Given to every step: a turn's input, read into a board.
//ja どのステップでも使う部分です。1ターンの入力を盤面にします。
function readBoard(width, height, turn, nextLine) {
  const numbers = () => nextLine().split(" ").map(Number);
  const [matter, foeMatter] = numbers();
  const tiles = [];
  for (let index = 0; index < width * height; index++) {
    const [scrap, owner, robots, recycler] = numbers();
    tiles.push({
      x: index % width,
      y: Math.floor(index / width),
      index,
      scrap,
      owner: ["foe", "me"][owner] ?? null,
      robots,
      recycler: recycler === 1,
    });
  }
  const at = (x, y) =>
    x >= 0 && x < width ? tiles[y * width + x] : undefined;
  for (const tile of tiles) {
    const { x, y } = tile;
    const beside = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)];
    //en Not enumerable, so that a tile logs as one line.
    //ja ログが1行で済むように、列挙されないプロパティにします。
    Object.defineProperty(tile, "neighbours", {
      value: beside.filter(Boolean),
    });
  }
  return { width, height, turn, matter, foeMatter, tiles, at };
}
