// Armour, and the strain that it adds to every spell's cost.
import type { Part } from '../../base/breakdown';
import type { Sheet } from './sheet';

export const STRAIN = {
  none: 0,
  lightLeather: 1,
  heavyLeather: 2,
  lightMail: 3,
  heavyMail: 4,
  lightPlate: 5,
  heavyPlate: 6,
};

export const ARMOUR: Record<keyof typeof STRAIN, string> = {
  none: 'None',
  lightLeather: 'Light leather',
  heavyLeather: 'Heavy leather',
  lightMail: 'Light mail',
  heavyMail: 'Heavy mail',
  lightPlate: 'Light plate',
  heavyPlate: 'Heavy plate',
};

export const strainOf = ({ armour }: Sheet): Part => ({
  label: `strain of ${ARMOUR[armour].toLowerCase()}`,
  amount: STRAIN[armour],
});
