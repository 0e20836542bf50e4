import { z } from 'zod';
import { refuse } from '../../../base/refusal';
import type { JsonObject } from '../../../base/schemas';
import { signed } from '../../../base/words';
import { boundsOf } from '../../../dice/bounds';
import { parseDice } from '../../../dice/notation';
import type { Item } from '../../../library/intake/batch';
import { escaped, labelled, paragraphs } from '../../../library/intake/markdown';
import type { AuditedHaul } from '../audit';
import { fieldOf, flag, listOf, number, text, textAt } from '../lenient';
import { diceIn } from '../numbers';
import { attacksIn } from './attacks';

const ABILITIES = ['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'];

/** What the tool records of everything in its lists. */
export const BOOKKEEPING = ['Id', 'Version', 'LastUpdateMs', 'Link', 'SearchHint', 'FilterDimensions', 'Metadata'];

/** The tool's editor starts every stat block with these health dice, and most people leave them there. */
const PLACEHOLDER_DICE = '(1d1+0)';

const INITIATIVE_DICE = { advantage: '2d20kh1', disadvantage: '2d20kl1', 'take-ten': '10' };

const noted = z
  .union([z.object({ Value: number, Notes: text }), number.transform((Value) => ({ Value, Notes: '' }))])
  .catch({ Value: undefined, Notes: '' });
const words = z.union([z.array(text), text.transform((one) => [one])]).default([]);
const modifiers = listOf(z.object({ Name: text, Modifier: number }));
const powers = listOf(z.object({ Name: text, Content: text, Usage: text }).catch({ Name: '', Content: '', Usage: '' }));

const STAT_BLOCK = {
  schema: z.object(
    {
      Name: text,
      Path: text,
      Source: text,
      Type: text,
      Description: text,
      Challenge: text,
      Player: text,
      HP: noted,
      AC: noted,
      InitiativeModifier: number,
      InitiativeAdvantage: flag,
      InitiativeSpecialRoll: z.enum(['advantage', 'disadvantage', 'take-ten']).optional().catch(undefined),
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
  ),
  idle: BOOKKEEPING,
  leftOut: { ImageURL: 'Its picture is a web address, and none is ever fetched.' },
};
export type StatBlock = z.infer<typeof STAT_BLOCK.schema>;

const modifierOf = (score = 10) => Math.floor((score - 10) / 2);

export const initiativeBonusOf = ({ Abilities, InitiativeModifier = 0 }: StatBlock): number =>
  modifierOf(Abilities.Dex) + InitiativeModifier;

export const isPlayers = ({ Player }: StatBlock): boolean => Player !== '' && Player !== 'npc';

/** Undefined for none, which leaves alone the tags that the GM has given it since an earlier import. */
export const foldersOf = (path: string): string[] | undefined =>
  path ? path.split('/').map((folder) => folder.trim()) : undefined;

/** Older files spell it otherwise. */
export const statBlockIn = (holder: unknown): unknown => fieldOf(holder, 'StatBlock') ?? fieldOf(holder, 'Statblock');

export function readStatBlock(haul: AuditedHaul, place: string, written: unknown): StatBlock {
  const block = haul.read(STAT_BLOCK, written, { place, name: textAt(written, 'Name') });
  if (block.HP.Notes === PLACEHOLDER_DICE) block.HP.Notes = '';
  return block.Name ? block : refuse('It has no name.');
}

export function creatureFrom(block: StatBlock): { item: Item; remarks: string[] } {
  const { attacks, remarks } = attacksIn([
    ...block.Actions,
    ...block.BonusActions,
    ...block.Reactions,
    ...block.LegendaryActions,
    ...block.MythicActions,
  ]);
  const [written = ''] = /\d{1,4}d\d{1,5}(?: ?[+\-−–] ?\d{1,6})?/i.exec(block.HP.Notes) ?? [];
  const dice = diceIn(block.HP.Notes) || diceIn(written);
  const isStale = dice !== '' && !canRoll(dice, block.HP.Value);
  if (isStale) remarks.push(`Its health dice stayed text, since ${dice} cannot give its ${block.HP.Value}.`);
  const specialRoll = block.InitiativeSpecialRoll ?? (block.InitiativeAdvantage && 'advantage');

  const data: JsonObject = {
    side: isPlayers(block) ? 'party' : 'foe',
    maxHealth: block.HP.Value || null,
    healthDice: isStale ? '' : dice,
    defence: block.AC.Value ?? null,
    initiativeBonus: initiativeBonusOf(block),
    ...(specialRoll && { initiative: INITIATIVE_DICE[specialRoll] }),
    attacks,
    statBlock: inMarkdown(block),
  };
  return { item: { kind: 'creature', name: block.Name, tags: foldersOf(block.Path), data }, remarks };
}

function canRoll(dice: string, health: number | undefined): boolean {
  const { least, most } = boundsOf(parseDice(dice).term);
  return !health || (health >= least && health <= most);
}

function inMarkdown(block: StatBlock): string {
  const withNotes = ({ Value, Notes }: StatBlock['HP']) => Notes && `${Value ?? ''} ${Notes}`.trim();
  const words = (all: string[]) => all.filter(Boolean).join(', ');
  const bonuses = (all: StatBlock['Saves']) =>
    words(all.map(({ Name, Modifier = 0 }) => `${Name} ${signed(Modifier)}`));
  const facts = Object.entries({
    'Armour class': withNotes(block.AC),
    'Hit points': withNotes(block.HP),
    Speed: words(block.Speed),
    Saves: bonuses(block.Saves),
    Skills: bonuses(block.Skills),
    Vulnerable: words(block.DamageVulnerabilities),
    Resists: words(block.DamageResistances),
    Immune: [block.DamageImmunities, block.ConditionImmunities].map(words).filter(Boolean).join('; '),
    Senses: words(block.Senses),
    Languages: words(block.Languages),
    [isPlayers(block) ? 'Level' : 'Challenge']: block.Challenge,
    Source: block.Source,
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
    block.Description && sections.some(Boolean) && '### Description',
    block.Description,
  ]);
}

function abilityTable({ Abilities }: StatBlock): string {
  const given = [...new Set([...ABILITIES, ...Object.keys(Abilities)])].filter(
    (ability) => Abilities[ability] !== undefined,
  );
  const scores = given.map((ability) => `${Abilities[ability]} (${signed(modifierOf(Abilities[ability]))})`);
  if (given.length === 0) return '';
  return [given.map(escaped), given.map(() => ':-:'), scores].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
