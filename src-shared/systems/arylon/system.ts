import type { MagicSystem } from '../../casting/system';
import { anyGame } from '../any-game';

export const arylon: MagicSystem = { ...anyGame, id: 'arylon', name: 'Arylon', hue: 145 };
