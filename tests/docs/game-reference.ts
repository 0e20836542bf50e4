// Writes the manual's reference to game files, and their JSON Schema, from the schemas that read them.
import { z } from 'zod';
import { characterClass, creature, gameDesign, pool, stat } from '@shared/definition/design';
import { expression } from '@shared/dice/fields';
import { troop } from '@shared/library/prepared';
import { anyGame } from '@shared/games/any-game';
import { attack } from '@shared/model/character';
import { modifier } from '@shared/model/modifier';
import { condition } from '@shared/model/rules';
import { action, checkDesign, effectDesign, STEPS, steps, tableDesign, template, trigger } from '@shared/model/steps';

const isWrapper = (schema) => ['optional', 'default', 'prefault', 'nullable'].includes(schema.def.type);
const bare = (schema) => (isWrapper(schema) ? bare(schema.unwrap()) : schema);
const metaOf = (schema) => ({ ...(isWrapper(schema) && metaOf(schema.unwrap())), ...schema.meta() });

/** The schema of what a list, a record or the last choice of a union holds. */
function inside(outer) {
  const schema = bare(outer);
  const held = schema.element ?? schema.valueType ?? (schema.def.type === 'union' && schema.options.at(-1));
  return held ? inside(held) : schema;
}

const { shape } = gameDesign;
const PARTS = {
  Stat: stat,
  Setting: inside(shape.settings),
  Pool: pool,
  Terms: inside(shape.terms),
  Class: characterClass,
  Check: checkDesign,
  Outcome: inside(checkDesign.shape.outcomes),
  Condition: condition,
  Tick: inside(condition.shape.tick),
  Modifier: modifier,
  Table: tableDesign,
  Row: inside(tableDesign.shape.rows),
  Action: action,
  Trigger: trigger,
  Spell: inside(shape.spells).extend(anyGame.spell.shape),
  Creature: creature,
  Attack: attack,
  Encounter: inside(shape.encounters),
  Troop: troop,
  Budget: inside(shape.budget),
  Block: inside(shape['stat block']),
  Sample: inside(shape.sample),
};

const link = (title) => `[${title.toLowerCase()}](#${title.toLowerCase()})`;
const KINDS = new Map([
  ...Object.entries(PARTS).map(([title, { def }]) => [def, link(title)]),
  [inside(shape.spells).def, link('Spell')],
  [effectDesign.def, `${link('Condition')} with a \`name\``],
  [expression.def, 'formula'],
  [template.def, 'text with `{formulas}`'],
  [steps.def, link('Steps')],
]);

function kindOf(outer) {
  const schema = bare(outer);
  if (KINDS.has(schema.def)) return KINDS.get(schema.def);
  switch (schema.def.type) {
    case 'enum':
    case 'literal':
      return [...schema._zod.values].map((one) => `\`${one}\``).join(', ');
    case 'union':
      return [...new Set(schema.options.map(kindOf))].join(' or ');
    case 'array':
      return `list of ${kindOf(schema.element)}`;
    case 'record':
      return `${kindOf(schema.valueType)}, by name`;
    case 'object':
      return Object.keys(schema.shape)
        .map((key) => `\`${key}\``)
        .join(' and ');
    default:
      return { string: 'text', number: 'number', boolean: '`true` or `false`' }[schema.def.type] ?? 'keys and values';
  }
}

/** A field of a form has only a title, which says little without its example or the words for its choices. */
export function meaningOf(schema) {
  const { description, title, placeholder, labels } = metaOf(schema);
  if (description || !title) return description;
  const choices = labels && `: ${Object.values(labels).join('; ').toLowerCase()}`;
  return `${title}${choices ?? (placeholder ? `: “${placeholder}”, say` : '')}.`;
}

/** A stored command is the app's own affair. */
export const fieldsIn = (schema, without = []) =>
  Object.entries(schema.shape).filter(([key]) => ![...without, 'command'].includes(key));

function tableOf(fields) {
  const rows = fields.map(([key, field]) => {
    const name = field._zod.optin ? `\`${key}\`` : `**\`${key}\`**`;
    return `| ${[name, kindOf(field), meaningOf(field) ?? ''].map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  return ['| Key | Holds | Meaning |', '| --- | --- | --- |', ...rows].join('\n');
}

export const SECTIONS = [
  ['The file', fieldsIn(gameDesign)],
  ...Object.entries(PARTS).map(([title, schema]) => [title, fieldsIn(schema)]),
];

export const reference = () =>
  [
    '# Game file reference',
    'Every key of a game file. [Writing a game](games.md) explains how they fit together, and [Dice](dice.md) has the formulas. A key in bold must be there. This page and the [JSON Schema](game.schema.json) are generated from the schema that reads the files, by `npm run reference`.',
    ...SECTIONS.flatMap(([title, fields]) => [`## ${title}`, tableOf(fields)]),
    '## Steps',
    'A list, each item of which has one of these verbs. Any step can also have `if`, a formula, and is skipped unless that holds.',
    ...Object.entries(STEPS).flatMap(([verb, schema]) => [
      `### \`${verb}:\``,
      meaningOf(schema),
      tableOf(fieldsIn(schema, verb === 'if' ? [] : ['if'])),
    ]),
  ].join('\n\n') + '\n';

export function jsonSchema() {
  const DRAWING = ['widget', 'placeholder', 'labels', 'suggestions', 'shownWhen', 'wide', 'full', 'add', 'section'];
  const schema = z.toJSONSchema(gameDesign, {
    io: 'input',
    unrepresentable: 'any',
    reused: 'ref',
    override({ jsonSchema: node }) {
      for (const key of DRAWING) delete node[key];
    },
  });
  return `${JSON.stringify({ title: 'A Spellwarden game file', ...schema })}\n`;
}
