// Each format's shared ways of reading and writing, under its name.
export * as fpuzzles from './fpuzzles';
export * as openRules from './open-rules';
export * as sudokuMaker from './sudokumaker';
