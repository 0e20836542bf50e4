import { BLANK, systemFrom } from '../../definition/system';
import design from './game.yaml';
import namesInBook from './names.at-build';

export const fifthEdition = systemFrom(design, { ...BLANK, id: 'fifth-edition', namesInBook });
