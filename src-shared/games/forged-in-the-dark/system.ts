import { BLANK, systemFrom } from '../../definition/system';
import design from './game.yaml';

export const forgedInTheDark = systemFrom(design, { ...BLANK, id: 'forged-in-the-dark' });
