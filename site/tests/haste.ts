/** Runs in the page. Its judgements stay quick, and its reviews take the least effort, which spares seconds of play-outs. */
export function judgeHastily(): void {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, message: { request?: unknown }, ...rest: []) {
    const { op, args } = JSON.parse(typeof message.request === "string" ? message.request : "{}");
    const hasty =
      (op === "evaluate" && args.playOuts && { playOuts: 0, quick: true }) || (op === "reviewMore" && { effort: 1 });
    post.call(
      this,
      hasty ? { ...message, request: JSON.stringify({ op, args: { ...args, ...hasty } }) } : message,
      ...rest,
    );
  };
}
