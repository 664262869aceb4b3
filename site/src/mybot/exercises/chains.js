//en Adds a point to a route.
//ja ルートに点を1つ加えます。
function extend(board, route, tile) {
  route.points.push(tile);
  //starter
  //en TODO: the robot goes on from this tile, on the turn that it
  //en gets here. As it is, it can reach nothing more.
  //ja TODO: ロボットは、着いたターンにこのマスから先へ進めます。
  //ja いまのままでは、もうどこにも行けません。
  route.arrival = board.tiles.map(() => Infinity);
  //model
  const turn = route.arrival[tile.index];
  route.arrival = spread(board, [{ tile, turn }]);
  //both
}

function chainRoutes(board) {
  const routes = robotRoutes(board);
  for (const point of pointsToSecure(board)) {
    const route = soonest(routes, point);
    if (route) extend(board, route, point.tile);
  }
  return routes;
}
