// Rules by which a blow leaves 1 hit point. It is cut short before it lands, so that nothing follows from a fall.

/** What the damage `becomes`. */
export const ALL_BUT_ONE = 'min(amount, health + temporary_health - 1)';

/** In a trigger for damage. Harm never takes the last hit point, so it uses up nothing that would save it. */
export const WAS_CUT_SHORT = 'full_amount > amount and not has("Harm")';
