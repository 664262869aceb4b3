import { useState } from "preact/hooks";
import { Copyable } from "../../share/Copyable.tsx";
import { doorText } from "../words.ts";
import { bookmarkletOf } from "./bookmarklet.ts";

export function FromContest() {
  const say = doorText.value.contest;
  const [pressed, setPressed] = useState(false);
  const address = bookmarkletOf(location.origin + location.pathname, say.failures);
  function explain(event: Event): void {
    event.preventDefault();
    setPressed(true);
  }
  return (
    <>
      <p>{say.why}</p>
      <ol class="how">
        <li>
          {say.drag}{" "}
          <a class="bookmarklet" href={address} onClick={explain}>
            {say.name}
          </a>
          <p class="error" role="status">
            {pressed && say.pressedHere}
          </p>
        </li>
        <li>{say.press}</li>
      </ol>
      <Copyable form="bookmarklet" content={address} rows={2} />
    </>
  );
}
