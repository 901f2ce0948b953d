import { Component, type ReactNode } from 'react';
import { useUpdates } from '../platform/updates';
import { DeadEnd } from '../ui/DeadEnd';

export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <DeadEnd
        title="Run aground"
        reason="This screen failed, or could not be fetched. Your saved games are untouched."
      >
        <button
          type="button"
          className="button button-primary"
          onClick={useUpdates.getState().install ?? (() => location.reload())}
        >
          Reload
        </button>
        <a href="#/" className="button" onClick={() => this.setState({ failed: false })}>
          Back to the hunt
        </a>
      </DeadEnd>
    );
  }
}
