// The Initiative Tracker plugin's `data.json`.
import { z } from 'zod';
import type { Haul, Item, Source } from '../../../library/intake/batch';
import { AuditedHaul, type Settings } from '../audit';
import { choice, fieldOf, flag, listOf, number, text, textAt } from '../lenient';
import { healthWithin } from '../wounds';
import { factsOf, inMarkdown, named, profileOf, readCreature } from './creature';
import { readFight, readSavedEncounter } from './encounter';

const SETTINGS: Settings = {
  descending: {
    usual: true,
    reason: 'A fight that comes with it sets the campaign to lowest first. Otherwise set that in its settings.',
  },
  initiative: { usual: '1d20 + %mod%', reason: 'Set the initiative formula in the campaign’s settings.' },
  resolveTies: { usual: 'playerFirst', reason: 'For later fights, set the rule for ties in the campaign’s settings.' },
  clamp: { usual: true, reason: 'Here health stops at 0.' },
  hpOverflow: { usual: 'ignore', reason: 'Here healing stops at the maximum.' },
  additiveTemp: { usual: false, reason: 'Temporary health follows this game’s rules.' },
  diplayPlayerHPValues: { usual: true, reason: 'Choose what the players see of health in the campaign’s settings.' },
};

/** The plugin's codes for "never roll for the players" and "set theirs to 0". With either, the GM types them in. */
const PLAYERS_ROLL = [1, 2];

const FILE = {
  schema: z.object({
    players: listOf(z.unknown()),
    parties: listOf(z.object({ name: text, players: listOf(named) })),
    statuses: listOf(z.unknown()),
    /** Older versions had a bestiary of their own. */
    homebrew: listOf(z.unknown()),
    encounters: z.record(z.string(), z.unknown()).catch({}),
    state: z.unknown().optional(),
    descending: choice.transform((isOn) => isOn !== false),
    condense: flag,
    rollHP: flag,
    resolveTies: text.transform((rule) => rule || 'playerFirst'),
    rollPlayerInitiatives: number,
  }),
  idle: [
    ...Object.keys(SETTINGS),
    // What happens at 0 health is the game's own affair here.
    ...['autoStatus', 'unconsciousId'],
    // Its windows, its log, and its ties to other plugins.
    ...['beginnerTips', 'builder', 'defaultParty', 'displayDifficulty', 'openState', 'rpgSystem', 'useLegacy'],
    ...['logging', 'logFolder', 'version', 'warnedAboutImports'],
    ...['canUseDiceRoll', 'integrateSRD', 'leafletIntegration', 'modifier', 'preferStatblockLink', 'sync'],
    ...['monsterMarker', 'playerMarker'],
  ],
};

const STATUS = {
  schema: z.object(
    { name: text, description: text, resetOnRound: flag, hasAmount: flag, startingAmount: number },
    'It is not a status.',
  ),
  idle: ['id', 'amount'],
};

export const isPluginData = (file: Record<string, unknown>): boolean =>
  Array.isArray(fieldOf(file.state, 'creatures')) ||
  ['players', 'parties', 'statuses', 'encounters'].filter((key) => key in file).length > 1;

export function readPluginData(file: Record<string, unknown>): Haul {
  const haul = new AuditedHaul('Obsidian Initiative Tracker');
  const { players, parties, statuses, homebrew, encounters, state, rollPlayerInitiatives, ...settings } = haul.read(
    FILE,
    file,
    { place: 'Settings', name: '' },
  );
  haul.readSettings(SETTINGS, file);
  const each = (list: unknown[], word: string, read: (value: unknown, source: Source) => Item) =>
    list.forEach((value, at) => {
      const source = { place: `${word} ${at + 1}`, name: named.parse(value) };
      haul.take(source.place, source.name, () => read(value, source));
    });

  each(statuses, 'Status', (value, source) => conditionFrom(haul, source, value));
  each(homebrew, 'Creature', (value, { place, name }) => {
    const creature = readCreature(haul, place, value);
    return { kind: 'creature', name, data: { ...profileOf(creature), statBlock: inMarkdown(factsOf(creature)) } };
  });
  each(players, 'Player', (value, source) => {
    const player = { ...readCreature(haul, source.place, value), player: true };
    const memberships = parties.filter(({ players }) => players.includes(player.name)).map(({ name }) => name);
    const statBlock = inMarkdown([...factsOf(player), ['Party', memberships.join(', ')]]);
    const data = {
      ...profileOf(player),
      ...(statBlock && { statBlock }),
      ...(PLAYERS_ROLL.includes(rollPlayerInitiatives ?? 0) && { realDice: true }),
    };
    return { kind: 'character', name: player.name, data, health: healthWithin(haul, source, player.wounds) };
  });

  const context = {
    ...settings,
    players: new Set(players.map((one) => textAt(one, 'name'))),
    fleeting: new Set(statuses.filter((one) => fieldOf(one, 'resetOnRound')).map((one) => textAt(one, 'name'))),
  };
  parties.forEach(({ players: members }, at) => {
    for (const name of members.filter((one) => !context.players.has(one)))
      haul.lose({ place: `Party ${at + 1}`, name }, 'The file has this member’s name, and nothing else of them.');
  });
  Object.entries(encounters).forEach(([name, saved], at) => {
    const source = { place: `Encounter ${at + 1}`, name };
    haul.tolerate(source.place, name, () => readSavedEncounter(haul, source, saved, context));
  });
  if (state) haul.tolerate('The fight', '', () => readFight(haul, state, context));
  return haul;
}

function conditionFrom(haul: AuditedHaul, source: Source, written: unknown): Item {
  const status = haul.read(STATUS, typeof written === 'string' ? { name: written } : written, source);
  const { name, description, resetOnRound, hasAmount, startingAmount = 1 } = status;
  if (hasAmount && startingAmount > 1) haul.lose(source, `It starts at ${startingAmount} there, and at 1 here.`);
  const data = {
    ...(description && { note: description }),
    ...(resetOnRound && { duration: 'until end of round' }),
    ...(hasAmount && { stacks: true }),
  };
  return { kind: 'condition', name, data };
}
