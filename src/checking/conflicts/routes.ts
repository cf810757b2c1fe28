import type { Cell } from '../../grid/board';
import { SET_SUM, setOf } from '../../grid/digits';
import { allowsTarget } from '../../puzzle/cage-state';
import type { CageId } from '../../puzzle/cages';
import { ROLES, type Role } from '../../puzzle/facts';
import { keepsRoles, roleDigits, type SpeltReading } from '../../puzzle/readings';
import type { CageSnapshot, Filling, Snapshot } from './snapshot';

/** A reading that lands on a cage which can take its target and make its sum. */
export interface Route extends SpeltReading {
  to: CageId;
}

/** The ways in which a cage with these fillings could be pointed at. */
export function routesTo({ problem }: Snapshot, to: CageId, fillings: Filling[]): Route[] {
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
  ({ state, arrows }: CageSnapshot) =>
  ({ to, target }: Route): boolean =>
    state.successors.includes(to) &&
    allowsTarget(state, to, target) &&
    arrows.certain.every((end) => ('cage' in end ? end.cage === to : end.cell === target));

const canShareOut = ([first, ...rest]: Role[][]): boolean =>
  !first || first.some((role) => canShareOut(rest.map((roles) => roles.filter((other) => other !== role))));

/** A test of whether a cage's cells can play a route's roles, given their digits and the roles noted. */
export function roleTest(
  { problem, position, notes, cages }: Snapshot,
  from: CageSnapshot,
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

/** Those of the routes that all a cage's notes leave it. */
export const routesLeft = (snapshot: Snapshot, from: CageSnapshot, routes: Route[]): Route[] =>
  routesFrom(from.cage.id, from.open, routes)
    .filter((route) => keepsRoles(snapshot.problem.board, from.plays, route))
    .filter(arrowTest(from))
    .filter(roleTest(snapshot, from))
    .filter(
      (route) => !from.struckReadings.some(({ target, sum }) => route.target === target && route.sum === sum),
    );
