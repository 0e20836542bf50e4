import type { MagicSystem } from '../../casting/system';
import { anyGame } from '../any-game';

export const thedastria: MagicSystem = { ...anyGame, id: 'thedastria', name: 'Thedastria', hue: 305 };
