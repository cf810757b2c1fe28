import { create } from 'zustand';
import { useLayoutEffect } from 'react';

export const THEMES = ['system', 'light', 'dark'] as const;

export const DEFAULT_SETTINGS = {
  theme: 'system' as (typeof THEMES)[number],
  colourBlind: false,
  coordinates: true,
  liveConflicts: true,
  equalDigits: false,
  clearMarks: false,
  allTools: false,
  moreTools: false,
  showTimer: true,
  shareAnswer: true,
  /** Until the tutorial is finished or turned down. */
  offerTutorial: true,
  /** Until the player has read that Safari clears sites that go unused. */
  warnOfClearing: true,
};

export type Settings = typeof DEFAULT_SETTINGS;

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS);

export const changeSettings = (change: Partial<Settings>): void => useSettings.setState(change);

export const useSettingsOpen = create(() => false);

export const openSettings = (): void => useSettingsOpen.setState(true);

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
