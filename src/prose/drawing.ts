/** What a solver is told to make, or to find. "The drawn line" and "box borders divide the line" tell them nothing. */
const TASKS = [
  /\b(?:draw|trace)\b/i,
  /\b(?:must|should|to) be (?:drawn|traced)\b/i,
  /\b(?:divide|split|partition)\w* (?:up )?the (?:whole |entire )?grid\b/i,
  /\b(?:find|construct|create|build|discover)\b[^.]{0,50}\b(?:loop|path|snake|route)s?\b/i,
  /\b(?:loop|path|snake|route|region|border|cage)s?\b[^.]{0,30}\b(?:must|to) be (?:determined|discovered|deduced|found)\b/i,
];

/** Whether a setter's rules have the solver draw something, such as a loop or the borders of regions. */
export const asksForDrawing = (prose: string): boolean => TASKS.some((task) => task.test(prose));
