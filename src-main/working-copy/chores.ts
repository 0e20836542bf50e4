// The slow work on files, which the app has done on other threads. Each takes and gives only plain values.
import { isIntact } from '../campaign/file-layout';
import { withFile } from '../campaign/sqlite';
import { salvage } from '../safekeeping/salvage';
import { deliver } from './outbox';
import { snapshot } from './snapshot';

export const CHORES = { deliver, snapshot, salvage, isIntact: (path: string) => withFile(path, isIntact) };

export type ChoreName = keyof typeof CHORES;

export type DoChore = <Name extends ChoreName>(
  name: Name,
  ...values: Parameters<(typeof CHORES)[Name]>
) => Promise<ReturnType<(typeof CHORES)[Name]>>;
