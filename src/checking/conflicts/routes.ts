import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import { setOf, SET_SUM } from '../../grid/digits';
import { claimsOf, ROLES, type FactOf, type Role } from '../../puzzle/facts';
import { factsOf } from '../../puzzle/position';
import { roleDigits, type SpeltReading } from '../../puzzle/readings';
import type { CageSketch, Filling, Sketch } from './sketch';

/** A reading that lands on a cage which can take its target and make its sum. */
export interface Route extends SpeltReading {
  to: CageId;
}

/** The ways in which a cage with these fillings could be pointed at. */
export function routesTo({ puzzle }: Sketch, to: CageId, fillings: Filling[]): Route[] {
  const sumsAt = new Map<Cell, Set<number>>();
  for (const { shape, digits } of fillings)
    for (const cell of shape) sumsAt.set(cell, (sumsAt.get(cell) ?? new Set<number>()).add(SET_SUM[digits]));
  return [...sumsAt].flatMap(([target, sums]) =>
    [...sums].flatMap((sum) => {
      const spelling = Object.values(roleDigits(puzzle.board, { target, sum }));
      return spelling.includes(0) ? [] : { to, target, sum, digits: setOf(spelling) };
    }),
  );
}

/** Those of the routes that a cage with these fillings could spell. */
export function routesFrom(from: CageId, fillings: Filling[], routes: Route[]): Route[] {
  const sets = new Set(fillings.map((filling) => filling.digits));
  return routes.filter((route) => route.to !== from && sets.has(route.digits));
}

const follows = (route: Route, { to, state }: FactOf<'arrow'>): boolean =>
  ('cage' in to ? route.to === to.cage : route.target === to.cell) !== (state === 'ruled-out');

/** A test of whether a route agrees with a cage's arrows, and with the cells noted as not pointed at. */
export function arrowTest({ position }: Sketch, from: CageId): (route: Route) => boolean {
  const arrows = factsOf(position, 'arrow').filter((arrow) => arrow.from === from);
  const claims = claimsOf(arrows) as (typeof arrows)[];
  const unpointed = factsOf(position, 'unpointed').map((fact) => fact.cell);
  return (route) =>
    !unpointed.includes(route.target) &&
    claims.every((claim) => claim.some((arrow) => follows(route, arrow)));
}

const canShareOut = ([first, ...rest]: Role[][]): boolean =>
  !first || first.some((role) => canShareOut(rest.map((roles) => roles.filter((other) => other !== role))));

/** A test of whether a cage's cells can play a route's roles, given their digits and the roles noted. */
export function roleTest({ puzzle, position, cages }: Sketch, from: CageSketch): (route: Route) => boolean {
  // A role may belong to a cage of another declaration that overlaps this one.
  const others = cages.filter(({ cage }) => cage.kind === 'pigeon' && cage.rule !== from.cage.rule);
  const shared = new Set(others.flatMap(({ shapes }) => shapes.flat()));
  const notes = factsOf(position, 'role').filter(
    ({ cell }) => from.inside.includes(cell) && !shared.has(cell),
  );
  if (!notes.length) return () => true;
  return (route) => {
    const digitOf = roleDigits(puzzle.board, route);
    return canShareOut(
      from.inside.map((cell) => {
        const noted = notes.filter((note) => note.cell === cell).map((note) => note.role);
        const digit = position.digits[cell];
        return (noted.length ? noted : ROLES).filter((role) => !digit || digitOf[role] === digit);
      }),
    );
  };
}
