import { Component, useEffect, type ReactNode } from 'react';
import { onLateOpen, StorageError } from './storage/database';
import { Button, LinkButton } from './ui/Button';
import { Interlude } from './ui/Interlude';

interface Props {
  /** Further ways out, as buttons. `retry` draws the screen again. */
  remedies?: (retry: () => void) => ReactNode;
  children: ReactNode;
}

function Unread({ retry }: { retry: () => void }) {
  useEffect(() => onLateOpen(retry), [retry]);
  return (
    <Interlude
      title="Your saved work could not be read"
      text="This browser’s storage is blocked or not answering. Nothing has been removed. If trying again does not help, close any other Pigeon Cage tabs, or restart the browser."
    >
      <Button variant="primary" onClick={retry}>
        Try again
      </Button>
      <LinkButton to="/">All puzzles</LinkButton>
    </Interlude>
  );
}

/** Shows a way out in place of a screen that failed to draw. */
export class Recovery extends Component<Props, { failure?: 'storage' | 'drawing' }> {
  override state: { failure?: 'storage' | 'drawing' } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: error instanceof StorageError ? 'storage' : 'drawing' };
  }

  retry = () => this.setState({ failure: undefined });

  override render() {
    if (!this.state.failure) return this.props.children;
    if (this.state.failure === 'storage') return <Unread retry={this.retry} />;
    return (
      <Interlude
        title="Something went wrong"
        text="This screen could not be shown. Nothing that was saved is lost."
      >
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        {this.props.remedies?.(this.retry)}
        <LinkButton to="/">All puzzles</LinkButton>
      </Interlude>
    );
  }
}
