import { Component, type ReactNode } from 'react';
import { Button, LinkButton } from './ui/Button';
import { Interlude } from './ui/Interlude';

interface Props {
  /** Further ways out, as buttons. `retry` draws the screen again. */
  remedies?: (retry: () => void) => ReactNode;
  children: ReactNode;
}

/** Shows a way out in place of a screen that failed to draw. */
export class Recovery extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Interlude
        title="Something went wrong"
        text="This screen could not be shown. Nothing that was saved is lost."
      >
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        {this.props.remedies?.(() => this.setState({ failed: false }))}
        <LinkButton to="/">All puzzles</LinkButton>
      </Interlude>
    );
  }
}
