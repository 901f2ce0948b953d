import { Component, type ReactNode } from 'react';
import { useUpdates } from '../platform/updates';
import { Button, LinkButton } from '../ui/Button';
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
        <Button primary onClick={useUpdates.getState().install ?? (() => location.reload())}>
          Reload
        </Button>
        <LinkButton to="/" onClick={() => this.setState({ failed: false })}>
          Back to the hunt
        </LinkButton>
      </DeadEnd>
    );
  }
}
