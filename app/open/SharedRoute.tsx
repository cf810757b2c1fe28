import { navigate } from 'wouter/use-hash-location';
import { LinkButton } from '../ui/Button';
import { Interlude } from '../ui/Interlude';
import { useLoaded } from '../ui/use-loaded';
import { openSource } from './sources';
import { Preview } from './Preview';

const openAddress = () => openSource(location.href);

/** The puzzle that the page's own address carries. */
export function SharedRoute() {
  const { value: opened } = useLoaded(openAddress);
  if (!opened) return <Interlude title="Opening the puzzle" text="It travels inside the link." />;
  if (!('error' in opened)) return <Preview opened={opened} replace onClose={() => navigate('/')} />;
  return (
    <Interlude title="This link could not be opened" text={opened.error}>
      <LinkButton to="/" variant="primary">
        All puzzles
      </LinkButton>
    </Interlude>
  );
}
