export const FOG_NOTICE = 'This puzzle was set with fog. All of its clues are shown here from the start.';
