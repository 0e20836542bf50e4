// Checks, tables, attacks and spells in plain words.
import { fieldsOf } from '../../base/schema-fields';
import { isFields, type JsonObject } from '../../base/schemas';
import { capitalized, listed } from '../../base/words';
import type { GameSystem } from '../../kernel/system';
import type { Attack } from '../../model/character';
import type { CheckDesign, Steps, TableDesign } from '../../model/steps';
import { outcome, stepsOfOutcome } from '../outcomes';
import { rowsOf } from '../steps/tables';
import { outcomesOf } from '../check-outcomes';
import { readsToHit } from '../to-hit';
import { formulaInWords, spaced, sumInWords } from './formulas';
import { headed, type Passage } from './passages';
import { stepsInWords, type Vocabulary } from './steps';

export function checkInWords(design: CheckDesign, game: Vocabulary): Passage[] {
  const { dice, add, beside, against, readings = {} } = design;
  const roll = [
    `Roll ${sumInWords([dice, add])}`,
    beside !== undefined && `with ${formulaInWords(beside)} beside it`,
    against !== undefined && `against ${formulaInWords(against)}`,
  ];
  const outcomes = outcomesOf(design).map(({ name, when, like, critical, do: steps }): Passage => {
    const condition = formulaInWords(when);
    const more = `${like ? ` It counts as ${like}.` : ''}${critical ? ' Its damage is critical.' : ''}`;
    const under = stepsInWords(steps, game);
    return {
      text: `${name}: ${condition === 'always' ? 'otherwise' : condition}.${more}`,
      ...(under.length > 0 && { under }),
    };
  });
  return [
    { text: `${roll.filter(Boolean).join(', ')}.` },
    ...Object.entries(readings).map(([name, formula]) => ({
      text: `${capitalized(spaced(name))} is ${formulaInWords(formula)}.`,
    })),
    { text: 'The first that fits is the result:', under: outcomes },
  ];
}

export function tableInWords(design: TableDesign, game: Vocabulary): Passage[] {
  const rows = rowsOf(design).map(({ key, name, text, range, do: steps }): Passage => {
    const under = stepsInWords(steps, game);
    const words = [name !== key && name, text].filter(Boolean).join('. ');
    const heading = range ? key.replace(/(?<=\d)\s*(-|\.\.)\s*(?=-?\d)/, '–') : key;
    return { text: `${heading}: ${words}`.trim(), ...(under.length > 0 && { under }) };
  });
  return [...(design.dice === undefined ? [] : [{ text: `Roll ${formulaInWords(design.dice)}.` }]), ...rows];
}

export function attackInWords({ name, toHit, damage, type, and = [], do: riders }: Attack, game: Vocabulary): Passage {
  const parts = [...(damage ? [{ damage, type }] : []), ...and].map((part) =>
    `${formulaInWords(part.damage)} ${part.type ?? ''}`.trim(),
  );
  const facts = [
    readsToHit(game) && (toHit ? `${formulaInWords(toHit)} to hit` : 'always hits'),
    parts.length > 0 && `${listed(parts)} damage`,
  ];
  const under = stepsInWords(riders, game);
  return { text: `${name}: ${facts.filter(Boolean).join(', ') || 'an attack'}.`, ...(under.length > 0 && { under }) };
}

const OUTCOME_KEYS = Object.keys(outcome.shape);

const isOutcome = (value: unknown): value is JsonObject => isFields(value) && 'effects' in value && 'healing' in value;

/** Each of the game's `@variables` becomes its words in quotes, which a formula's description gives as they are. */
function withVariablesInWords(steps: Steps, { spellVariables = {} }: GameSystem): Steps {
  const known = new Map(Object.entries(spellVariables));
  const text = JSON.stringify(steps).replace(/@(\p{L}+)( ?d(?=\d))?/gu, (all, name: string, dice?: string) => {
    const words = known.get(name);
    return words === undefined ? all : dice ? `('${words}')d` : `'${words}'`;
  });
  return JSON.parse(text) as Steps;
}

/** What a spell does, and the keys of the fields that this has told. A game keeps outcomes in it, or in fields of it. */
export function spellInWords(system: GameSystem, data: JsonObject): { passages: Passage[]; told: string[] } {
  const spell = (system.spell.safeParse(data).data ?? {}) as JsonObject;
  const inWords = (value: JsonObject) => {
    const written = outcome.safeParse(value).data;
    return written ? stepsInWords(withVariablesInWords(stepsOfOutcome(written), system), system) : [];
  };
  const held = fieldsOf(system.spell).flatMap(({ key, title }) => {
    const value = spell[key];
    return isOutcome(value) ? { key, passages: headed(title, inWords(value)) } : [];
  });
  const { do: steps } = spell;
  const isOwn = isOutcome(spell);
  return {
    passages: [...inWords(isOwn ? spell : { do: steps }), ...held.flatMap(({ passages }) => passages)],
    told: [...(isOwn ? OUTCOME_KEYS : []), ...held.map(({ key }) => key)],
  };
}
