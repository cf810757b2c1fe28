import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import { setOf, SET_SUM } from '../../grid/digits';
import { ROLES, type ArrowEnd, type Role } from '../../puzzle/facts';
import { roleDigits, type SpeltReading } from '../../puzzle/readings';
import type { CageSketch, Filling, Sketch } from './sketch';

/** A reading that lands on a cage which can take its target and make its sum. */
export interface Route extends SpeltReading {
  to: CageId;
}

/** The ways in which a cage with these fillings could be pointed at. */
export function routesTo({ problem }: Sketch, to: CageId, fillings: Filling[]): Route[] {
  const sumsAt = new Map<Cell, Set<number>>();
  for (const { shape, digits } of fillings)
    for (const cell of shape) sumsAt.set(cell, (sumsAt.get(cell) ?? new Set<number>()).add(SET_SUM[digits]));
  return [...sumsAt].flatMap(([target, sums]) =>
    [...sums].flatMap((sum) => {
      const spelling = Object.values(roleDigits(problem.board, { target, sum }));
      return spelling.includes(0) ? [] : { to, target, sum, digits: setOf(spelling) };
    }),
  );
}

/** Those of the routes that a cage with these fillings could spell. */
export function routesFrom(from: CageId, fillings: Filling[], routes: Route[]): Route[] {
  const sets = new Set(fillings.map((filling) => filling.digits));
  return routes.filter((route) => route.to !== from && sets.has(route.digits));
}

/** A test of whether a route agrees with a cage's arrows, and with the cells noted as not pointed at. */
export const arrowTest =
  ({ notes }: Sketch, { arrows }: CageSketch) =>
  (route: Route): boolean => {
    const reaches = (end: ArrowEnd) => ('cage' in end ? route.to === end.cage : route.target === end.cell);
    return (
      !notes.unpointed.includes(route.target) &&
      arrows.certain.every(reaches) &&
      !arrows['ruled-out'].some(reaches) &&
      (!arrows.possible.length || arrows.possible.some(reaches))
    );
  };

const canShareOut = ([first, ...rest]: Role[][]): boolean =>
  !first || first.some((role) => canShareOut(rest.map((roles) => roles.filter((other) => other !== role))));

/** A test of whether a cage's cells can play a route's roles, given their digits and the roles noted. */
export function roleTest(
  { problem, position, notes, cages }: Sketch,
  from: CageSketch,
): (route: Route) => boolean {
  // A role may belong to a cage of another declaration that overlaps this one.
  const others = cages.filter(({ cage }) => cage.kind === 'pigeon' && cage.rule !== from.cage.rule);
  const shared = new Set(others.flatMap(({ shapes }) => shapes.flat()));
  const rolesOf = (cell: Cell) => (shared.has(cell) ? undefined : notes.roles.get(cell));
  if (!from.inside.some(rolesOf)) return () => true;
  return (route) => {
    const digitOf = roleDigits(problem.board, route);
    return canShareOut(
      from.inside.map((cell) => {
        const digit = position.digits[cell];
        return (rolesOf(cell) ?? ROLES).filter((role) => !digit || digitOf[role] === digit);
      }),
    );
  };
}
