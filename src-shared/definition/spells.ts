// Spells in a game that has no magic of its own in code: what one holds, and the action that casts it.
import { z } from 'zod';
import { shortText, type JsonObject } from '../base/schemas';
import { formula } from '../dice/fields';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import { aim, mostTargets, outcome } from '../mechanics/outcomes';
import { within } from '../mechanics/stats';
import type { ActionDesign, Steps } from '../model/steps';
import type { GameDesign } from './design';
import { keyed, shapeOf } from './fields';
import { summaryOf } from './sheet';

const plainSpell = z.object({
  aim,
  targets: mostTargets,
  cost: formula.default('').meta({ title: 'Costs', placeholder: 'Nothing' }),
  pool: shortText.default('').meta({ title: 'Paid from', placeholder: 'A pool' }),
  ...outcome.shape,
});

const ownFieldOf = (design: GameDesign, key: string) =>
  keyed(design['spell fields']).find((field) => field.key === nameKey(key));

/** A game's field that has the name of one that every spell has is that field, with the game's default. */
function plainFields(design: GameDesign): z.ZodRawShape {
  const fields = Object.entries<z.ZodType>(plainSpell.shape).map(([key, schema]) => {
    const usual = ownFieldOf(design, key)?.default;
    const fitting = usual === undefined ? undefined : [usual, `${usual}`].find((one) => schema.safeParse(one).success);
    const isOwn = fitting !== undefined && schema instanceof z.ZodDefault;
    return [key, isOwn ? (schema.unwrap() as z.ZodType).default(fitting).meta({ ...schema.meta() }) : schema] as const;
  });
  return Object.fromEntries(fields);
}

export const hasCasting = ({ casting, spells, 'spell fields': fields }: GameDesign): boolean =>
  (casting ?? spells ?? fields) !== undefined;

const hasOwnSpells = ({ spell }: GameSystem) => Object.keys(spell.shape).length > 0;

export function castingActions(design: GameDesign, base: GameSystem): Record<string, ActionDesign> {
  if (hasOwnSpells(base) || !hasCasting(design)) return {};
  const opening: Steps = [
    { step: 'spell' },
    { step: 'able', data: { tags: ['cast'] } },
    { step: 'aim', with: { aim: 'spell.aim', most: 'spell.targets' } },
    { step: 'announce' },
    { step: 'innate' },
    // A game whose own `cost` names no pool pays it in its `casting`.
    {
      step: 'pay',
      if: design.casting && ownFieldOf(design, 'cost') ? 'spell.cost and spell.pool' : 'spell.cost',
      with: { cost: 'spell.cost', pool: 'spell.pool' },
    },
  ];
  return {
    cast: { hidden: true, do: [...opening, ...(design.casting ?? [{ use: 'spell' }])] },
    spell: { hidden: true, do: [{ step: 'outcome', with: { of: 'spell' } }] },
  };
}

type SpellsPart = 'spell' | 'spellSummary' | 'spellTakes' | 'isCaster' | 'isMagicOpen';

export function spellsFrom(design: GameDesign, base: GameSystem): Pick<GameSystem, SpellsPart> {
  const own = shapeOf(design['spell fields']);
  if (hasOwnSpells(base) || !hasCasting(design)) {
    const spell = design['spell fields'] ? base.spell.safeExtend(own as never) : base.spell;
    const { spellSummary, spellTakes, isCaster, isMagicOpen } = base;
    return { spell, spellSummary, spellTakes, isCaster, isMagicOpen };
  }
  const fields = keyed(design['spell fields']);
  const usual = Object.fromEntries(fields.map(({ key, default: value }) => [key, value]));
  const filledIn = (template: string, spell: JsonObject) =>
    summaryOf(template, (name) => within({ spell: { ...usual, ...spell } }, name, 0));
  const spellSummary = (spell: JsonObject) => {
    const template = design['spell summary'];
    if (template) return filledIn(template, spell);
    const { cost, pool, damage, damageType, healing } = plainSpell.safeParse(spell).data ?? {};
    const facts = fields
      .filter(({ key }) => !(key in plainSpell.shape))
      .map(({ key, name }) => {
        const value = spell[key] ?? usual[key];
        return typeof value === 'number'
          ? `${name} ${value}`
          : value === true
            ? name
            : typeof value === 'string' && value;
      });
    const amounts = [
      cost && (pool ? `${cost} ${pool}` : `Cost ${cost}`),
      damage && `${damage} ${damageType || 'damage'}`,
      healing && `heals ${healing}`,
    ];
    return [...facts, ...amounts].filter(Boolean).join(' · ');
  };
  return {
    spell: z.object({ ...own, ...plainFields(design) }),
    spellSummary,
    spellTakes: (spell) => filledIn(design['spell takes'] ?? '', spell),
    isCaster: (_game, { spells }) => spells.length > 0,
    isMagicOpen: true,
  };
}
