import { z } from 'zod';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { checked, type JsonObject } from '../../schemas';
import type { Attack } from '../../state/character';
import { signed } from '../../words';
import type { Item } from '../batch';
import { fieldOf, listOf, number, text, unreadNumbers } from '../lenient';
import { escaped, labelled, paragraphs } from '../markdown';
import { diceIn } from '../numbers';

const ABILITIES = ['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'] as const;

const noted = z
  .union([z.object({ Value: number, Notes: text }), number.transform((Value) => ({ Value, Notes: '' }))])
  .catch({ Value: undefined, Notes: '' });
const words = listOf(text).transform((all) => all.filter(Boolean).join(', '));
const modifiers = listOf(z.object({ Name: text, Modifier: number })).transform((all) =>
  all.map(({ Name, Modifier = 0 }) => `${Name} ${signed(Modifier)}`).join(', '),
);
const powers = listOf(z.object({ Name: text, Content: text, Usage: text }).catch({ Name: '', Content: '', Usage: '' }));

const statBlock = z.object(
  {
    Name: text,
    Path: text,
    Type: text,
    Description: text,
    Challenge: text,
    Player: text,
    HP: noted,
    AC: noted,
    InitiativeModifier: number,
    Abilities: z.record(z.string(), number).catch({}),
    Speed: words,
    Senses: words,
    Languages: words,
    DamageVulnerabilities: words,
    DamageResistances: words,
    DamageImmunities: words,
    ConditionImmunities: words,
    Saves: modifiers,
    Skills: modifiers,
    Traits: powers,
    Actions: powers,
    BonusActions: powers,
    Reactions: powers,
    LegendaryActions: powers,
    MythicActions: powers,
  },
  'It has no stat block.',
);
type StatBlock = z.infer<typeof statBlock>;

const modifierOf = (score = 10) => Math.floor((score - 10) / 2);

/** Undefined for none, which leaves alone the tags that the GM has given it since an earlier import. */
export const foldersOf = (path: string): string[] | undefined =>
  path ? path.split('/').map((folder) => folder.trim()) : undefined;

export function creatureFrom(value: unknown): Item {
  const block = checked(statBlock, value);
  const data: JsonObject = {
    side: block.Player && block.Player !== 'npc' ? 'party' : 'foe',
    maxHealth: block.HP.Value || null,
    healthDice: diceIn(block.HP.Notes),
    defence: block.AC.Value ?? null,
    initiativeBonus: modifierOf(block.Abilities.Dex) + (block.InitiativeModifier ?? 0),
    attacks: [...block.Actions, ...block.BonusActions].flatMap(attackIn),
    statBlock: inMarkdown(block),
  };
  return { kind: 'creature', name: block.Name || refuse('It has no name.'), tags: foldersOf(block.Path), data };
}

export function remarksOn(block: unknown): string[] {
  const written = (key: string) => fieldOf(fieldOf(block, key), 'Value') ?? fieldOf(block, key);
  return unreadNumbers({ Health: written('HP'), Defence: written('AC'), Initiative: written('InitiativeModifier') });
}

/** Finds "+4 to hit … Hit: 5 (1d6 + 2)" in an action's text. */
function attackIn({ Name, Content }: StatBlock['Actions'][number]): Attack[] {
  const opening = Content.slice(0, 1000);
  const [, before, after] = /([+\-−]\d{1,3}) to hit|Attack Roll:\W{0,3}?([+\-−]\d{1,3})/i.exec(opening) ?? [];
  const bonus = (before ?? after)?.replace('−', '-');
  const [, dice, flat = ''] = /Hit:\W{0,4}(?:\d+ ?(\([^)]+\))|(\d{1,6}) )/i.exec(opening) ?? [];
  if (!bonus || !Name) return [];
  return [{ name: Name.slice(0, LIMITS.name), toHit: `d20${bonus}`, damage: dice ? diceIn(dice) : flat }];
}

function inMarkdown(block: StatBlock): string {
  const withNotes = ({ Value, Notes }: StatBlock['HP']) => Notes && `${Value ?? ''} ${Notes}`.trim();
  const facts = Object.entries({
    'Armour class': withNotes(block.AC),
    'Hit points': withNotes(block.HP),
    Speed: block.Speed,
    Saves: block.Saves,
    Skills: block.Skills,
    Vulnerable: block.DamageVulnerabilities,
    Resists: block.DamageResistances,
    Immune: [block.DamageImmunities, block.ConditionImmunities].filter(Boolean).join(', '),
    Senses: block.Senses,
    Languages: block.Languages,
    Challenge: block.Challenge,
  });
  // Their content is Markdown already.
  const sections = Object.entries({
    Traits: block.Traits,
    Actions: block.Actions,
    'Bonus actions': block.BonusActions,
    Reactions: block.Reactions,
    'Legendary actions': block.LegendaryActions,
    'Mythic actions': block.MythicActions,
  }).flatMap(([heading, all]) => [
    all.length > 0 && `### ${heading}`,
    ...all.map(({ Name, Usage, Content }) => `${Name && `**${escaped(`${Name} ${Usage}`.trim())}.** `}${Content}`),
  ]);
  return paragraphs([
    block.Type && `*${escaped(block.Type)}*`,
    abilityTable(block),
    ...facts.map(([label, value]) => labelled(label, value)),
    ...sections,
    block.Description,
  ]);
}

function abilityTable({ Abilities }: StatBlock): string {
  const given = ABILITIES.filter((ability) => Abilities[ability] !== undefined);
  const scores = given.map((ability) => `${Abilities[ability]} (${signed(modifierOf(Abilities[ability]))})`);
  if (given.length === 0) return '';
  return [given, given.map(() => ':-:'), scores].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
