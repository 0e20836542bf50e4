import { BLANK, systemFrom } from '../../definition/system';
import book from './book.at-build';
import design from './game.yaml';

export const ironsworn = systemFrom(book, systemFrom(design, { ...BLANK, id: 'ironsworn' }));
