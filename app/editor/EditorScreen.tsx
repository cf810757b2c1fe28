import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { LinkButton } from '../ui/Button';
import { Interlude } from '../ui/Interlude';
import { newDraft, openDraft, type OpenDraft } from './draft-store';
import { Editor } from './Editor';

/** Edits the stored draft `id`, or without one a new draft, which takes an address at its first change. */
export function EditorScreen({ id }: { id?: string }) {
  const [shown, setShown] = useState<{ id?: string; draft?: OpenDraft }>();

  useEffect(() => {
    let current = true;
    void Promise.resolve(id === undefined ? newDraft() : openDraft(id)).then(
      (draft) => current && setShown({ id, draft }),
    );
    return () => {
      current = false;
    };
  }, [id]);

  const unnamed = id === undefined && shown?.id === undefined ? shown?.draft : undefined;
  useEffect(
    () =>
      unnamed?.store.subscribe(({ history }) => {
        if (history.past.length) navigate(`/edit/${unnamed.id}`, { replace: true });
      }),
    [unnamed],
  );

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
