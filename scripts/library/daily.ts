// Makes the daily puzzle of every date from FIRST to LAST that has none. It can be stopped and run again.
// A stored puzzle is never replaced, since players may have it.
// Usage: tsx scripts/library/daily.ts FIRST LAST    (as YYYY-MM-DD)
import { dailyTitle, orderOf, slotOf, datesBetween } from '../../app/library/calendar';
import { finish } from '../../src/util/job';
import { generate } from '../../src/generate/generate';
import type { Listed } from '../../src/puzzle/catalogue';
import { listed, publish, readPublished, type Month } from './listing';

function make(date: string): Listed {
  const { kind, level } = slotOf(date);
  return listed(kind, level, { ...finish(generate(...orderOf(date))), title: dailyTitle(date) });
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
