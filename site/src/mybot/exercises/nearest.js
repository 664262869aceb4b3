//en The defence points that are not yet mine, most urgent first.
//ja まだ自陣でない防衛点を、急ぐ順に並べたもの。
function pointsToSecure(board) {
  return collisionPoints(board)
    .filter(({ tile, lead }) => lead > 0 && tile.owner !== "me")
    .sort((a, b) => a.deadline - b.deadline);
}

//en A route with no points yet, for a robot on `from` on `turn`.
//en `arrival` says when it could be on each tile.
//ja turn に from にいるロボットの、まだ点のないルート。
//ja arrival は、各マスに着けるターンです。
function newRoute(board, from, turn) {
  const arrival = spread(board, [{ tile: from, turn }]);
  return { from, turn, points: [], arrival };
}

//en An empty route for each of my robots.
//ja 自分のロボット1体につき1つの、空のルート。
function robotRoutes(board) {
  return board.tiles
    .filter((tile) => tile.owner === "me" && tile.robots > 0)
    .flatMap((tile) => {
      const route = newRoute(board, tile, 0);
      return Array.from({ length: tile.robots }, () => ({
        ...route,
        points: [],
      }));
    });
}

//en The route that gets to a point soonest, if any is in time.
//ja その点に最も早く着くルート。どれも間に合わなければ undefined。
function soonest(routes, { tile, deadline }) {
  //starter
  //en TODO: compare route.arrival[tile.index], and mind the deadline.
  //ja TODO: route.arrival[tile.index] を比べ、期限も確かめます。
  return routes[0];
  //model
  return routes
    .filter(({ arrival }) => arrival[tile.index] <= deadline)
    .sort((a, b) => a.arrival[tile.index] - b.arrival[tile.index])[0];
  //both
}

function nearestRoutes(board) {
  const routes = robotRoutes(board);
  for (const point of pointsToSecure(board)) {
    const free = routes.filter(({ points }) => points.length === 0);
    soonest(free, point)?.points.push(point.tile);
  }
  return routes;
}
