//en A bot for CodinGame's Keep Off The Grass, from Scrapline's workshop.
//ja Scrapline の工房で作った、CodinGame「Keep Off The Grass」のボットです。

//en The referee reads the standard output, so logs go elsewhere.
//ja 標準出力は審判が読むので、ログは標準エラーに回します。
const sendAnswer = console.log;
console.log = console.error;
