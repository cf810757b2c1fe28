const LINES = [1, 3, 5, 7];
const cages = LINES.flatMap((row) => LINES.map((col) => ({ clue: `r${row}c${col}`, known: [] })));

/** One loop through sixteen hidden pigeon cages, with no givens: it keeps the solver busy for a long time. */
export const SLOW_PUZZLE = `---
format: open-rules
title: Sixteen pigeons
---

\`\`\`rules
sudoku 9x9
#pigeon-loops cages ${JSON.stringify(cages)} free []
\`\`\`
`;
