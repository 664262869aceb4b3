import { Component, type ComponentChildren } from "preact";

/** A component that is drawn again only when a prop, or a signal that it reads, has changed. Most of a board outlasts a stroke. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren) {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props, nextState: object): boolean {
      for (const key in next) if (next[key] !== this.props[key]) return true;
      for (const key in this.props) if (!(key in next)) return true;
      // A signal asks for a drawing by setting the state.
      return nextState !== this.state;
    }
    override render() {
      return draw(this.props);
    }
  };
}
