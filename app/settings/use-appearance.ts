import { useLayoutEffect } from 'react';
import { useSettings } from './settings';

/** Puts the theme and the palette on the root element, where the style sheets read them. */
export function useAppearance(): void {
  const theme = useSettings((settings) => settings.theme);
  const colourBlind = useSettings((settings) => settings.colourBlind);
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = theme;
    dataset.palette = colourBlind ? 'colour-blind' : 'standard';
  }, [theme, colourBlind]);
}
