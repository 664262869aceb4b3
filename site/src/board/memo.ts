import { Component, type ComponentChildren } from "preact";

/** A component that is drawn again only when one of its props has changed. Most of a board outlasts a stroke. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren) {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      for (const key in next) if (next[key] !== this.props[key]) return true;
      return false;
    }
    override render() {
      return draw(this.props);
    }
  };
}
