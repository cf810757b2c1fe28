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
    const listening = new AbortController();
    const show = async () => {
      const draft = await (id === undefined ? newDraft() : openDraft(id));
      if (listening.signal.aborted) return;
      // A draft that was removed in another tab stays open here, and its next change stores it again.
      setShown((old) => (!draft && old?.id === id ? old : { id, draft }));
    };
    void show();
    if (id !== undefined) addEventListener('focus', show, listening);
    return () => listening.abort();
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
