import { Component, type ComponentType, type ReactNode } from 'react';
import { CrashNotice } from './crash-notice.tsx';

class ErrorBoundary extends Component<{ children: ReactNode }, { reason?: string }> {
  override state: { reason?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { reason: error instanceof Error ? error.message : String(error) };
  }

  override render() {
    const { reason } = this.state;
    return reason === undefined ? this.props.children : <CrashNotice reason={reason} />;
  }
}

/** Every island's entry point goes through this. */
export function withErrorBoundary<Props extends object>(Screen: ComponentType<Props>) {
  return function Island(props: Props) {
    return (
      <ErrorBoundary>
        <Screen {...props} />
      </ErrorBoundary>
    );
  };
}
