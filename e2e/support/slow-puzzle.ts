const CLUES = 'r1c1 r1c6 r1c7 r1c9 r2c4 r3c2 r3c9 r4c2 r5c4 r5c9 r6c2 r7c4 r8c2 r8c4 r8c9';
const cages = CLUES.split(' ').map((clue) => ({ clue, known: [] }));

/** One loop through fifteen hidden pigeon cages, with no givens: it keeps the solver busy for a long time. */
export const SLOW_PUZZLE = `---
format: open-rules
title: Fifteen pigeons
---

\`\`\`rules
sudoku 9x9
#pigeon-loops cages ${JSON.stringify(cages)} free []
\`\`\`
`;
