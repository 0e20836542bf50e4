// The campaign's pictures, as addresses that an <img> can show.
import { PICTURE_TYPE } from '@shared/features/views/view';
import { call, on } from '../bridge';

const addresses = $state<Record<string, string>>({});
let asked: Record<string, true> = {};
// A picture that one campaign lacks, the next may have.
on('opened', () => (asked = {}));

/** Undefined until it has been fetched, and for a picture that is not in this campaign's file. */
export function addressOf(hash: string): string | undefined {
  if (!addresses[hash] && !asked[hash]) {
    asked[hash] = true;
    void call('picture', hash).then((result) => {
      if (result.ok && result.value)
        addresses[hash] = URL.createObjectURL(new Blob([result.value], { type: PICTURE_TYPE }));
      delete asked[hash];
    });
  }
  return addresses[hash];
}
