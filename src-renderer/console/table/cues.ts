// What a click on some dice, a bonus to hit or a difficulty in running text does.
import type { Id } from '@shared/base/schemas';
import { cueOf, type Cue } from '@shared/mechanics/cues';
import { likelyTarget } from '@shared/mechanics/targets';
import { testsOf } from '@shared/mechanics/trait-tests';
import { present, stillHere } from '@shared/model/people';
import HealthDialog from '../dialogs/HealthDialog.svelte';
import TestDialog from '../dialogs/TestDialog.svelte';
import { navigation } from '../navigation.svelte';
import { selection } from '../selection.svelte';
import { session } from '../session.svelte';
import { targetsOf } from './moves';

/** Reads the button in the light of the paragraph that it is in. */
export function cueAt(button: HTMLElement): Cue {
  const paragraph = button.closest('p, li, td') ?? button;
  const [before, after] = [document.createRange(), document.createRange()];
  for (const range of [before, after]) range.selectNodeContents(paragraph);
  before.setEnd(button, 0);
  after.setStart(button, button.childNodes.length);
  const [someone] = present(session.state);
  const traits = someone ? testsOf(session, someone) : [];
  return cueOf(session.system, traits, before.toString(), button.textContent, after.toString());
}

/** It is aimed at the selected. With nobody selected, a target is proposed and can be changed. */
export function follow(cue: Cue, by: Id | null | undefined, name = 'an attack'): unknown {
  const [owner] = stillHere(session.state, [by]);
  const selected = owner ? targetsOf(owner) : selection.ids;
  const likely = owner && likelyTarget(session.state, owner, 'foe');
  const targets = selected.length > 0 || !likely ? selected : [likely];
  switch (cue.kind) {
    case 'roll':
      return session.act({ type: 'roll', dice: cue.dice, by: owner?.id });
    case 'damage': {
      const proposed = { amount: cue.dice, damageType: cue.damageType, by: owner?.id };
      return navigation.open(HealthDialog, { type: 'damage', targets, proposed });
    }
    case 'attack': {
      const improvised = { name, toHit: cue.toHit, damage: cue.damage, type: cue.damageType };
      return session.act({ type: 'attack', attacker: owner?.id, target: selected[0], improvised });
    }
    case 'test': {
      const { trait, check, difficulty } = cue;
      const [character, ...others] = selected;
      return character && trait
        ? session.act({ type: 'test', character, others, trait, check, difficulty })
        : navigation.open(TestDialog, { targets, proposed: { trait, check, difficulty } });
    }
  }
}
