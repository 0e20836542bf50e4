// Whether someone can work magic, and the numbers that their rolls read.
import type { Json, JsonObject } from '../../base/schemas';
import { termOf } from '../../dice/evaluate';
import { nameKey, type Scope } from '../../dice/formula';
import { notationOf } from '../../dice/printing';
import type { Form } from '../../kernel/form';
import type { NamedStep, Scene } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import { whyCannotCast } from '../../mechanics/casts';
import { traitKey } from '../../mechanics/sheets';
import { valueAtTable, within } from '../../mechanics/stats';
import type { Character } from '../../model/character';
import { forGm, say } from '../../model/line';
import type { Modifier } from '../../model/modifier';
import { focusOf } from './items';
import { ALLOWANCE, dailyAllowance, maximumPa, PA, whyNoPa } from './pools';
import { magicalSkill } from './rules/checks';
import { bestSkill, HIGHEST_LEVEL, isCaster, levelIn, sheetOf, skillsOf } from './sheet';
import { isSkill, SKILL_NAMES, SKILLS, type Skill } from './skills';

export function statOf(_game: Game, character: Character, key: string): Json | undefined {
  if (isSkill(key)) return levelIn(character, key);
  if (key === 'skills') return 0;
  if (key === nameKey('isCaster')) return isCaster(character);
  // Someone whom the GM lets cast with no skill has no pools to run out of.
  if ((key === PA || key === ALLOWANCE) && !isCaster(character))
    return (key === PA ? maximumPa : dailyAllowance)(sheetOf(character)).total;
  return undefined;
}

/** A skill's roll as a sheet shows it, with no modifiers. */
export function diceOfSkill(game: Game, trait: number, essence: number): string {
  const names = { trait, essence, joined: 0 };
  const scope: Scope = (name) => valueAtTable(game, name) ?? within(names, name, 0);
  return notationOf(termOf(`(${magicalSkill.dice}) + ${magicalSkill.add}`, scope));
}

/** The attribute that an ordinary skill has in the place of Essence. */
export const attributesOf = (character: Character): Partial<Modifier>[] =>
  sheetOf(character)
    .otherSkills.filter(({ attribute }) => attribute !== 0)
    .map(({ name, attribute }) => ({
      on: `ordinary ${traitKey(name)}`,
      label: 'Attribute',
      add: attribute,
      if: "rules.result = 'highestPlusEssence'",
    }));

export function focusModifiers({ state }: Game, character: Character): Partial<Modifier>[] {
  const focus = focusOf(state, character);
  return focus ? [{ on: 'casting', label: `Focus: ${focus.name}`, add: focus.bonus }] : [];
}

/** Once a sheet has Essence it counts as filled in, and a skill that it leaves out is one that they lack. */
const isLevelKnown = (character: Character, skill: Skill): boolean =>
  (sheetOf(character)[skill] ?? sheetOf(character).essence) !== undefined;

export function askForStat(form: Form, character: Character, stat: string, least = 0): JsonObject | undefined {
  if (sheetOf(character).essence !== undefined || (stat !== 'essence' && !isSkill(stat))) return undefined;
  const essence = form.number('essence', 0, { label: 'Essence', min: -3, max: 3 });
  if (!isSkill(stat) || isLevelKnown(character, stat)) return { essence };
  const level = form.number('level', least, { label: `${SKILL_NAMES[stat]} level`, min: least, max: HIGHEST_LEVEL });
  return level > 0 ? { [stat]: level, essence } : { essence };
}

export const whyUnskilled = (character: Character, skill: Skill): string | null =>
  isLevelKnown(character, skill) && levelIn(character, skill) === 0
    ? `${character.name} has no skill in ${SKILL_NAMES[skill]}.`
    : null;

/** What stops someone from magic of a skill, or null. Magic that `isFree` takes no Pa. */
export const whyNoMagic = (game: Game, caster: Character, skill: Skill, isFree = false): string | null =>
  whyUnskilled(caster, skill) ?? whyCannotCast(game, caster) ?? (isFree ? null : whyNoPa(game, caster));

export const skillIn = (scene: Scene) => scene.recall('skill') as Skill;

export const able: NamedStep = (scene, { free }) => {
  const { actor, stage } = scene;
  stage.forbid(whyNoMagic(scene, actor, skillIn(scene), free === true));
  const learned = askForStat(stage.form, actor, skillIn(scene), 1);
  if (learned) stage.learn(actor, learned);
  return undefined;
};

export function chooseSkill(form: Form, character: Character): Skill {
  const known = skillsOf(character);
  const options = [...new Set([...known, ...SKILLS])].map((skill) => ({
    value: skill,
    label: SKILL_NAMES[skill],
    hint: known.includes(skill) ? `level ${levelIn(character, skill)}` : undefined,
  }));
  return form.choice('skill', bestSkill(character), { label: 'School', by: character.id, options });
}

export const school: NamedStep = (scene) => void scene.bind({ skill: chooseSkill(scene.stage.form, scene.actor) });

/** Binds the words for a roll. The players are told neither an unknown spell's school nor a foe's `purpose`. */
export const rolling: NamedStep = (scene) => {
  const { actor } = scene;
  const purpose = (scene.recall('purpose') ?? (scene.recall('formula') ? 'for a formula' : '')) as string;
  const skill = forGm(` ${SKILL_NAMES[skillIn(scene)]}`, scene.recall('unknown') === true);
  const why = forGm(purpose && ` ${purpose}`, actor.side === 'foe' || scene.recall('unknown') === true);
  return void scene.bind({ rolling: { ...say`${actor} rolls${skill}${why}` } });
};
