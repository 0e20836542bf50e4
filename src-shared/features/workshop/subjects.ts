// The kinds of rule that the bench can try, and the command that plays each.
import { refuse } from '../../base/refusal';
import type { Id, JsonObject } from '../../base/schemas';
import { capitalized } from '../../base/words';
import { originOf } from '../../definition/system';
import { asFields, valueAt } from '../../definition/written';
import { nameKey } from '../../dice/formula';
import { isSame } from '../../kernel/changes';
import type { GameSystem } from '../../kernel/system';
import { mentionsIn } from '../../mechanics/mentions';
import { lookUp, ruleNamed } from '../../mechanics/rulebook';
import { needsAgainst } from '../../mechanics/check-outcomes';
import type { AnyCommand } from '../../model/command';
import type { ActionDesign, Steps } from '../../model/steps';
import type { ScratchGame } from './scratch-game';

export const TRIED_PARTS = ['actions', 'checks', 'spells', 'tables'] as const;

export interface Subject {
  part: (typeof TRIED_PARTS)[number];
  name: string;
  /** The class or the creature whose own action it is. */
  of?: { part: 'classes' | 'creatures'; name: string };
}

const MOST_OFFERED = 40;

/** Some of each kind that the file has, and the one that is `wanted` if the file or its base has that. */
export function subjectsIn(written: JsonObject, base: GameSystem, wanted: Subject | undefined): Subject[] {
  const namesIn = (path: string[]) => Object.keys(asFields(valueAt(written, path)));
  const common = TRIED_PARTS.flatMap((part) =>
    namesIn([part])
      .slice(0, MOST_OFFERED)
      .map((name) => ({ part, name })),
  );
  const owned = (['classes', 'creatures'] as const).flatMap((part) =>
    namesIn([part]).flatMap((owner) =>
      namesIn([part, owner, 'actions']).map((name): Subject => ({ part: 'actions', name, of: { part, name: owner } })),
    ),
  );
  // The first is the one that the bench opens on, so an action that is no button comes after the rest.
  const isTucked = ({ part, name }: Subject) => {
    const { hidden, if: condition } = asFields(valueAt(written, [part, name]));
    return Number(part === 'actions' && (hidden === true || condition === false));
  };
  const all: Subject[] = [...common.toSorted((a, b) => isTucked(a) - isTucked(b)), ...owned.slice(0, MOST_OFFERED)];
  const isThere = (one: Subject) =>
    one.of
      ? owned.some((other) => isSame(other, one))
      : namesIn([one.part]).includes(one.name) || !!designOf(base, one);
  return wanted && isThere(wanted) && !all.some((one) => isSame(one, wanted)) ? [wanted, ...all] : all;
}

export function designOf(system: GameSystem, { part, name, of }: Subject): object | undefined {
  if (of)
    return lookUp(
      lookUp<{ actions?: Record<string, object> }>(originOf(system).design[of.part], of.name)?.actions,
      name,
    );
  if (part === 'spells') return system.spellbook.find((spell) => nameKey(spell.name) === nameKey(name))?.data;
  return lookUp<object>(system.rules[part], name);
}

/** With a stat, unless it rolls one by itself, and against a number that the GM can change, unless it has its own. */
function checkSteps(system: GameSystem, name: string, stat: string | undefined): Steps {
  const check = ruleNamed(system, 'checks', name);
  const mentions = mentionsIn(check);
  const takesStat = stat && !mentions.has('trait') && !Object.keys(system.sheet.shape).some((key) => mentions.has(key));
  const isOpen = needsAgainst(check) && check.against === undefined;
  const label = capitalized(check.term ?? 'difficulty').replace(/[{}[\]]/g, '');
  const usual = isOpen && /^1?d20$/.test(`${check.dice}`) ? 10 : isOpen ? 7 : 1;
  return [
    ...(isOpen || mentions.has('difficulty') ? [{ choose: 'difficulty', label, from: 0, default: usual }] : []),
    { check: name, with: stat, ...(takesStat && { add: 'trait' }), ...(isOpen && { against: 'difficulty' }) },
  ];
}

interface Play {
  /** What the one who acts needs to have. */
  profile: JsonObject;
  command: (actor: Id, other: Id) => AnyCommand;
}

function using(name: string, design: ActionDesign): Play {
  const { targets = 0, aim = 'foe' } = design;
  // It is tried whoever it is meant for.
  const action = { ...design, name: undefined, if: undefined, hidden: undefined };
  return {
    profile: { actions: { [name]: JSON.parse(JSON.stringify(action)) as JsonObject } },
    command: (by, other) => ({
      ...{ type: 'use', action: `"${name}"`, by },
      targets: targets === 0 || aim === 'nobody' ? [] : [aim === 'self' ? by : other],
    }),
  };
}

const ATTACKING: Play = { profile: {}, command: (attacker, target) => ({ type: 'attack', attacker, target }) };

export function commandFor({ system, shelf }: ScratchGame, subject: Subject, stat: string | undefined): Play {
  const { part, name } = subject;
  const design = designOf(system, subject) ?? refuse(`There is no “${name}” to try.`);
  if (part === 'tables') return using(name, { do: [{ table: name, shows: true }] });
  if (part === 'spells') {
    const spell = shelf.named('spell', name)?.id ?? refuse(`There is no “${name}” to try.`);
    const isOnSelf = ['self', 'nobody'].includes((design as { aim?: string }).aim ?? '');
    return {
      profile: { spells: [spell] },
      command: (caster, other) => ({ type: 'cast', caster, spell, ...(!isOnSelf && { targets: [other] }) }),
    };
  }
  if (nameKey(name) === 'attack' && mentionsIn(design).has('weapon')) return ATTACKING;
  if (part === 'actions') return using(name, design as ActionDesign);
  return using(name, { targets: Number(mentionsIn(design).has('target')), do: checkSteps(system, name, stat) });
}
