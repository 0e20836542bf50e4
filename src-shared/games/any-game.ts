import { systemFrom } from '../definition/system';
import design from './any-game.yaml';

export const anyGame = systemFrom(design);
