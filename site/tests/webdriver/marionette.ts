import type { Socket } from "node:net";
import type { Command, Executor } from "selenium-webdriver/lib/command.js";

// Firefox takes WebDriver's commands over a protocol of its own, Marionette. geckodriver would translate, but Debian
// does not have it.

/** Marionette's names for the commands of Selenium's that the tests use. */
const names: Record<string, string> = {
  newSession: "NewSession",
  get: "Navigate",
  refresh: "Refresh",
  goBack: "Back",
  close: "CloseWindow",
  executeScript: "ExecuteScript",
  actions: "PerformActions",
  screenshot: "TakeScreenshot",
  findElement: "FindElement",
  clickElement: "ElementClick",
  sendKeysToElement: "ElementSendKeys",
  getElementRect: "GetElementRect",
  getDomAttribute: "GetElementAttribute",
  getCurrentWindowHandle: "GetWindowHandle",
  getWindowHandles: "GetWindowHandles",
  setWindowRect: "SetWindowRect",
  switchToWindow: "SwitchToWindow",
  switchToFrame: "SwitchToFrame",
};
const elementKey = "element-6066-11e4-a52e-4f735466cecf";

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesIn(socket: Socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let start = unread.indexOf(":") + 1; start > 0; start = unread.indexOf(":") + 1) {
      const end = start + Number(unread.subarray(0, start - 1));
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(start, end).toString());
      unread = unread.subarray(end);
    }
  }
}

export function marionette(socket: Socket): Executor {
  const messages = messagesIn(socket);
  const greeting = messages.next();
  let sent = 0;
  return {
    async execute(command: Command) {
      await greeting;
      const name = names[command.getName()];
      if (!name) throw new Error(`marionette.ts has no name for ${command.getName()}`);
      const { id, ...rest } = command.getParameters();
      const element = { [name === "SwitchToFrame" ? "element" : "id"]: id?.[elementKey] };
      const json = JSON.stringify([0, ++sent, `WebDriver:${name}`, { ...rest, ...element }]);
      socket.write(`${Buffer.byteLength(json)}:${json}`);
      const { value, done } = await messages.next();
      if (done) throw new Error("Firefox has gone");
      const [, , failure, result] = value;
      if (failure) throw new Error(`${failure.error}: ${failure.message}`);
      return result && "value" in result ? result.value : result;
    },
  };
}
