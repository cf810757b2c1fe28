// Makes the daily puzzle of every date from FIRST to LAST that has none. It can be stopped and run again.
// A stored puzzle is never replaced, since players may have it.
// Usage: tsx scripts/library/daily.ts FIRST LAST    (as YYYY-MM-DD)
import { datesBetween } from '../../app/record/dates';
import { finish } from '../../src/util/job';
import { generate } from '../../src/generate/generate';
import type { Listed } from '../../src/puzzle/catalogue';
import { slotOf, wishesOf } from './calendar';
import { listed, publish, readPublished, type Month } from './listing';

const DAY_NAME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

function make(date: string): Listed {
  const { kind, level } = slotOf(date);
  const puzzle = finish(generate(kind, level, Number(date.replaceAll('-', '')), wishesOf(date)));
  return listed(kind, level, { ...puzzle, title: `Daily, ${DAY_NAME.format(new Date(date))}` });
}

const dates = datesBetween(process.argv[2], process.argv[3]);
if (!dates.length) throw new Error('Usage: daily.ts FIRST LAST (as YYYY-MM-DD)');

for (const date of dates) {
  const file = `daily/${date.slice(0, 7)}.json`;
  const month = readPublished<Month>(file) ?? {};
  if (date in month) continue;
  const days = Object.entries({ ...month, [date]: make(date) });
  publish(file, Object.fromEntries(days.sort(([a], [b]) => a.localeCompare(b))));
  console.log(`${date}: made`);
}
