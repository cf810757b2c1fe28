import { useEffect, useId, useMemo, useState } from 'react';
import { ideaOf } from '../../src/puzzle/break-ins';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import { kindNoun } from '../../src/puzzle/clues';
import { kindOf } from '../../src/kinds/registry';
import type { Kind } from '../../src/puzzle/puzzle';
import {
  choicesFor,
  EXTRA_RULES,
  MOST_EXTRA_RULES,
  SIZES,
  type ExtraRule,
  type Wishes,
} from '../../src/puzzle/wishes';
import { allOf } from '../../src/util/words';
import { Swatch } from '../board/Swatch';
import { startGame } from '../game/saved-game';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { Note } from '../ui/Note';
import { useLoaded } from '../ui/use-loaded';
import styles from './home.module.css';
import look from './NewPuzzleDialog.module.css';
import { KIND_BLURBS, LEVEL_NAMES } from '../library/catalogue';
import { fitted, hasWishes, making, type Order } from '../library/order';

const SYMMETRY_NAMES = { none: 'None', 'half-turn': 'Half turn', 'left-right': 'Mirror' };

const orAny = (count?: number) => String(count ?? 'Any');

interface OneOfProps<T> {
  label: string;
  values: readonly T[];
  name: (value: T) => string;
  value: T;
  onChange: (value: T) => void;
}

/** A `Choice` among values of any type. */
function OneOf<T>({ label, values, name, value, onChange }: OneOfProps<T>) {
  return (
    <Choice
      label={label}
      options={Object.fromEntries(values.map((own, place) => [place, name(own)]))}
      value={String(values.indexOf(value))}
      onChange={(place) => onChange(values[Number(place)])}
    />
  );
}

interface BreakInsProps {
  offered: readonly string[];
  chosen?: string;
  onChange: (breakIn?: string) => void;
}

/** Their names are too long to stand side by side in a `Choice`. */
function BreakIns({ offered, chosen, onChange }: BreakInsProps) {
  const name = useId();
  return (
    <fieldset className={look.tiles}>
      <legend>The idea that opens it</legend>
      {[undefined, ...offered].map((technique) => (
        <label key={technique ?? 'any'}>
          <input
            type="radio"
            name={name}
            checked={technique === chosen}
            onChange={() => onChange(technique)}
          />
          {ideaOf(technique)?.name ?? 'Any idea'}
        </label>
      ))}
    </fieldset>
  );
}

/** Longer than nearly any puzzle takes. */
const SLOW_MS = 15_000;

interface ExtraRulesProps {
  offered: readonly ExtraRule[];
  chosen: readonly ExtraRule[];
  onChange: (rules: ExtraRule[]) => void;
}

function ExtraRules({ offered, chosen, onChange }: ExtraRulesProps) {
  const unfit = EXTRA_RULES.filter((rule) => !offered.includes(rule)).map((kind) =>
    kindNoun(kindOf({ kind })),
  );
  return (
    <fieldset className={look.tiles}>
      <legend>Extra rules, up to {MOST_EXTRA_RULES}</legend>
      {EXTRA_RULES.map((rule) => {
        const on = chosen.includes(rule);
        return (
          <label key={rule}>
            <input
              type="checkbox"
              checked={on}
              disabled={!offered.includes(rule) || (!on && chosen.length === MOST_EXTRA_RULES)}
              onChange={() => onChange(on ? chosen.filter((own) => own !== rule) : [...chosen, rule])}
            />
            <Swatch kind={kindOf({ kind: rule })} />
            {kindOf({ kind: rule }).name}
          </label>
        );
      })}
      {unfit.length > 0 && (
        <p className={styles.muted}>The {allOf(unfit)} would leave too few grids of this size or symmetry.</p>
      )}
    </fieldset>
  );
}

/** By the kind that the gallery shows. A player who comes back for another puzzle most often wants one like the last. */
const lastOrders = new Map<Kind, Order>();

