import { withdrawAlert } from '../ui/alerts';
import { UNSAVED } from './database';
import { retryLines } from './journal';
import { retryRecords } from './records';

/** For after a write that worked: stores whatever failed before, and takes the warning down once nothing is left. */
export async function retryUnsaved(): Promise<void> {
  if ((await retryLines()) && (await retryRecords())) withdrawAlert(UNSAVED);
}
