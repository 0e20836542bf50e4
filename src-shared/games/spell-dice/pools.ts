/** The keys of the file's pools. */
export const POWER = 'power';
export const LUCK = 'luck';
