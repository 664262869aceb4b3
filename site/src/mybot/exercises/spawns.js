//en A route for a robot that is spawned now, and is in time for
//en the point; or undefined.
//ja いまスポーンしてその点に間に合うロボットのルート。
//ja なければ undefined。
function spawnFor(board, point) {
  //starter
  //en TODO: try newRoute(board, tile, 1) on my open tiles.
  //ja TODO: 通れる自陣で newRoute(board, tile, 1) を試します。
  return undefined;
  //model
  //en No way is shorter than a straight one, which rules most out.
  //ja まっすぐ進んでも遅れるマスは、探索せずに外せます。
  const { x, y } = point.tile;
  const isNear = (tile) =>
    1 + Math.abs(tile.x - x) + Math.abs(tile.y - y) <= point.deadline;
  for (const tile of board.tiles) {
    if (tile.owner === "me" && isNear(tile) && isOpen(tile, 1)) {
      const route = newRoute(board, tile, 1);
      if (soonest([route], point)) return route;
    }
  }
  //both
}

function spawnRoutes(board) {
  const routes = robotRoutes(board);
  let matter = board.matter;
  for (const point of pointsToSecure(board)) {
    let route = soonest(routes, point);
    if (!route && matter >= 10) {
      route = spawnFor(board, point);
      if (route) {
        routes.push(route);
        matter -= 10;
      }
    }
    if (route) extend(board, route, point.tile);
  }
  return routes;
}
