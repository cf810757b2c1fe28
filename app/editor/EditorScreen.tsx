import { useCallback, useEffect } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { LinkButton } from '../ui/Button';
import { Interlude } from '../ui/Interlude';
import { useLoaded } from '../ui/use-loaded';
import { newDraft, openDraft } from './draft-store';
import { Editor } from './Editor';

/** Edits the stored draft `id`, or without one a new draft, which takes an address at its first change. */
export function EditorScreen({ id }: { id?: string }) {
  const load = useCallback(
    async () => ({ id, draft: id === undefined ? newDraft() : await openDraft(id) }),
    [id],
  );
  // The last one stays on show, so that taking an address does not interrupt the setter.
  const { latest: shown, error } = useLoaded(load);

  const unnamed = id === undefined && shown?.id === undefined ? shown?.draft : undefined;
  useEffect(
    () =>
      unnamed?.store.subscribe(({ history }) => {
        if (history.past.length) navigate(`/edit/${unnamed.id}`, { replace: true });
      }),
    [unnamed],
  );

  if (error) throw error;
  if (!shown) return null;
  if (shown.draft) return <Editor key={shown.draft.id} store={shown.draft.store} />;
  return (
    <Interlude
      title="This draft is not here"
      text="A draft’s address works only in the browser that it was made in. To send someone a puzzle, use Share."
    >
      <LinkButton to="/edit" variant="primary">
        Set a new puzzle
      </LinkButton>
    </Interlude>
  );
}
