import { gameLayout } from '@shared/definition/layout';
import { fractionInWords } from '@shared/dice/fraction';
import { rehearse } from '@shared/features/command-line/samples';
import { baseOf, spellSchemaOf } from '@shared/features/workshop/known-names';
import { Study } from '@shared/features/workshop/study';
import { SYSTEMS } from '@shared/games/registry';

/** A text, read as the workshop reads it, with a bench whose dice show these faces. */
export function drafted(text, { faces = [] } = {}) {
  const study = new Study(SYSTEMS, () => faces.shift(), rehearse);
  const { written, mistakes } = study.read({ text, edits: [] });
  const setupOf = (part, name, more) => ({ subject: { part, name }, people: [], values: {}, ...more });
  return {
    study,
    written,
    mistakes,
    layout: written && gameLayout(spellSchemaOf(written, baseOf(written, SYSTEMS))),
    after: (edits) => study.read({ text, edits }),
    try: (...given) => study.try({ setup: setupOf(...given) }),
    roll: (...given) => study.roll({ setup: setupOf(...given) }).value,
  };
}

export const exactly = ({ chances, averages = [] }) =>
  Object.fromEntries([...chances, ...averages].map((one) => [one.label, fractionInWords(one.chance ?? one.mean)]));
