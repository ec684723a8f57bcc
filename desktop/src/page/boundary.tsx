import { Component, type ReactNode } from "react";
import { Button, Empty } from "../ui";

/** Without it, a view that throws takes the host's whole window down. A newer or older backend can cause that. */
export class Boundary extends Component<{ children: ReactNode; fallback?: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    const retry = <Button onClick={() => this.setState({ failed: false })}>Try again</Button>;
    return (
      this.props.fallback ?? (
        <Empty icon="alert" title="This view has failed" action={retry}>
          Workbench's two halves may differ in version. Run <code>hermes plugins update workbench</code>, then
          restart Hermes.
        </Empty>
      )
    );
  }
}
