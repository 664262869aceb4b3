//en A bot for CodinGame's Keep Off The Grass, from Scrapline's workshop.
//ja Scrapline の工房で作った、CodinGame「Keep Off The Grass」のボットです。

//en The referee reads the standard output, so logs go elsewhere.
//ja 標準出力は審判が読むので、ログは標準エラーに回します。
const sendAnswer = (() => {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = (text) => stderr.write(text);
  console.log = globalThis.print = console.error;
  return (line) => write(`${line}\n`);
})();
