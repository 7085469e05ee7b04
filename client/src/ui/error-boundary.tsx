import { Component, type ReactNode } from 'react';

type Props = {
  fallback: ReactNode /** A new value gives the children another try. */;
  resetKey?: unknown;
  children: ReactNode;
};
type State = { failed: boolean; resetKey?: unknown };

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError(): Partial<State> {
    return { failed: true };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { failed: false, resetKey };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
