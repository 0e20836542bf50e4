import { z } from 'zod';
import { isFields } from '../../../base/schemas';
import type { AuditedHaul, Settings } from '../audit';
import { fieldOf } from '../lenient';

const HEALTH_SHOWN = 'Choose what the players see of health in the campaign’s settings.';

const RULES: Settings = {
  RollMonsterHp: { usual: false, reason: 'Here each prepared encounter has “Roll health”.' },
  AllowNegativeHP: { usual: false, reason: 'Here health stops at 0.' },
  AutoGroupInitiative: { usual: 'None', reason: 'Here “Share one turn” is ticked when creatures are added.' },
  AutoRerollInitiative: { usual: 'No', reason: 'Here initiative lasts for the fight.' },
};

const PLAYER_VIEW: Settings = {
  MonsterHPVerbosity: { usual: 'Colored Label', reason: HEALTH_SHOWN },
  PlayerHPVerbosity: { usual: 'Actual HP', reason: HEALTH_SHOWN },
  HideMonstersOutsideEncounter: { usual: false, reason: 'Here a foe is hidden or revealed by hand.' },
};

/** The rest of the settings are keys and looks. */
export function readSettings(haul: AuditedHaul, settings: unknown): void {
  const [rules, playerView] = [fieldOf(settings, 'Rules'), fieldOf(settings, 'PlayerView')];
  if (isFields(playerView)) haul.readSettings(PLAYER_VIEW, playerView);
  if (!isFields(rules)) return;
  haul.readSettings(RULES, rules);
  // The last two only offer buttons and prompts.
  const idle = [...Object.keys(RULES), 'EnableBossAndMinionHP', 'AutoCheckConcentration'];
  haul.read({ schema: z.object({}), idle }, rules, { place: 'Settings', name: 'Rules' });
}

export const hidesFoesUntilStart = (settings: unknown): boolean =>
  fieldOf(fieldOf(settings, 'PlayerView'), 'HideMonstersOutsideEncounter') === true;
