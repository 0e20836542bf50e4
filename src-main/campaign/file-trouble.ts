// What can be wrong with a campaign file, in a GM's words.
import { getSystemErrorMessage } from 'node:util';
import { Refusal } from '@shared/base/refusal';
import type { Fault } from '@shared/contract/safekeeping';

const FAULTS: Record<Fault, string> = {
  full: 'the disk is full',
  locked: 'another program is using the file',
  readOnly: 'the file or its folder is read-only',
  unreachable: 'its folder is missing, or may not be used',
  failing: 'the disk did not answer as it should',
  moved: 'the file has been moved, renamed or deleted since it was opened',
  changed: 'another program has changed the file since it was opened',
  missing: 'it is no longer there. It may have been moved or renamed',
  empty: 'it is empty',
  damaged: 'the file is damaged or cut short',
  foreign: 'the file is not a Spellwarden campaign',
  newer: 'it was saved by a newer Spellwarden. Update the app to open it',
};

/** By SQLite's result code. The low byte of an extended code is its family. */
const BY_CODE: Partial<Record<number, Fault>> = {
  3: 'readOnly',
  5: 'locked',
  8: 'readOnly',
  10: 'failing',
  11: 'damaged',
  13: 'full',
  14: 'unreachable',
  26: 'foreign',
  1032: 'moved',
};

export class FileTrouble extends Refusal {
  constructor(
    failure: string,
    readonly fault: Fault,
    readonly why = `${FAULTS[fault]}.`,
  ) {
    super(`${failure}: ${why}`);
  }
}

export const UNOPENED = 'The campaign file could not be opened';

/** For a row that the rules cannot read. With the fault comes the offer to open what can be read. */
export function damagedAt(place: string): never {
  throw new FileTrouble(UNOPENED, 'damaged', `it is damaged, at ${place}`);
}

export function faultOf(error: unknown): Fault | undefined {
  if (error instanceof FileTrouble) return error.fault;
  if (!(error instanceof Error && 'errcode' in error)) return undefined;
  return BY_CODE[Number(error.errcode)] ?? BY_CODE[Number(error.errcode) & 0xff];
}

/** Explains an error of SQLite or of the file system as the cause of `failure`, and gives any other back as it is. */
export function asFileTrouble(error: unknown, failure: string): unknown {
  const fault = faultOf(error);
  if (fault) return new FileTrouble(failure, fault, error instanceof FileTrouble ? error.why : undefined);
  if (!(error instanceof Error)) return error;
  if ('errno' in error) return new Refusal(`${failure}: ${getSystemErrorMessage(Number(error.errno))}.`);
  return 'errcode' in error ? new Refusal(`${failure}: ${error.message}.`) : error;
}

/** A row's JSON. A large file is in use before its check has ended, so damage can be met here first. */
export function fromRow<Value>(json: string): Value {
  try {
    return JSON.parse(json) as Value;
  } catch {
    throw new FileTrouble('Part of the campaign could not be read', 'damaged');
  }
}
