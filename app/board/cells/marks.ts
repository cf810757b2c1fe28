import { digitsOf, type DigitSet } from '../../../src/grid/digits';
import { MARK_WIDTH } from '../geometry/typeface';

// Pencil marks as text, a character to a mark.

/** Where a digit may have two figures, every mark is one of these characters, and is drawn apart from the next. */
const FIRST_APART = 0xe000;

/** How many times wider than a figure such a mark is. */
const APART_PITCH = 1.8;

export const isApart = (marks: string): boolean => marks.charCodeAt(0) >> 5 === FIRST_APART >> 5;

export const marksText = (set: DigitSet, apart: boolean): string =>
  apart ? String.fromCharCode(...digitsOf(set).map((digit) => FIRST_APART + digit)) : digitsOf(set).join('');

/** What a mark shows. */
export const faceOf = (mark: string): string =>
  isApart(mark) ? String(mark.charCodeAt(0) - FIRST_APART) : mark;

/** From one mark to the next, in ems. */
export const pitchOf = (marks: string): number => MARK_WIDTH * (isApart(marks) ? APART_PITCH : 1);
