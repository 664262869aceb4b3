//en Returns this turn's commands, as a list of strings.
//ja このターンのコマンドを、文字列の配列で返します。
function playTurn(board) {
  const commands = [];
  const xy = (tile) => `${tile.x} ${tile.y}`;
  //starter
  for (const { from, turn, points } of spawnRoutes(board)) {
    if (turn === 1) commands.push(`SPAWN 1 ${xy(from)}`);
    //en TODO: a robot (turn is 0) moves toward points[0], with
    //en `MOVE 1 ${xy(from)} ${xy(to)}`. Find work for the others.
    //ja TODO: ロボット（turn が 0）は `MOVE 1 ${xy(from)} ${xy(to)}`
    //ja で points[0] へ向かわせます。余った分にも仕事を与えます。
  }
  //en TODO: spend the matter that is left. `BUILD ${xy(tile)}` puts
  //en a recycler in the foe's way.
  //ja TODO: 残ったマターを使います。`BUILD ${xy(tile)}` で、
  //ja 敵の前にリサイクラーを置けます。
  //model
  const mine = board.tiles.filter((tile) => tile.owner === "me");
  const threat = (tile) =>
    tile.neighbours.reduce(
      (sum, next) => sum + (next.owner === "foe" ? next.robots : 0),
      0,
    );
  let matter = board.matter;
  const buy = (command) => {
    commands.push(command);
    matter -= 10;
  };

  //en Block with recyclers. Marking them lets the plan go round.
  //ja リサイクラーで封鎖します。盤面にも書き込み、計画に反映します。
  for (const tile of mine) {
    const isEmpty = tile.robots === 0 && !tile.recycler;
    if (isEmpty && threat(tile) > 0 && matter >= 10) {
      buy(`BUILD ${xy(tile)}`);
      tile.recycler = true;
    }
  }

  //en A robot with no point holds its tile, or takes a new one.
  //ja 点のないロボットは、その場を守るか、新しいマスを取ります。
  const wanted = new Set(
    board.tiles.filter((tile) => tile.owner !== "me" && isOpen(tile, 2)),
  );
  const theirs = distances(board, "foe");
  const holders = board.tiles.map(() => 0);
  for (const route of spawnRoutes({ ...board, matter })) {
    const { from, turn, points, arrival } = route;
    if (turn === 1) buy(`SPAWN 1 ${xy(from)}`);
    else if (holders[from.index] < threat(from) && isOpen(from, 1)) {
      holders[from.index]++;
    } else {
      const cost = ({ index }) =>
        2 * arrival[index] + Math.min(theirs[index], 20);
      const to = points[0] ?? cheapest(wanted, cost);
      if (to) commands.push(`MOVE 1 ${xy(from)} ${xy(to)}`);
      wanted.delete(to);
    }
  }

  //en Spend the rest on the edge of my land, where it is weakest.
  //ja 残りは、自陣の端の最も手薄なマスに使います。
  const edge = mine.filter(
    (tile) =>
      isOpen(tile, 1) &&
      tile.neighbours.some((n) => n.owner !== "me" && isOpen(n, 2)),
  );
  while (matter >= 10 && edge.length > 0) {
    const tile = cheapest(edge, (tile) => {
      const spare = holders[tile.index] - threat(tile);
      return spare + Math.min(theirs[tile.index], 20);
    });
    buy(`SPAWN 1 ${xy(tile)}`);
    holders[tile.index]++;
  }
  //both
  return commands;
}
//model

function cheapest(tiles, cost) {
  let best;
  let least = Infinity;
  for (const tile of tiles) {
    if (cost(tile) < least) [best, least] = [tile, cost(tile)];
  }
  return best;
}
//both
