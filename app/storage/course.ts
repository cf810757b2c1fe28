import { create } from 'zustand';
import { onLateOpen } from './database';
import { VERSION, type Records } from './format';
import { follow, listRecords, writeRecord } from './records';

type CourseRecord = Records['course'];

export type Progress = Partial<Record<string, CourseRecord>>;

/** What the player has done in the course, by id. It is empty until `loadProgress` has answered. */
export const useProgress = create<Progress>(() => ({}));

export async function loadProgress(): Promise<Progress> {
  const { records } = await listRecords('course');
  useProgress.setState(Object.fromEntries(records.map((record) => [record.id, record])));
  return useProgress.getState();
}

follow('course', loadProgress);
onLateOpen(() => void loadProgress());

/** What is done stays done, however the step is played afterwards. */
export function saveProgress(id: string, { done, entries }: Pick<CourseRecord, 'done' | 'entries'>): void {
  const before = useProgress.getState()[id];
  const record = { version: VERSION, id, updated: Date.now(), done: done || !!before?.done, entries };
  useProgress.setState({ [id]: record });
  void writeRecord('course', record);
}
