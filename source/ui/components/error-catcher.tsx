import { Component, type ReactNode } from 'react';

interface Props {
  onError(error: unknown): void;
  readonly children: ReactNode;
}

/** Ink would draw a render error on the alternate screen, where it vanishes on exit. */
export class ErrorCatcher extends Component<Props, { readonly hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
