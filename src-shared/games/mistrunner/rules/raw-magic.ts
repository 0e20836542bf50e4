// Summoning and storing raw magic, and making things.
import { hidden, priced } from './effort';

export const RAW_MAGIC = {
  /** A point for each over the TN, up to the day's allowance. */
  gather: hidden([
    { step: 'mistrunner/school' },
    { step: 'mistrunner/able' },
    { object: '{actor} has had all of today’s raw magic.', if: 'allowance = 0' },
    ...priced('6[for raw magic]'),
    // With none left, the GM has overruled the allowance to get here.
    { let: 'limit', label: 'Most points', be: '(if allowance > 0 then allowance else 5 + essence)[left today]' },
    { let: 'drawn', be: 0 },
    { use: 'roll the skill' },
    { let: 'points', be: 'min(limit, margin)' },
    { odds: 'A point or more', of: 'points > 0', tone: 'good' },
    { use: 'lose Pa' },
    { lose: 'points', pool: 'allowance', paid: true },
  ]),

  summon: hidden([
    { ask: '{actor} summons raw magic', button: 'Summon' },
    { use: 'gather', with: { purpose: "'to summon raw magic'" } },
    { step: 'mistrunner/hold' },
    { effect: 'Summoning', who: 'actor', if: 'round > 0' },
  ]),

  store: hidden([
    { ask: '{actor} stores raw magic', button: 'Store' },
    { step: 'mistrunner/vessel' },
    { use: 'gather', with: { purpose: "'to store raw magic'" } },
    { step: 'mistrunner/fill' },
  ]),

  enchant: hidden([
    { ask: '{actor} enchants', button: 'Enchant' },
    { let: 'skill', be: "'enchantment'" },
    { step: 'mistrunner/able' },
    { step: 'mistrunner/craft' },
    ...priced('base[for the work]'),
    { object: 'A fetish takes more than purifying: a TN above 6.', if: "design.kind = 'fetish' and tn <= 6" },
    { let: 'waited', be: false },
    { wait: 'seconds', called: 'Enchanting {action}', loses: ', and no Pa is lost' },
    { object: 'A fetish takes more than purifying: longer than a round.', if: "design.kind = 'fetish' and not waited" },
    { use: 'finish enchanting' },
  ]),

  'finish enchanting': hidden([
    { step: 'mistrunner/draw' },
    { use: 'roll the skill' },
    { odds: 'Success', of: 'total >= tn', tone: 'good' },
    { use: 'lose Pa' },
    { step: 'mistrunner/make', if: 'total >= tn' },
  ]),
};
