// Runs inside the sandbox: Node's console, and the contest's print and printErr.
() => {
  const util = require("node:util");
  const { stdout, stderr } = process;
  const isPlain = (value) =>
    typeof value === "string" ? !value.includes("%") : typeof value === "number" && !Object.is(value, -0);
  let indent = "";
  const printer =
    (stream) =>
    (...values) => {
      const text = values.every(isPlain) ? values.join(" ") : util.format(...values);
      stream.write(`${indent}${text.replaceAll("\n", `\n${indent}`)}\n`);
    };
  const [log, error] = [printer(stdout), printer(stderr)];

  function table(data, wanted) {
    if (Object(data) !== data) return log(data);
    const isCollection = data instanceof Map || data instanceof Set;
    const entries = Object.entries(isCollection ? [...data] : data);
    const rows = entries.map(([index, row]) => {
      if (data instanceof Map) return [index, { Key: row[0], Values: row[1] }];
      return [index, Object(row) === row && !isCollection ? row : { Values: row }];
    });
    const columns = wanted ?? [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
    const cell = (row, key) => (key in row ? util.inspect(row[key], { depth: 0, breakLength: Infinity }) : "");
    const cells = [
      [isCollection ? "(iteration index)" : "(index)", ...columns],
      ...rows.map(([index, row]) => [index, ...columns.map((key) => cell(row, key))]),
    ];
    const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => row[i].length)));
    const [head, ...body] = cells.map((row) => `│ ${row.map((text, i) => text.padEnd(widths[i])).join(" │ ")} │`);
    const rule = ([left, middle, right]) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
    log([rule("┌┬┐"), head, rule("├┼┤"), ...body, rule("└┴┘")].join("\n"));
  }

  const [counts, timers] = [new Map(), new Map()];
  function timeLog(label = "default", ...values) {
    if (timers.has(label)) log(`${label}: ${Number((performance.now() - timers.get(label)).toFixed(3))}ms`, ...values);
  }
  function group(...values) {
    if (values.length > 0) log(...values);
    indent += "  ";
  }

  const console = {
    ...{ log, info: log, debug: log, error, warn: error, table, timeLog, group, groupCollapsed: group },
    dir: (value, options) => log("%s", util.inspect(value, options)),
    trace: (...values) => error("Trace: %s", util.format(...values)),
    assert(holds, ...values) {
      if (!holds) error("%s", values.length > 0 ? `Assertion failed: ${util.format(...values)}` : "Assertion failed");
    },
    count: (label = "default") => log(`${label}:`, counts.set(label, (counts.get(label) ?? 0) + 1).get(label)),
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, performance.now()),
    timeEnd(label = "default") {
      timeLog(label);
      timers.delete(label);
    },
    groupEnd() {
      indent = indent.slice(2);
    },
    clear() {},
  };
  Object.assign(globalThis, { console, print: log, printErr: error });
};
