import { BLANK, systemFrom } from '../../definition/system';
import design from './game.yaml';

export const fifthEdition = systemFrom(design, { ...BLANK, id: 'fifth-edition' });
