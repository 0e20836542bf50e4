// The commands that run a game's rules: an attack, a cast, a test, any other action, or a roll on a table.
import { z } from 'zod';
import { findNamed } from '../base/names';
import { refuse } from '../base/refusal';
import { checked, id, name, shortText, whole, type Id } from '../base/schemas';
import { insist } from '../kernel/log';
import { procedure, type Procedure } from '../kernel/procedure';
import type { Table } from '../kernel/table';
import { actionsGrantedBy, actionsOf, attacking, starting, using } from '../mechanics/actions';
import { asked, manner } from '../mechanics/asking';
import { castInput, spellsOf } from '../mechanics/casts';
import { IN_SECRET } from '../mechanics/check-modifiers';
import { UNOPPOSED } from '../mechanics/check-pairings';
import { play } from '../mechanics/play';
import { lookUp, ruleNamed } from '../mechanics/rulebook';
import { OUT_OF_CONTEXT } from '../mechanics/scene';
import { hurry, interrupt } from '../mechanics/steps/waiting';
import { testOf } from '../mechanics/trait-tests';
import { attack as savedAttack } from '../model/character';
import { activeId, bodyOf, characterOf, isInGame, presentCharacter, stillHere } from '../model/people';
import { Proceeding, progress, type Progress } from '../model/progress';
import { defeatedAs } from '../table/defeat';
import { effectOf } from '../table/effects';
import { isSuppressed } from '../table/modifiers';

const whoActs = ({ state }: Table, wanted: Id | undefined, verb: string) =>
  presentCharacter(state, wanted ?? activeId(state) ?? refuse(`Select who ${verb}.`));

const attack = procedure(
  manner.extend({
    attacker: id.optional(),
    target: id.optional(),
    attack: shortText.optional(),
    /** One that is on no sheet, as read from some text. */
    improvised: savedAttack.pick({ name: true, toHit: true, damage: true, type: true }).optional(),
  }),
  (run, input) =>
    asked(run, input, (table) => {
      const wish = { actor: whoActs(table, input.attacker, 'attacks').id, targets: input.target ? [input.target] : [] };
      return attacking(table, wish, input.attack, input.improvised);
    }),
);

const cast = procedure(castInput.extend(manner.shape), (run, input) =>
  asked(run, input, (table) => {
    const { system, state } = table;
    const action =
      lookUp(system.rules.actions, 'cast') ?? refuse(`${system.name} has no magic rules, so there is nothing to cast.`);
    const caster = characterOf(state, input.caster);
    const { spell, improvised, targets, object } = input;
    const names = {
      spells: spellsOf(table, caster, spell),
      wanted: { spell, improvised, nobody: targets?.length === 0 },
      headline: '{actor} casts {action}',
    };
    return starting('a spell', action.do, { actor: caster.id, targets, object }, names);
  }),
);

const testing = manner.extend({
  character: z.string('Choose who is tested.').pipe(id),
  /** Those who make it along with them, in one grid. */
  others: z.array(id).default([]),
  trait: z.string(),
  /** One of the game's checks, if not the usual one. */
  check: shortText.optional(),
  difficulty: whole().optional(),
  /** Only the GM learns of it. */
  secret: z.boolean().default(false),
});

const anyTest = procedure(testing, (run, input) =>
  asked(run, input, (table) => {
    const { system, state } = table;
    const character = characterOf(state, input.character);
    const trait = testOf(table, character, input.trait) ?? refuse(`${character.name} has no such trait.`);
    const names = {
      tested: trait.key,
      [UNOPPOSED]: true,
      ...(input.secret && { [IN_SECRET]: true }),
      difficulty: input.difficulty ?? 0,
      kind: input.check ?? '',
      headline: '{targets}: {action}',
    };
    const wish = { actor: character.id, targets: [character.id, ...input.others] };
    return starting(trait.name, ruleNamed(system, 'actions', 'test').do, wish, names);
  }),
);

const test: typeof anyTest = { ...anyTest, isSecret: ({ secret }) => secret === true };

const useInput = manner.extend({
  action: name,
  /** The active combatant unless given. */
  by: id.optional(),
  targets: z.array(id).optional(),
  object: shortText.optional(),
  /** The effect that grants the action, if one does. */
  effect: id.optional(),
});

const use = procedure(useInput, (run, input) =>
  asked(run, input, (table) => {
    const { state, system } = table;
    const { targets, object } = input;
    const headline = (started: Progress) => ({
      ...started,
      names: { ...started.names, headline: '{actor}: {action}' },
    });
    if (input.effect) {
      const effect = effectOf(state, input.effect);
      insist(table, isSuppressed(state, effect) ? `${effect.name} is suppressed.` : null);
      const action = findNamed(actionsGrantedBy(table, effect), input.action, `action of ${effect.name}`);
      for (const { id, name } of stillHere(state, [effect.bearer]))
        if (action.targets && bodyOf(state, id).defeated)
          insist(table, `${name} is ${defeatedAs(table.system, characterOf(state, id))}.`);
      const actor = effect.bearer ?? (isInGame(state, effect.source) ? effect.source : null);
      // One that takes targets is aimed from the effect's place, and not at it.
      return using(table, action, { actor, targets, object: object ?? (action.targets ? '' : effect.place) }, effect);
    }
    const actor = whoActs(table, input.by, 'acts');
    const hidden = lookUp(system.rules.actions, input.action);
    // A hidden action is one of the game's own buttons, which opens as it likes.
    if (hidden?.hidden) return headline(starting(hidden.name, hidden.do, { actor: actor.id, targets, object }));
    const action = findNamed(actionsOf(table, actor), input.action, `action of ${actor.name}’s`);
    return headline(using(table, action, { actor: actor.id, targets, object }));
  }),
);

const rollOnTable = procedure(manner.extend({ table: name, by: id.optional() }), (run, input) =>
  asked(run, input, ({ system, state }) => {
    const table = ruleNamed(system, 'tables', input.table).name;
    return starting(
      table,
      [{ table }],
      { actor: input.by ?? activeId(state) },
      { headline: 'Roll on {action}', [OUT_OF_CONTEXT]: true },
    );
  }),
);

export const actionCommands = { attack, cast, test, use, rollOnTable, interrupt, hurry };

/** Goes on with steps that the rules have set off, or that have waited on a timer. */
export const proceed: Procedure<z.input<typeof progress>> = {
  input: progress,
  version: 1,
  run: (run, input) => play(run, () => (input instanceof Proceeding ? input : checked(progress, input))),
};
