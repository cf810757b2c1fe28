// Everything exported here can be asked for from the page, so export only functions of plain data.
export { conflicts } from '../rules/conflicts';
export * from './files';
export { cageOptions } from './cage-options';
export { check } from './check';
export { loopSummaries } from './loop-summaries';
export { fillMarks, tidyMarks } from './marks';
export { outlook } from './outlook';
export * from './setting';
export { count, solve } from './solve';
export { explain, hint } from './hints';
export { generate } from '../generate/generate';