export function NewPuzzleDialog({ firstKind, onClose }: { firstKind: Kind; onClose: () => void }) {
  const [order, setOrder] = useState<Order>(
    lastOrders.get(firstKind) ?? { kind: firstKind, level: 'easy', wishes: {} },
  );
  const [opensUnfolded] = useState(() => hasWishes(order));
  const { kind, level, wishes } = order;
  const change = (changed: Partial<Order>) => setOrder(fitted({ ...order, ...changed }));
  const wish = (wished: Wishes) => change({ wishes: { ...wishes, ...wished } });
  const choices = choicesFor(kind, level, wishes);
  const [seed, setSeed] = useState<number>();
  const load = useMemo(() => (seed === undefined ? undefined : making(order, seed)), [order, seed]);
  const { value: made, pending, progress, error } = useLoaded(load);
  useEffect(() => {
    if (made) void startGame(made);
  }, [made]);

  useEffect(() => {
    if (seed !== undefined) lastOrders.set(firstKind, order);
  }, [seed, firstKind, order]);

  const [slow, setSlow] = useState<{ load: typeof load }>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow({ load }), SLOW_MS);
    return () => clearTimeout(timer);
  }, [load]);

  const toggle = () => setSeed(pending ? undefined : Math.floor(Math.random() * 1e6));
  return (
    <Dialog
      title="New puzzle"
      description="Made on this device, with one solution that can be reached without guessing."
      onClose={onClose}
      actions={
        <>
          {pending && (
            <label className={look.making}>
              {progress?.doing ?? 'Starting'}…
              {slow?.load === load && hasWishes(order) && ' With fewer options it is quicker.'}
              <progress value={(progress?.of && progress.done) || undefined} max={progress?.of} />
            </label>
          )}
          <Button variant={pending ? 'secondary' : 'primary'} onClick={toggle}>
            {pending ? 'Cancel' : 'Make it'}
          </Button>
        </>
      }
    >
      <Choice
        label="Kind"
        options={KIND_NAMES}
        value={kind}
        onChange={(chosen) => change({ kind: chosen })}
      />
      <p className={styles.muted}>{KIND_BLURBS[kind]}</p>
      <OneOf
        label="Level"
        values={choices.levels}
        name={(own) => LEVEL_NAMES[own]}
        value={level}
        onChange={(chosen) => change({ level: chosen })}
      />
      <details className={look.more} open={opensUnfolded}>
        <summary>Break-in, size, symmetry and extra rules</summary>
        <div>
          <OneOf
            label="Size"
            values={SIZES}
            name={(side) => `${side}×${side}`}
            value={wishes.size ?? 9}
            onChange={(size) => wish({ size })}
          />
          {kind === 'shapes' ? (
            <OneOf
              label="Cells in a cage"
              values={[undefined, ...choices.cageSizes]}
              name={orAny}
              value={wishes.cageSize}
              onChange={(cageSize) => wish({ cageSize })}
            />
          ) : (
            <OneOf
              label="Cages in the loop"
              values={[undefined, ...choices.loops]}
              name={orAny}
              value={wishes.loop}
              onChange={(loop) => wish({ loop })}
            />
          )}
          <OneOf
            label="Symmetry"
            values={[undefined, ...choices.symmetries]}
            name={(own) => SYMMETRY_NAMES[own ?? 'none']}
            value={wishes.symmetry}
            onChange={(symmetry) => wish({ symmetry })}
          />
          {choices.breakIns.length > 0 && (
            <BreakIns
              offered={choices.breakIns}
              chosen={wishes.breakIn}
              onChange={(breakIn) => wish({ breakIn })}
            />
          )}
          <ExtraRules
            offered={choices.rules}
            chosen={wishes.rules ?? []}
            onChange={(rules) => wish({ rules })}
          />
        </div>
      </details>
      {error && (
        <Note tone="danger" role="alert">
          {error.message}
        </Note>
      )}
    </Dialog>
  );
}
