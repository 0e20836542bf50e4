// Looking through the steps of a creature or a spell.

/** Every object within a value. */
export const within = (value) =>
  value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(within)] : [];

export const imposes = (parts, condition) =>
  parts.some(({ effect, effects = [] }) =>
    [effect, ...effects]
      .flatMap((one) => [one?.name ?? one, ...(one?.tags ?? [])])
      .some((name) => name?.toLowerCase() === condition),
  );
