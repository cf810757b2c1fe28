import { useCallback, useState } from 'react';
import type { Message } from './coach/message';

/** Whether a small screen is showing the panels. They cover the card that they were opened over, but no later one. */
export function useReading(card?: Message): [reading: boolean, setReading: (reading: boolean) => void] {
  const [opened, setOpened] = useState<{ over?: Message }>();
  const setReading = useCallback(
    (reading: boolean) => setOpened(reading ? { over: card } : undefined),
    [card],
  );
  return [!!opened && (!card || card === opened.over), setReading];
}
