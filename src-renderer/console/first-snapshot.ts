// Imported early: main loads the rules and opens the campaign while the rest of this page's script runs.
import { call } from './bridge';

export const firstSnapshot = call('snapshot');
