import type { MagicSystem } from '../../casting/system';
import { anyGame } from '../any-game';

export const mistrunner: MagicSystem = { ...anyGame, id: 'mistrunner', name: 'Mistrunner', hue: 195 };
