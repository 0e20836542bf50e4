// The one place where an event becomes words. They are fixed at once, so what was secret when it happened stays so.
import type { Campaign } from '../../model/campaign';
import type { LogEvent } from '../../model/events';
import { tellAction, tellCheck, tellRow } from './deeds';
import type { Telling } from './telling';

export function tell(state: Campaign, event: LogEvent): Telling {
  switch (event.type) {
    case 'action':
      return tellAction(state, event);
    case 'check':
      return tellCheck(state, event);
    case 'row':
      return tellRow(state, event);
  }
}
